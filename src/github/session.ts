import type { Deadline } from '../util/deadline.js';
import { reasonsOf } from '../util/failure.js';
import type { Log } from '../util/log.js';
import type { Context } from '../context/context.js';
import type { Options } from '../options/options.js';
import type { Report } from '../report/report.js';
import type { Source } from '../snapshot/source.js';
import { admit } from './access.js';
import { Api } from './api.js';
import { completeCheck, startCheck } from './check.js';
import type { Event, Thread } from './event.js';
import { gather } from './gather.js';
import { getPull } from './thread.js';

/** One run's dealings with GitHub. A fault in publishing is a warning, and never changes the verdict. */
export class Session {
  readonly #checkName: string;
  readonly #publishing: Api;
  readonly #warned = new Set<string>();
  #head?: string;
  #check?: Promise<number | undefined>;

  constructor(
    private readonly event: Event,
    private readonly options: Options,
    private readonly deadline: Deadline,
    private readonly log: Log,
  ) {
    this.#checkName = options.inputs.check_name ?? `Gemini ${options.task.name}`;
    this.#publishing = this.#api(deadline.publish);
  }

  admit(): Promise<void> {
    return admit(this.event, this.options.inputs.allow_users, this.#api(this.deadline.work));
  }

  gather(source: Source): Promise<Context> {
    const { signal } = source;
    const { event, options } = this;
    const onHead = (sha: string): void => {
      this.#head = sha;
      this.#check = this.#attempt(startCheck(this.#publishing, this.#checkName, sha, event.runUrl));
    };
    return gather({
      event,
      options,
      source,
      signal,
      onHead,
      api: this.#api(signal),
      warn: (message) => this.#warn(message),
    });
  }

  /** Returns whether a check now shows the findings. */
  async publish(report: Report): Promise<boolean> {
    const { event, options, deadline } = this;
    const thread = event.target && 'number' in event.target ? event.target : undefined;
    // A cancelled run has usually made way for a newer one.
    const hasNews = report.verdict !== 'skipped' && !deadline.cancelled();
    const comments = thread && hasNews && (options.inputs.comment ?? options.task.comments);
    const [annotated] = await Promise.all([
      this.#attempt(this.#closeCheck(report)),
      comments && this.#attempt(this.#comment(report, thread)),
    ]);
    return annotated ?? false;
  }

  async #closeCheck(report: Report): Promise<boolean> {
    const id = await this.#check;
    if (id !== undefined)
      await completeCheck(this.#publishing, id, report, this.deadline.cancelled());
    return id !== undefined;
  }

  async #comment(report: Report, thread: Thread): Promise<void> {
    const api = this.#publishing;
    const isPull = thread.kind === 'pull request';
    const { upsertComment, whoAmI } = await import('./comment.js');
    const [login, pull] = await Promise.all([
      whoAmI(api),
      isPull ? getPull(api, thread.number) : undefined,
    ]);
    const [commit, currentHead] = [isPull ? this.#head : undefined, pull?.head.sha];
    const posting = {
      api,
      thread,
      login,
      commit,
      currentHead,
      checkName: this.#checkName,
      runUrl: this.event.runUrl,
    };

    if (!(await upsertComment(report, posting))) {
      this.log.info('The comment already shows a newer result, so it stays as it is');
    } else if (isPull && commit === currentHead && report.findings) {
      await (await import('./review.js')).postReview(report.findings, posting);
    }
  }

  #api(signal: AbortSignal): Api {
    return new Api(this.options.inputs.github_token, this.event.repo, this.deadline, signal);
  }

  #attempt<T>(work: Promise<T>): Promise<T | undefined> {
    return work.catch((error: unknown) => {
      const cause = this.deadline.publish.aborted
        ? ['Time ran out while publishing to GitHub.']
        : reasonsOf(error);
      this.#warn(`${cause.join(' ')} The result is in the job summary.`);
      return undefined;
    });
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.log.warning(message);
    this.#warned.add(message);
  }
}
