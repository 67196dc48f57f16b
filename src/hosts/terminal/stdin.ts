import { once } from 'node:events';
import { MAX_PROMPT_BYTES, toText } from '../../config/text-inputs.js';
import { Failure } from '../../util/failure.js';
import { readUpTo } from '../../util/files.js';
import type { Log } from '../../util/log.js';
import type { Arguments } from './arguments.js';

/** As long as Gemini CLI waits. A CI system may leave standard input open for ever. */
const PATIENCE_MS = 1_000;

async function inputArrives(log: Log): Promise<boolean> {
  try {
    await once(process.stdin, 'readable', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return process.stdin.readableLength > 0;
  } catch {
    log.warning('Standard input was silent for a second, so it is not read. Add - to wait for it.');
    process.stdin.destroy();
    return false;
  }
}

/** The argument, followed by whatever is piped in. */
export async function promptOf(
  { values, words }: Arguments,
  log: Log,
): Promise<string | undefined> {
  const [given, extra] = [...words.filter((word) => word !== '-'), values.prompt].filter(Boolean);
  if (extra) throw new Failure('There is more than one prompt: put it all in one pair of quotes.');
  const needed = !(given ?? values.prompt_file ?? values.command ?? values.base ?? values.staged);
  const reads =
    words.includes('-') || (!process.stdin.isTTY && (needed || (await inputArrives(log))));
  const bytes = reads ? await readUpTo(process.stdin, MAX_PROMPT_BYTES) : Buffer.alloc(0);
  if (bytes.length === 0) return given;
  return [given, toText(bytes, 'Standard input')].filter(Boolean).join('\n\n');
}
