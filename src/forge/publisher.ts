import { randomBytes } from 'node:crypto';
import { headline, renderLine, type Presentation } from '../report/page.js';
import { settle } from '../util/async.js';
import type { Deadline } from '../util/deadline.js';
import { reasonsOf } from '../util/failure.js';
import type { Log } from '../util/log.js';
import type { Check } from './check.js';
import { upsertComment, type Update } from './comment.js';
import { MAX_COMMENT_BYTES, type Forge, type Item, type Post } from './forge.js';
import { writeMarker } from './marker.js';
import type { Identity } from './posts.js';

/** Where a result goes. */
export interface Destination {
  forge: Forge;
  checkName: string;
  task: string;
  runUrl: string;
  item?: Item;
  /** The commit that the result is about. */
  commit?: string;
  check?: Check;
  /** The post on `item` that asked for this run. */
  asker?: Post;
  /** The input `comment`. */
  wantsComment?: boolean;
}

export interface CommentOptions extends Pick<Update, 'failure'> {
  /** To keep for the next run, in base64. */
  data?: string;
  /** Another item than the run's own. */
  item?: Item;
}

/** What came of publishing. None of it changes the verdict. */
export interface Published {
  /** A check now shows the annotations. */
  isInCheck: boolean;
  /** Why something that the run was for has not been done. This fails the step. */
  failures: string[];
}

/** Takes a run's result to the forge. A write that fails is a warning, and the others go on. */
export class Publisher {
  readonly #failures = new Set<string>();
  #checkCompleted = Promise.resolve(false);

  constructor(
    readonly destination: Destination,
    private readonly presentation: Presentation,
    private readonly deadline: Deadline,
    private readonly log: Log,
  ) {}

  /** Call this first, so that the check ends whatever becomes of the posts. `finish` waits for it. */
  startCompletingCheck(): void {
    const { check } = this.destination;
    if (check) this.#checkCompleted = this.#complete(check);
  }

  /** Whoever asked gets a reply. Otherwise the input `comment` decides, and without it `byDefault`. */
  async answer({ byDefault }: { byDefault: boolean }): Promise<void> {
    const { asker, wantsComment = asker !== undefined || byDefault } = this.destination;
    const { report, post } = this.presentation;
    if (!wantsComment) return;
    if (asker) await this.reply(post(MAX_COMMENT_BYTES), report.answer !== '');
    else await this.commentWithPage();
  }

  async commentWithPage(): Promise<void> {
    const { report, post } = this.presentation;
    const failure = report.answer ? undefined : renderLine(report);
    await this.comment(post(MAX_COMMENT_BYTES), { failure });
  }

  /** Tells whoever asked why there is no result. */
  async explain(): Promise<void> {
    const { report } = this.presentation;
    if (this.destination.wantsComment === false) return;
    // A violation's reasons quote the model.
    await this.reply(report.verdict === 'violation' ? headline(report) : renderLine(report), false);
  }

  /** Always a new post, so that no answer replaces another. */
  async reply(text: string, hasAnswer: boolean): Promise<void> {
    const { forge, item, asker, task, runUrl } = this.destination;
    if (!item || !asker) return;
    const id = randomBytes(8).toString('hex');
    const marker = writeMarker({ reply: id, task, answer: hasAnswer ? '1' : '' });
    const footer = `<sub>In reply to [this comment](${asker.url}) · [run](${runUrl})</sub>`;
    await this.orWarn(() =>
      forge.discussion(item).post([marker, text, footer].join('\n\n'), asker),
    );
  }

  /**
   * Writes the check's one comment. Returns who posts there, for any posts that go with it, which
   * are due even if this write fails. Undefined when the comment already shows a newer result.
   */
  async comment(body: string, options: CommentOptions = {}): Promise<Identity | undefined> {
    const { task, runUrl, wantsComment } = this.destination;
    const { failure, data, item = this.destination.item } = options;
    if (!item && wantsComment) {
      this.log.warning('`comment` is on, and there is no pull request or issue to post on.');
    }
    const identity = item && (await this.orWarn(() => this.#identityOn(item)));
    if (!identity) return undefined;

    const commit = identity.currentHead && this.destination.commit;
    // Stored data has just been read again, so it is newer than anything that came during the run.
    const started = data ? Date.now() : this.deadline.startedAt;
    const sealing = data ? { data, putSeal: (digest: string) => this.#putSeal(digest) } : undefined;
    const update = { commit, started, task, runUrl, body, failure, sealing };
    if ((await this.orWarn(() => upsertComment(update, identity))) !== 'outdated') return identity;
    this.log.info('The comment already shows a newer result, so it stays as it is');
    return undefined;
  }

  /** The result of `work`, or undefined and a warning. */
  async orWarn<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      const timedOut = this.deadline.publish.aborted;
      const reasons = timedOut ? ['Time ran out while publishing to GitHub.'] : reasonsOf(error);
      this.log.warning(`${reasons.join(' ')} The result is in the job summary.`);
      return undefined;
    }
  }

  /** For a write that is all that a task is for. If it fails, the step does, with `lead` and the cause. */
  async insist(lead: string, work: () => Promise<unknown>): Promise<void> {
    const { error } = await settle(work());
    if (error) this.#failures.add([lead, ...reasonsOf(error)].join(' '));
  }

  async finish(): Promise<Published> {
    return { isInCheck: await this.#checkCompleted, failures: [...this.#failures] };
  }

  /** The check and its gate need different permissions, so either may work without the other. */
  async #complete(check: Check): Promise<boolean> {
    const { report } = this.presentation;
    const conclusion = await check.conclusionOf(report.verdict, this.deadline.cancelled());
    const [isCompleted = false] = await Promise.all([
      this.orWarn(() => check.complete(this.presentation, conclusion).then(() => true)),
      this.orWarn(async () => check.gate?.decide(conclusion, headline(report))),
    ]);
    return isCompleted;
  }

  async #identityOn(item: Item): Promise<Identity> {
    const { forge, checkName } = this.destination;
    const discussion = forge.discussion(item);
    const head = item.kind === 'pull request' ? discussion.head() : undefined;
    const [login, currentHead] = await Promise.all([forge.login(), head]);
    return { forge, discussion, checkName, login, currentHead };
  }

  async #putSeal(digest: string): Promise<boolean> {
    const { check } = this.destination;
    // Two updates of one check at the same moment could undo each other.
    await this.#checkCompleted;
    return (check && (await this.orWarn(() => check.seal(digest).then(() => true)))) ?? false;
  }
}
