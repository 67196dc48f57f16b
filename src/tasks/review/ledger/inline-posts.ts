// Our inline comments, and the findings that they tell of.
import type { Post } from '../../../forge/forge.js';
import type { MarkerFields } from '../../../forge/marker.js';
import { ourMarker, textOf, type Identity } from '../../../forge/posts.js';
import type { Severity } from '../../../report/verdict.js';
import type { TrackedFinding } from '../finding.js';
import { highestNumber, takeKey } from './reconcile.js';

export interface InlinePost {
  post: Post;
  marker: MarkerFields;
  /** The key of its finding. */
  key: string;
  /** Without the marker, or the line that says it is fixed or dismissed. */
  text: string;
}

export function ourInlinePosts(posts: Post[], identity: Identity): InlinePost[] {
  // Release 1.0.0 gave two findings on one line the same name.
  const keys = new Set<string>();
  return posts
    .toSorted((a, b) => a.id - b.id)
    .flatMap((post) => {
      const marker = ourMarker(post, identity);
      if (!marker?.finding || post.kind !== 'inline' || post.replyTo) return [];
      const text = textOf(post, marker.closed ? 1 : 0);
      return { post, marker, key: takeKey(marker.finding, keys), text };
    });
}

/** The first line of an inline comment, in every release. */
const HEADING = /^\W*(Error|Warning|Notice)(?: F\d+)?: (.*?)\**$/m;

/** The findings that inline comments tell of, and that are not `known` from a ledger. */
export function recoverFindings(inline: InlinePost[], known: TrackedFinding[]): TrackedFinding[] {
  const keys = new Set(known.map(({ key }) => key));
  const ids = new Set(known.map(({ id }) => id));
  const missing = inline.filter(({ key }) => !keys.has(key));
  let last = highestNumber([...ids, ...missing.map(({ marker }) => marker.id)]);
  return missing.map(({ post, marker, key, text }) => {
    const [heading = '', label = 'Warning', title = ''] = HEADING.exec(text) ?? [];
    const [message = ''] = text.slice(heading.length).split(/\n\n`{3,}(?:suggestion)?\n/);
    const id = marker.id && !ids.has(marker.id) ? marker.id : `F${++last}`;
    ids.add(id);
    return {
      ...{ id, key, title, message: message.trim() },
      state: marker.closed === 'fixed' ? 'fixed' : 'open',
      severity: label.toLowerCase() as Severity,
      path: post.path ?? '',
      line: post.line ?? post.original?.line ?? 1,
      code: post.original?.hunk?.split('\n').at(-1)?.slice(1),
      fingerprint: marker.finding,
      resolved: true,
      foundIn: post.original?.commit ?? '',
      foundAt: post.createdAt / 1000,
    };
  });
}
