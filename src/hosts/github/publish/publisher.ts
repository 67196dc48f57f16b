import type { Report } from '../../../report/report.js';
import type { Effect } from '../../../tasks/effect.js';
import type { Deadline } from '../../../util/deadline.js';
import { reasonsOf } from '../../../util/failure.js';
import type { Log } from '../../../util/log.js';
import type { Api } from '../api.js';
import { getPull } from '../discussion.js';
import type { Event, Thread } from '../event.js';
import { whoAmI } from '../history/identity.js';
import { completeCheck, putSeal, reportMissingReview, startCheck, type Check } from './check.js';
import { upsertComment, type Destination } from './comment.js';
import { postReview } from './review.js';

export interface PublisherOptions {
  api: Api;
  event: Event;
  checkName: string;
  deadline: Deadline;
  log: Log;
}

/** Makes all of a run's writes to GitHub. A failure here is a warning, and never changes the verdict. */
export class Publisher {
  #check?: Check;
  #checkId?: Promise<number | undefined>;
  #closed?: Promise<boolean | undefined>;

  constructor(private readonly options: PublisherOptions) {}

  get hasCheck(): boolean {
    return this.#check !== undefined;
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
    await this.#orWarn(this.#post(effects));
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

  async #post(effects: Effect[]): Promise<void> {
    const { event, deadline, log } = this.options;
    const { target } = event;
    // A cancelled run has usually made way for a newer one.
    if (effects.length === 0 || !target || !('number' in target) || deadline.cancelled()) return;

    const destination = await this.#destination(target);
    for (const effect of effects) {
      switch (effect.kind) {
        case 'comment':
        case 'failure':
          // The inline comments are worth posting even if this one fails.
          if ((await this.#orWarn(upsertComment(effect, destination))) !== 'outdated') break;
          log.info('The comment already shows a newer result, so it stays as it is');
          return;
        case 'review':
          await postReview(effect, destination);
      }
    }
  }

  async #destination(thread: Thread): Promise<Destination> {
    const { api, event, checkName } = this.options;
    const [login, pull] = await Promise.all([
      whoAmI(api),
      thread.kind === 'pull request' ? getPull(api, thread.number) : undefined,
    ]);
    const commit = pull ? this.#check?.commit : undefined;
    const currentHead = pull?.head.sha;
    const identity = { api, thread, login, checkName, currentHead };
    return { ...identity, runUrl: event.runUrl, commit, putSeal: (seal) => this.#putSeal(seal) };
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
