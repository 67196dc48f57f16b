import type { Change, Repository } from '../repository/repository.js';
import { KIB } from '../util/text.js';
import type { UntrustedText } from './untrusted.js';

/** This much goes into the request. The rest goes into files that the model can read. */
const INLINE_BYTES = { diff: 400 * KIB, fileList: 200 * KIB };

/** The list of changed files, and their diffs. */
export function describeChange(
  change: Change,
  repository: Repository,
  untrusted: UntrustedText,
): string[] {
  const list: string[] = [];
  const inline: string[] = [];
  let room = INLINE_BYTES.diff;
  for (const { path, status, patch } of change.files) {
    const line = `${status} ${JSON.stringify(repository.toModelPath(path))}`;
    const size = Buffer.byteLength(patch ?? '');
    if (patch === undefined) {
      list.push(`${line} (no diff available)`);
    } else if (size > room) {
      list.push(`${line} (diff in ${untrusted.attach('diff', patch)})`);
    } else {
      list.push(line);
      inline.push(patch);
      room -= size;
    }
  }
  return [
    untrusted.markOrAttach('list of changed files', list.join('\n'), INLINE_BYTES.fileList),
    untrusted.mark('diff', inline.join('')),
  ];
}
