import os from 'node:os';
import path from 'node:path';
import { loadConfig, readIntent, type HostFacts, type Intent } from '../../config/config.js';
import type { RawInputs } from '../../config/inputs.js';
import { findSecrets } from '../../config/secrets.js';
import type { Assignment, Job } from '../../prepare.js';
import type { Files } from '../../report/outcome.js';
import { headline, renderLine } from '../../report/page.js';
import type { Report } from '../../report/report.js';
import type { Host } from '../../run.js';
import type { Effect } from '../../tasks/effect.js';
import { once } from '../../util/async.js';
import { startDeadline, type Deadline } from '../../util/deadline.js';
import { messageOf, Skip } from '../../util/failure.js';
import { createLog, type Log } from '../../util/log.js';
import { redactor, type Redact } from '../../util/redact.js';
import { code } from '../../util/text.js';
import { admit, excuseMissingKey } from './access.js';
import { Api } from './api.js';
import { commitOf, readAssignment, resolveTarget } from './assignment.js';
import { isThread, readEvent, type Event, type Target } from './event.js';
import { requestOf } from './history/history.js';
import { mistypedNames, readInputs } from './inputs.js';
import { annotateFindings, annotateResult, maskSecrets } from './publish/annotations.js';
import { Outputs } from './publish/outputs.js';
import { Publisher } from './publish/publisher.js';
import { routeOf, type Route } from './route.js';

function factsOf(event: Event, raw: RawInputs, env: NodeJS.ProcessEnv): HostFacts {
  const mayHavePull = event.run && raw.task?.trim().toLowerCase() !== 'triage';
  const kind = event.target?.kind ?? (mayHavePull ? 'pull request' : undefined);
  return {
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    topic: kind && (kind === 'issue' ? 'issue' : 'change'),
    routedTask: routeOf(event, raw)?.task,
    fetchesFiles: kind === 'pull request' || kind === 'merge group',
    reasons: mistypedNames(raw),
  };
}

/** A step in a GitHub workflow. */
export class GitHubHost implements Host {
  readonly log: Log;
  readonly redact: Redact;
  readonly #raw: RawInputs;
  readonly #event: Event;
  readonly #route?: Route;
  readonly #facts: HostFacts;
  readonly #intent: Intent;
  readonly #secrets: string[];
  readonly #folders: Job['folders'];
  readonly #deadline: Deadline;
  readonly #outputs: Outputs;
  readonly #checkName: string;
  readonly #publisher: Publisher;
  /** Kept for the end, where they are annotated beside the verdict. */
  readonly #warnings = new Set<string>();
  readonly #admit = once(() =>
    admit(this.#event, this.#intent.inputs.allow_users, this.#api(this.#deadline.work)),
  );

