// Joins a pull request's earlier findings with those of this run. Nothing here has a side effect.
import { overlaps, saysTheSame, shareOfWords } from '../examine/merge.js';
import { mostSevereFirst, stands, type Finding, type TrackedFinding } from '../finding.js';

/** On one line and with one severity, this share of words makes two findings the same. */
const MIN_SHARED_WORDS = 0.4;

/** What one review has said. */
export interface Round {
  /** One with an `id` is that earlier finding, by the model's own word. */
  found: Finding[];
  /** The ids of those that the model says are fixed. */
  fixed: string[];
  commit: string;
  /** In seconds. */
  time: number;
}

/** Above 0 when `found` tells of the same defect, and the higher the surer. */
function likeness(earlier: TrackedFinding, found: Finding, { fixed }: Round): number {
  // A defect that comes back after its fix is news.
  if (earlier.state === 'fixed') return 0;
  const isNamed = found.id === earlier.id;
  const isSameLine = found.fingerprint !== undefined && found.fingerprint === earlier.fingerprint;
  if (!isNamed && !isSameLine && !overlaps(earlier, found)) return 0;
  const isWorse = mostSevereFirst(found, earlier) < 0;
  // Whoever dismissed a notice has not dismissed an error.
  if (earlier.state === 'dismissed' && isWorse) return 0;

  const textOf = ({ title, message }: Finding): string => `${title} ${message}`;
  const share = shareOfWords(textOf(earlier), textOf(found), found.code);
  const score = share + (isNamed ? 2 : 0);
  if (saysTheSame(earlier, found)) return score + 1;
  const isAsSevere = earlier.severity === found.severity;
  const isAlike = share >= MIN_SHARED_WORDS;
  if (isNamed) return isAlike || (isAsSevere && earlier.path === found.path) ? score : 0;
  // Beside a finding that the model calls fixed, a loose likeness is another defect.
  return isAlike && isAsSevere && !fixed.includes(earlier.id) ? score : 0;
}

/** Each earlier finding with its best new telling. No finding is in two pairs. */
function pair(earlier: TrackedFinding[], round: Round): Map<TrackedFinding, Finding> {
  const candidates = earlier.flatMap((old) =>
    round.found.flatMap((told) => {
      const score = likeness(old, told, round);
      return score > 0 ? { old, told, score } : [];
    }),
  );
  const pairs = new Map<TrackedFinding, Finding>();
  const taken = new Set<Finding>();
  for (const { old, told } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(old) || taken.has(told)) continue;
    pairs.set(old, told);
    taken.add(told);
  }
  return pairs;
}

function advance(old: TrackedFinding, told: Finding | undefined, round: Round): TrackedFinding {
  if (!stands(old)) return old;
  if (!told) {
    // Silence fixes nothing, and neither does a change of mind about the same code.
    const isFixed = round.fixed.includes(old.id) && old.foundIn !== round.commit;
    return isFixed ? { ...old, state: 'fixed', fixedIn: round.commit } : { ...old, state: 'open' };
  }
  // A milder telling must not turn the check green.
  if (mostSevereFirst(old, told) < 0 || !told.resolved) return { ...old, state: 'open' };
  const { id, key, foundIn, foundAt } = old;
  return { ...told, id, key, foundIn, foundAt, state: 'open' };
}

/** `wanted`, or the first of `wanted_2`, `wanted_3` and so on that is free. It is added to `used`. */
export function takeKey(wanted: string, used: Set<string>): string {
  let key = wanted;
  for (let number = 2; used.has(key); number++) key = `${wanted}_${number}`;
  used.add(key);
  return key;
}

/** The 2 of `F2`. */
export function numberOf(id: string | undefined): number {
  return Number(id?.slice(1)) || 0;
}

export function highestNumber(ids: (string | undefined)[]): number {
  return ids.reduce((highest, id) => Math.max(highest, numberOf(id)), 0);
}

/** Every earlier finding, in its new state, and then the new ones. `earlier` has today's lines. */
export function reconcile(earlier: TrackedFinding[], round: Round): TrackedFinding[] {
  const pairs = pair(earlier, round);
  const paired = new Set(pairs.values());
  const keys = new Set(earlier.map(({ key }) => key));
  const last = highestNumber(earlier.map(({ id }) => id));

  const fresh = round.found.filter((finding) => !paired.has(finding));
  const added = fresh.map((finding, index): TrackedFinding => {
    const id = `F${last + index + 1}`;
    const key = takeKey(finding.fingerprint ?? id, keys);
    return { ...finding, id, key, state: 'new', foundIn: round.commit, foundAt: round.time };
  });
  return [...earlier.map((old) => advance(old, pairs.get(old), round)), ...added];
}
