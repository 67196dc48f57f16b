import * as tasks from './tasks/index.js';
import { addProxySchemes } from './config/network.js';
import { run } from './flow/run.js';
import { Options } from './hosts/terminal/arguments.js';
import { auditSaved } from './hosts/terminal/audit-command.js';
import { openTerminal } from './hosts/terminal/host.js';
import { Printer } from './hosts/terminal/print.js';
import { createReport } from './report/outcome.js';
import { EXIT_CODES } from './report/verdict.js';
import type { Task } from './tasks/task.js';
import { stopOnSignals } from './util/deadline.js';

const TASKS: Task[] = Object.values(tasks);

/** Returns the exit code. */
export async function main(argv: string[], version: string, programs: string): Promise<number> {
  addProxySchemes(process.env);
  const options = new Options(TASKS);
  const printer = new Printer(argv, options);
  try {
    const args = options.read(argv);
    if (args.values.help ?? args.values.version) {
      printer.text(args.values.help ? options.help() : version);
      return 0;
    }
    if (args.words[0] === 'audit') {
      const audit = await auditSaved(args.words.slice(1));
      printer.judgement(audit);
      return EXIT_CODES[audit.verdict];
    }
    const host = await openTerminal(TASKS, args, printer, programs);
    stopOnSignals(host.deadline);
    const report = await run(host);
    return EXIT_CODES[report.verdict];
  } catch (error) {
    printer.judgement(createReport({ error }));
    return EXIT_CODES.error;
  }
}
