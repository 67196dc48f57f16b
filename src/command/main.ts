import { withHeartbeat } from '../util/log.js';
import { redactDeep, redactor } from '../util/redact.js';
import { count } from '../util/text.js';
import { findSecrets } from '../config/secrets.js';
import { earlyReport } from '../report/report.js';
import { help, readArguments, VERSION } from './arguments.js';
import { auditSaved } from './audit.js';
import { runTask } from './task.js';
import { printAnswer, printJson, printVerdict, terminalLog } from './terminal.js';

/** Returns the exit code. */
export async function main(argv: string[]): Promise<number> {
  // A reader such as `head` may leave early, and the verdict still decides the exit code.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const redact = redactor(findSecrets({}, process.env));
  const log = withHeartbeat(terminalLog(redact, argv.includes('--gemini-debug')));
  const json = argv.includes('--json');
  try {
    const args = readArguments(argv);
    if (args.values.help ?? args.values.version) {
      process.stdout.write(`${args.values.help ? help() : VERSION}\n`);
      return 0;
    }
    if (args.words[0] === 'audit') {
      const audit = await auditSaved(args.words.slice(1));
      if (json) printJson(audit);
      return printVerdict(audit, log);
    }

    const report = await runTask(args, log, redact);
    if (json) printJson(report);
    else printAnswer(report);
    for (const note of report.notes) log.info(note);
    if (report.leftOut.length > 0)
      log.info(`Left out: ${count(report.leftOut.length, 'item')}, which --json lists`);
    if (report.patchFile) log.info(`Patch saved in ${report.patchFile}`);
    return printVerdict(report, log);
  } catch (error) {
    const report = redactDeep(earlyReport(error), redact);
    if (json) printJson(report);
    return printVerdict(report, log);
  }
}
