import { styleText } from 'node:util';
import { findSecrets } from '../../config/secrets.js';
import { EXIT_CODES, type Judgement } from '../../report/verdict.js';
import type { Terminal } from '../../tasks/task.js';
import { createLog, escapeCommands, type Log } from '../../util/log.js';
import { redactDeep, redactor, type Redact } from '../../util/redact.js';
import { withoutControls } from '../../util/text.js';
import { settingsIn, type Options } from './arguments.js';

function painterFor(stream: NodeJS.WriteStream): Terminal['paint'] {
  const { NO_COLOR, FORCE_COLOR = '0' } = process.env;
  const hasColour = !NO_COLOR && (stream.isTTY || FORCE_COLOR !== '0');
  // By itself, a newer Node would judge by standard output, and an older one not at all.
  return (style, text) => (hasColour ? styleText(style, text, { validateStream: false }) : text);
}

function printLine(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** The answer alone goes to standard output, and everything else to standard error. */
export class Printer {
  readonly redact: Redact;
  readonly log: Log;
  /** The report takes the place of the answer. */
  readonly printsReport: boolean;

  /** Takes the raw arguments, since it must also print that they cannot be parsed. */
  constructor(argv: string[], options: Options) {
    // A reader such as `head` may leave early, and the verdict still decides the exit code.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
    this.redact = redactor(findSecrets({ settings: settingsIn(argv) }, process.env));
    this.printsReport = argv.includes('--json');
    this.log = createLog({
      print: printLine,
      warn: printLine,
      debugging: argv.includes('--gemini-debug'),
      redact: (message) => options.inFlagTerms(this.redact(message)),
    });
  }

  text(untrusted: string): void {
    // A GitHub runner obeys commands in a script's output too. Elsewhere the text stays as it is.
    const text = process.env.GITHUB_ACTIONS
      ? escapeCommands(untrusted)
      : withoutControls(untrusted);
    if (text) process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
  }

  /** `render` must give text that is safe for a terminal. */
  painted(render: (paint: Terminal['paint']) => string): void {
    process.stdout.write(`${render(painterFor(process.stdout))}\n`);
  }

  json(value: unknown): void {
    const json = JSON.stringify(redactDeep(value, this.redact), null, 2);
    // The same JSON value, in a spelling that no CI log takes for a command.
    process.stdout.write(`${json.replace(/#(?=[^ -~]*\[)/g, '\\u0023')}\n`);
  }

  /** The end of every run: the whole of `judgement` under `--json`, its reasons and its verdict. */
  judgement(judgement: Judgement): void {
    const { verdict, reasons } = judgement;
    if (this.printsReport) this.json(judgement);
    for (const reason of reasons) this.log.warning(reason);
    const colour = EXIT_CODES[verdict] === 0 ? 'green' : 'red';
    printLine(`Verdict: ${painterFor(process.stderr)(colour, verdict)}`);
  }
}
