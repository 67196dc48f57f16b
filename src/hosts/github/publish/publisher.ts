import type { Report } from '../../../report/report.js';
import type { Effect } from '../../../tasks/effect.js';
import { once, settle } from '../../../util/async.js';
import type { Deadline } from '../../../util/deadline.js';
import { messageOf, reasonsOf } from '../../../util/failure.js';
import type { Log } from '../../../util/log.js';
import type { Api } from '../api.js';
import { getPull } from '../discussion.js';
import { isThread, type Event, type Thread } from '../event.js';
import { completeCheck, putSeal, reportMissingReview, startCheck, type Check } from './check.js';
import { upsertComment, type Destination } from './comment.js';
import { addLabels } from './labels.js';
import { postReply, react, type Asker } from './reply.js';
import { postReview } from './review.js';

export interface PublisherOptions {
  api: Api;
  event: Event;
  checkName: string;
  deadline: Deadline;
  log: Log;
}

/** Makes all of a run's writes to GitHub. A failure here never changes the verdict. */
export class Publisher {
  /** Where comments go, and the commit that they are about, once the run knows. */
  thread?: Thread;
  commit?: string;
  /** Why labels were not applied. They are all that triage is for, so this fails the step. */
  readonly failures = new Set<string>();
  #reaction?: Promise<void>;
  #check?: Check;
  #checkId?: Promise<number | undefined>;
  #closed?: Promise<boolean | undefined>;

  constructor(private readonly options: PublisherOptions) {}

  get hasCheck(): boolean {
    return this.#check !== undefined;
  }

  /** Reacts to the comment that asked, without holding up the run. */
  acknowledge(): void {
    const asker = this.#asker();
    this.#reaction =
      asker && react(asker).catch((error) => this.options.log.debug(messageOf(error)));
  }

  /** Shows the check as in progress, without holding up the run. */
  openCheck(commit: string): void {
    this.#check = this.#checkOn(commit);
    this.#checkId = this.#orWarn(startCheck(this.#check));
  }

  reportMissingReview(commit: string, report: Report): Promise<void> {
    return reportMissingReview(this.#checkOn(commit), report);
  }

  /** Returns whether a check now shows the findings. */
  async publish(report: Report, effects: Effect[]): Promise<boolean> {
    this.#closed = this.#orWarn(this.#closeCheck(report));
    // A cancelled run has usually made way for a newer one.
    if (!this.options.deadline.cancelled()) await this.#post(effects, report.task);
    await this.#reaction;
    return (await this.#closed) ?? false;
  }

  #checkOn(commit: string): Check {
    const { api, checkName: name, event } = this.options;
    return { api, name, commit, runUrl: event.runUrl };
  }

  async #closeCheck(report: Report): Promise<boolean> {
    const id = await this.#checkId;
    if (!this.#check || id === undefined) return false;
    await completeCheck(this.#check, id, report, this.options.deadline.cancelled());
    return true;
  }

  async #putSeal(seal: string): Promise<boolean> {
    // Two updates of one check at the same moment could undo each other.
    await this.#closed;
    const id = await this.#checkId;
    if (!this.#check || id === undefined) return false;
    return (await this.#orWarn(putSeal(this.#check, id, seal).then(() => true))) ?? false;
  }

  #asker(): Asker | undefined {
    const { api, event } = this.options;
    const { target: thread, comment } = event;
    return comment && isThread(thread) ? { api, thread, comment } : undefined;
  }

  /** Each effect is worth posting even if another fails. */
  async #post(effects: Effect[], task: string | undefined): Promise<void> {
    const { event, log } = this.options;
    const { thread } = this;
    const asker = this.#asker();
    const usual = thread && once(() => this.#destination(thread, task));

    const postOne = async (effect: Effect): Promise<'written' | 'outdated' | void> => {
      if (effect.kind === 'labels') return this.#addLabels(effect);
      if (effect.kind === 'reply') return asker && postReply(effect, asker, { ...event, task });
      if (effect.kind === 'comment' && effect.issue) {
        return upsertComment(
          effect,
          await this.#destination({ kind: 'issue', number: effect.issue }, task),
        );
      }
      if (!usual) return undefined;
      return effect.kind === 'review'
        ? postReview(effect, await usual())
        : upsertComment(effect, await usual());
    };
    let isOutdated = false;
    for (const effect of effects) {
      if (isOutdated && effect.kind === 'review') continue;
      isOutdated = (await this.#orWarn(postOne(effect))) === 'outdated';
      if (isOutdated) log.info('The comment already shows a newer result, so it stays as it is');
    }
  }

  async #addLabels(effect: Extract<Effect, { kind: 'labels' }>): Promise<void> {
    const { error } = await settle(addLabels(effect, this.options.api));
    if (error) this.failures.add(`Labels could not be applied. ${reasonsOf(error).join(' ')}`);
  }

  async #destination(thread: Thread, task: string | undefined): Promise<Destination> {
    const { api, event, checkName } = this.options;
    const [login, pull] = await Promise.all([
      api.login(),
      thread.kind === 'pull request' ? getPull(api, thread.number) : undefined,
    ]);
    const commit = pull ? this.commit : undefined;
    const identity = { api, thread, login, checkName, currentHead: pull?.head.sha };
    const putSeal = (seal: string): Promise<boolean> => this.#putSeal(seal);
    return { ...identity, runUrl: event.runUrl, task, commit, putSeal };
  }

  async #orWarn<T>(work: Promise<T>): Promise<T | undefined> {
    const { deadline, log } = this.options;
    try {
      return await work;
    } catch (error) {
      const timedOut = deadline.publish.aborted;
      const reasons = timedOut ? ['Time ran out while publishing to GitHub.'] : reasonsOf(error);
      log.warning(`${reasons.join(' ')} The result is in the job summary.`);
      return undefined;
    }
  }
}
