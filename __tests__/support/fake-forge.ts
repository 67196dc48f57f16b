import type { CheckResult, Discussion, Forge, Item, Post } from '../../src/forge/forge.js';

export const US = 'us[bot]';
export const PULL: Item = { kind: 'pull request', number: 1 };
export const ISSUE: Item = { kind: 'issue', number: 1 };

type Run = Partial<CheckResult> & { id: number; commit: string; seal?: string };

/** One pull request or issue, in memory. Only `maintainer` may write. */
export function fakeForge(patches = new Map<string, string>()) {
  const posts: Post[] = [];
  const runs: Run[] = [];
  const state = { head: 'head', resolvedBy: new Map<number, string>(), time: Date.now() };
  let lastId = 0;
  /** Each post comes a second after the last. */
  const write = (author: string, body: string, more: Partial<Post> = {}): Post => {
    state.time += 1000;
    const times = { createdAt: state.time, editedAt: state.time };
    const post: Post = {
      id: ++lastId,
      kind: 'comment',
      author,
      isByBot: author.endsWith('[bot]'),
      body,
      ...times,
      ...more,
    };
    posts.push(post);
    return post;
  };
  const find = ({ id }: Post) => posts.find((post) => post.id === id);
  const update = async (id: number, fields: object) => void Object.assign(runs[id - 1]!, fields);

  const discussion = (item: Item): Discussion => ({
    ...item,
    list: async (kind) => structuredClone(posts.filter((post) => post.kind === kind)),
    post: async (body) => write(US, body).id,
    edit: async (post, body) => Boolean(find(post) && Object.assign(find(post)!, { body })),
    remove: async (post) => void (find(post) && posts.splice(posts.indexOf(find(post)!), 1)),
    react: async () => undefined,
    head: async () => state.head,
    patches: async () => patches,
    async review({ body, comments }) {
      const { id: reviewId } = write(US, body, { kind: 'review' });
      for (const one of comments) write(US, one.body, { kind: 'inline', reviewId });
      return reviewId;
    },
    resolvedBy: async () => state.resolvedBy,
    resolve: async () => undefined,
    closes: async () => [],
  });
  const forge: Forge = {
    login: async () => US,
    canWrite: async (login) => login === 'maintainer',
    discussion,
    checks: (_, commit) => ({
      list: async () => runs.filter((run) => run.commit === commit).reverse(),
      create: async (result) => runs.push({ id: runs.length + 1, commit, ...result }),
      complete: update,
      seal: (id, seal) => update(id, { seal }),
      setGate: async () => undefined,
    }),
    issues: {} as Forge['issues'],
  };
  const identity = {
    forge,
    discussion: discussion(PULL),
    checkName: 'Review',
    login: US,
    currentHead: 'head',
  };
  return { forge, identity, posts, runs, state, write };
}
