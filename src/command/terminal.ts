import { styleText } from 'node:util';
import { EXIT_CODES, type Judgement } from '../report/verdict.js';
import { filtered, inert, type Log } from '../util/log.js';
import type { Redact } from '../util/redact.js';
import { withoutControls } from '../util/text.js';
import type { Report } from '../report/report.js';
import { inFlagTerms } from './arguments.js';

function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function terminalLog(redact: Redact, debugging: boolean): Log {
  const debug = debugging ? say : () => undefined;
  return filtered({ info: say, warning: say, debug }, (message) =>
    inert(inFlagTerms(redact(message))),
  );
}

export function printVerdict({ verdict, reasons }: Judgement, log: Log): number {
  const exitCode = EXIT_CODES[verdict];
  const coloured = process.stderr.isTTY && !process.env.NO_COLOR;
  for (const reason of reasons) log.warning(reason);
  say(`Verdict: ${coloured ? styleText(exitCode === 0 ? 'green' : 'red', verdict) : verdict}`);
  return exitCode;
}

export function printJson(value: object): void {
  // The same JSON value, in a spelling that no CI log takes for a command.
  const json = JSON.stringify(value, null, 2).replace(/#(?=[^ -~]*\[)/g, '\\u0023');
  process.stdout.write(`${json}\n`);
}

/** The answer alone: JSON for an `output_schema`, else Markdown. */
export function printAnswer({ task, answer, result }: Report): void {
  if (task === 'ask' && result !== undefined) return printJson(result as object);
  // A GitHub runner obeys commands in a script's output too. Elsewhere the text stays as it is.
  const text = process.env.GITHUB_ACTIONS ? inert(answer) : withoutControls(answer);
  if (text) process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}