  constructor(env: NodeJS.ProcessEnv) {
    this.#raw = readInputs(env);
    this.#event = readEvent(this.#raw, env);
    this.#facts = factsOf(this.#event, this.#raw, env);
    this.#route = routeOf(this.#event, this.#raw);
    this.#intent = readIntent(this.#raw, this.#facts);
    const { inputs, task } = this.#intent;

    this.#secrets = findSecrets(this.#raw, env);
    this.redact = redactor(this.#secrets);
    this.log = createLog({
      print: (line) => process.stdout.write(`${line}\n`),
      warn: (line) => this.#warnings.add(line),
      debugging: env.RUNNER_DEBUG === '1' || inputs.gemini_debug,
      redact: this.redact,
    });

    const temp = env.RUNNER_TEMP ?? os.tmpdir();
    this.#folders = { temp, cache: env.RUNNER_TOOL_CACHE ?? path.join(temp, 'tool-cache') };
    this.#deadline = startDeadline(inputs.timeout_minutes);
    this.#outputs = new Outputs(temp, this.log);
    this.#checkName = inputs.check_name ?? `Gemini ${task.name}`;
    this.#publisher = new Publisher({
      api: this.#api(this.#deadline.publish),
      event: this.#event,
      checkName: this.#checkName,
      deadline: this.#deadline,
      log: this.log,
    });
  }

  async start(): Promise<Job> {
    if (this.#event.isOwnPost) throw new Skip("The event is about this action's own post.");
    const route = this.#route;
    if (route?.refusal) throw new Skip(route.refusal);
    const config = await loadConfig(this.#raw, this.#facts).catch((error: unknown) => {
      throw excuseMissingKey(error, this.#event);
    });
    await this.#admit();
    if (route) this.#publisher.acknowledge();
    if (route?.task === 'ask' && !route.text) {
      const phrase = code(config.inputs.trigger_phrase);
      throw new Skip(
        `Follow ${phrase} with a question, \`/review\`, \`/plan\` or another command.`,
      );
    }
    const isAsked = route !== undefined;
    return { ...config, isAsked, deadline: this.#deadline, folders: this.#folders };
  }

  async gather(job: Job, signal: AbortSignal): Promise<Assignment> {
    const event = this.#event;
    const publisher = this.#publisher;
    if (isThread(event.target)) publisher.thread = event.target;
    const api = this.#api(signal);
    const target = await resolveTarget(event, this.#intent, api);
    if (isThread(target)) publisher.thread = target;
    else if (job.inputs.comment && job.task.scope !== 'issues') {
      this.log.warning('`comment` is on, and there is no pull request or issue to post on.');
    }

    return readAssignment(target, {
      ...{ event, route: this.#route, job, api, log: this.log, redact: this.redact },
      checkName: this.#checkName,
      lastingApi: this.#api(this.#deadline.work),
      onCommit: (commit) => {
        publisher.commit = commit;
        if (this.#getsCheck(target)) publisher.openCheck(commit);
      },
    });
  }

  save(files: Files): Promise<string | undefined> {
    return this.#outputs.save(files);
  }

  /** Report first, fail last: the outputs, then GitHub, then the step's colour. */
  async publish(report: Report, effects: Effect[]): Promise<void> {
    await maskSecrets(this.#secrets);
    const failures = await this.#outputs.write(report);
    if (!this.#publisher.hasCheck) {
      // Often the token cannot write, as on a fork, and the step has said what matters already.
      await this.#checkUnstartedRun(report).catch((error) => this.log.debug(messageOf(error)));
    }
    const all = effects.length > 0 ? effects : await this.#explainToAsker(report);
    const isInCheck = await this.#publisher.publish(report, all);
    await annotateResult(report, [...this.#warnings], [...failures, ...this.#publisher.failures]);
    if (!isInCheck) await annotateFindings(report.findings ?? []);
  }

  /** A reply says nothing about the commit, and a failed build's explanation is no green check. */
  #getsCheck(target: Target | undefined): boolean {
    const { inputs, task } = this.#intent;
    if (task.scope === 'commit') return true;
    if (this.#route) return false;
    const isOnChange = target !== undefined && target.kind !== 'issue' && !this.#event.run;
    return isOnChange || inputs.check_name !== undefined;
  }

  #isAdmitted(): Promise<boolean> {
    return this.#admit().then(
      () => true,
      () => false,
    );
  }

  /** Whoever asked, and may ask, hears why there is no result. */
  async #explainToAsker(report: Report): Promise<Effect[]> {
    const { inputs } = this.#intent;
    const { verdict } = report;
    const isAsked = this.#route && !this.#route.refusal && inputs.comment !== false;
    // Of several checks on one pull request, all but one have no such finding.
    const isOthers = requestOf(this.#event, this.#intent) === 'dismiss' && inputs.check_name;
    if (!isAsked || verdict === 'passed' || (verdict === 'skipped' && isOthers)) return [];
    if (!(await this.#isAdmitted())) return [];
    // A violation's reasons quote the model.
    const body = verdict === 'violation' ? headline(report) : renderLine(report);
    return [{ kind: 'reply', body, hasAnswer: false }];
  }

  /** A required check waits for ever unless a run that never got to open it reports it too. */
  async #checkUnstartedRun(report: Report): Promise<void> {
    const event = this.#event;
    const { inputs, task } = this.#intent;
    const isMeantAsCheck = task.scope === 'commit' || inputs.check_name;
    const isAboutChange = this.#facts.topic === 'change' && !event.isOwnPost;
    // A dismissal that fails says nothing about the commit.
    if (requestOf(event, this.#intent) === 'dismiss' || !this.#getsCheck(event.target)) return;
    if (!isAboutChange || !(isMeantAsCheck || event.name.startsWith('pull_request'))) return;

    const target = await resolveTarget(event, this.#intent, this.#api(this.#deadline.publish));
    if (!target) return;
    const commit = commitOf(target, event);
    const isAdmitted = await this.#isAdmitted();
    if (isAdmitted && report.verdict === 'error') this.#publisher.openCheck(commit);
    else await this.#publisher.reportMissingReview(commit, report);
  }

  #api(signal: AbortSignal): Api {
    return new Api(this.#intent.inputs.github_token, this.#event, this.#deadline, signal);
  }
}
