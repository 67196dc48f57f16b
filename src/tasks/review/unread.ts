// Says plainly when a change, or a part of it, has had no review.
import { isHandWritten, type Change } from '../../repository/repository.js';
import { Failure, Skip } from '../../util/failure.js';
import { count, someOf } from '../../util/text.js';

export function describeSelfHidden({ selfHidden }: Change): string | undefined {
  if (selfHidden.length === 0) return undefined;
  return `${count(selfHidden.length, 'file')} not reviewed, since only the change's own \`.geminiignore\` hides ${someOf(selfHidden)}: merge that rule first, or use \`exclude\`.`;
}

/** Throws unless the change has a diff that the model would get. */
export function requireReviewable(change: Change): void {
  const { files, leftOut } = change;
  if (files.some(isHandWritten)) return;
  const selfHidden = describeSelfHidden(change);
  if (selfHidden) throw new Failure(selfHidden);
  if (leftOut.length === 0) throw new Skip('There is nothing to review: no file changed.');

  const reasons = [...new Set(leftOut.map(({ reason }) => reason))].join('; ');
  const names = someOf(leftOut.map(({ path }) => path));
  throw new Skip(
    `Nothing was reviewed, since every changed file is left out (${reasons}): ${names}.`,
    `⏭️ Nothing was reviewed: every changed file is left out (${reasons})`,
  );
}
