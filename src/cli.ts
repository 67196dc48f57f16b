import { addProxySchemes } from './config/network.js';
import { help, readArguments } from './hosts/terminal/arguments.js';
import { auditSaved } from './hosts/terminal/audit-command.js';
import { TerminalHost } from './hosts/terminal/host.js';
import { Printer } from './hosts/terminal/print.js';
import { createReport } from './report/outcome.js';
import { EXIT_CODES } from './report/verdict.js';
import { run } from './run.js';

/** Returns the exit code. */
export async function main(argv: string[], version: string): Promise<number> {
  addProxySchemes(process.env);
  const printer = new Printer(argv);
  try {
    const args = readArguments(argv);
    if (args.values.help ?? args.values.version) {
      printer.text(args.values.help ? help() : version);
      return 0;
    }
    if (args.words[0] === 'audit') {
      const audit = await auditSaved(args.words.slice(1));
      printer.judgement(audit);
      return EXIT_CODES[audit.verdict];
    }
    const report = await run(new TerminalHost(args, printer));
    return EXIT_CODES[report.verdict];
  } catch (error) {
    printer.judgement(createReport({ error }));
    return EXIT_CODES.error;
  }
}
