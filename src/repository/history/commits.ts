import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { settle, withTimeout } from '../../util/async.js';
import { Failure, messageOf } from '../../util/failure.js';
import { fetch, serverOf, serverOfCheckout, type Server } from '../fetch.js';
import { readOnlyGit, type GitFacts } from '../git.js';
import type { Origin, Remote } from '../source.js';
import { Store } from '../store.js';

/** A shallow history grows in these steps, and only as far as a question needs. */
const DEPTHS = [100, 1_000, 10_000];
const FETCH_TIME_LIMIT_MS = 60_000;

/** A name or an id, and steps back from it such as `~3`. Other forms could reach a stash or a blob. */
const REVISION = /^([\p{L}\d_@][\p{L}\d_./@+#-]*)((?:[~^]\d*)*)$/u;
const REF_FOLDERS = ['refs/tags/', 'refs/heads/', 'refs/remotes/', 'refs/remotes/origin/'];

export interface CommitsOptions {
  /** The commit that the snapshot shows, or builds on. */
  head: string;
  /** Undefined when there is no checkout of a repository. */
  facts?: GitFacts;
  remote?: Remote;
}

/**
 * The commits behind the snapshot. They have a store of their own, since a fetch of one commit
 * without its history would cut this history short.
 */
export class Commits {
  /** Why the history cannot grow, once a fetch has failed. */
  problem?: string;
  /** The checkout is a partial clone, and there is no better source. */
  lacksOldFiles = false;
  /** The commits whose history is wanted. */
  readonly #tips = new Set<string>();
  /** How far each tip has been fetched. */
  #depth = 0;

  private constructor(
    readonly origin: Origin,
    readonly head: string,
    private readonly server: Server | undefined,
  ) {}

  static async open(main: Origin, { head, facts, remote }: CommitsOptions): Promise<Commits> {
    const { checkout, signal, clock } = main;
    const format = facts?.objectFormat ?? 'sha1';
    const store = await Store.create(`${main.store.dir}-history`, format, signal);
    const origin = { checkout, store, signal, clock };
    const isPartial = (await facts?.isPartial()) ?? false;
    const isShared = facts && !(remote && isPartial);
    if (isShared) await store.shareHistory(facts.gitDir);

    const isShallow = existsSync(path.join(store.dir, 'shallow'));
    let server = remote && serverOf(origin, remote);
    if (!server && facts && isShallow) server = await serverOfCheckout(origin, facts.gitDir);
    const commits = new Commits(origin, head, server);
    commits.lacksOldFiles = isPartial && !remote;
    if (isShared && !isShallow) commits.#depth = Infinity;
    if (!(await commits.#add(head))) {
      throw new Failure(
        commits.problem ?? 'The head commit could not be found: push or run again.',
      );
    }
    await store.git.bytes(['update-ref', '--no-deref', 'HEAD', head]);
    return commits;
  }

  /** The commits whose parents are missing. */
  get boundary(): Set<string> {
    const file = path.join(this.origin.store.dir, 'shallow');
    return new Set(existsSync(file) ? readFileSync(file, 'utf8').match(/\w+/g) : []);
  }

  /** Whether older commits are missing from a range, as `git log` takes it. */
  async isCut(range: string): Promise<boolean> {
    const { boundary } = this;
    if (boundary.size === 0) return false;
    const ids = await this.origin.store.git.text(['rev-list', range]);
    return ids.split('\n').some((id) => boundary.has(id));
  }

  /** Asks again with more history, until the answer is whole or there is no more to be had. */
  async deepenUntil<T>(ask: () => Promise<T>, isWhole: (answer: T) => boolean): Promise<T> {
    for (;;) {
      const answer = await ask();
      if (isWhole(answer) || !(await this.#deepen())) return answer;
    }
  }

  async deepenWhileCut(range: string): Promise<void> {
    await this.deepenUntil(
      () => this.isCut(range),
      (isCut) => !isCut,
    );
  }

  /** The id of a commit that a person or the model has named. */
  async resolve(revision: string): Promise<string | undefined> {
    const [, name, steps = ''] = REVISION.exec(revision.trim()) ?? [];
    if (!name || name.includes('..')) return undefined;
    const start = /^(HEAD|@)$/i.test(name) ? this.head : await this.#findTip(name);
    if (!start) return undefined;
    this.#tips.add(start);
    return this.deepenUntil(() => this.#idOf(start + steps), Boolean);
  }

  async #findTip(name: string): Promise<string | undefined> {
    const id = (await this.#findInCheckout(name)) ?? name;
    if (/^[0-9a-f]{40,64}$/i.test(id)) return this.#add(id);
    const isLikeShortId = /^[0-9a-f]{7,}$/i.test(name);
    const known = isLikeShortId ? await this.#idOf(name) : undefined;
    if (known) return known;
    if (await this.#fetch([name.replace(/^origin\//, '')])) return this.#idOf('FETCH_HEAD');
    // A server does not look up a short id.
    return isLikeShortId ? this.deepenUntil(() => this.#idOf(name), Boolean) : undefined;
  }

  async #findInCheckout(name: string): Promise<string | undefined> {
    const { checkout, signal } = this.origin;
    if (!checkout.isRepository) return undefined;
    const input = REF_FOLDERS.map((folder) => `${folder}${name}^{commit}\n`).join('');
    const args = ['cat-file', '--batch-check=%(objectname)'];
    const lines = await readOnlyGit(checkout.root, signal).text(args, { input });
    return lines.split('\n').find((line) => /^\w+$/.test(line));
  }

  async #idOf(revision: string): Promise<string | undefined> {
    const args = ['rev-parse', '--quiet', '--verify', `${revision}^{commit}`];
    const { status, stdout } = await this.origin.store.git.exec(args);
    return status === 0 ? stdout.toString().trim() : undefined;
  }

  /** Makes a commit one of the tips, and fetches it if need be. */
  async #add(wanted: string): Promise<string | undefined> {
    if (!(await this.#idOf(wanted))) await this.#fetch([wanted]);
    const id = await this.#idOf(wanted);
    if (id) this.#tips.add(id);
    return id;
  }

  async #deepen(): Promise<boolean> {
    const next = DEPTHS.find((depth) => depth > this.#depth);
    if (!next || this.boundary.size === 0) return false;
    this.#depth = next;
    // The server does not know a commit that was never pushed, and it does know where that leads.
    return (await this.#fetch([...this.#tips])) || this.#fetch([...this.boundary]);
  }

  /** After one failure nothing more is tried, so a slow server costs its time limit only once. */
  async #fetch(wanted: string[]): Promise<boolean> {
    if (!this.server || this.problem) return false;
    const signal = withTimeout(this.origin.signal, FETCH_TIME_LIMIT_MS);
    const { value, error } = await settle(
      fetch(this.server, wanted, this.#depth || 1, { ...this.origin, signal }),
    );
    this.origin.signal.throwIfAborted();
    if (error) this.problem = `A fetch failed: ${messageOf(error)}`;
    return value === true;
  }
}
