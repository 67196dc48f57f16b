import os from 'node:os';
import path from 'node:path';
import { loadConfig } from '../../config/config.js';
import { findSecrets } from '../../config/secrets.js';
import type { Assignment, Job } from '../../prepare.js';
import type { Files } from '../../report/outcome.js';
import type { Report } from '../../report/report.js';
import type { Host } from '../../run.js';
import type { Effect } from '../../tasks/effect.js';
import { once, settle } from '../../util/async.js';
import { startDeadline, type Deadline } from '../../util/deadline.js';
import { messageOf, Skip } from '../../util/failure.js';
import { createLog, type Log } from '../../util/log.js';
import { redactor, type Redact } from '../../util/redact.js';
import { code } from '../../util/text.js';
import { admit, excuseMissingKey } from './access.js';
import { Api } from './api.js';
import { readAssignment, resolveTarget } from './assignment.js';
import { isThread } from './event.js';
import { requestOf } from './history/history.js';
import { annotateFindings, annotateResult, maskSecrets } from './publish/annotations.js';
import { checkUnstartedRun, explainToAsker } from './publish/no-result.js';
import { Outputs } from './publish/outputs.js';
import { Publisher } from './publish/publisher.js';
import { getsCheck, readStep, type Step } from './step.js';

/** A step in a GitHub workflow. */
export class GitHubHost implements Host {
  readonly log: Log;
  readonly redact: Redact;
  readonly #step: Step;
  readonly #secrets: string[];
  readonly #folders: Job['folders'];
  readonly #deadline: Deadline;
  /** It stops when the work must. */
  readonly #api: Api;
  readonly #outputs: Outputs;
  readonly #publisher: Publisher;
  /** Kept for the end, where they are annotated beside the verdict. */
  readonly #warnings = new Set<string>();
  readonly #admit = once(() => admit(this.#step.event, this.#step.inputs.allow_users, this.#api));

  constructor(env: NodeJS.ProcessEnv) {
    this.#step = readStep(env);
    const { raw, inputs, event, checkName } = this.#step;

    this.#secrets = findSecrets(raw, env);
    this.redact = redactor(this.#secrets);
    this.log = createLog({
      print: (line) => process.stdout.write(`${line}\n`),
      warn: (line) => this.#warnings.add(line),
      debugging: env.RUNNER_DEBUG === '1' || inputs.gemini_debug,
      redact: this.redact,
    });

    const temp = env.RUNNER_TEMP ?? os.tmpdir();
    const deadline = startDeadline(inputs.timeout_minutes);
    this.#folders = { temp, cache: env.RUNNER_TOOL_CACHE ?? path.join(temp, 'tool-cache') };
    this.#deadline = deadline;
    this.#api = new Api({ token: inputs.github_token, event, deadline }, deadline.work);
    this.#outputs = new Outputs(temp, this.log);
    const api = this.#api.until(deadline.publish);
    this.#publisher = new Publisher({ api, event, checkName, deadline, log: this.log });
  }

  async start(): Promise<Job> {
    const { raw, facts, event, route } = this.#step;
    if (event.isOwnPost) throw new Skip("The event is about this action's own post.");
    if (route?.refusal) throw new Skip(route.refusal);
    const config = await loadConfig(raw, facts).catch((error: unknown) => {
      throw excuseMissingKey(error, event);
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
    const needsNoModel = config.task.scope === 'commit' && requestOf(event, config) === 'dismiss';
    return { ...config, isAsked, needsNoModel, deadline: this.#deadline, folders: this.#folders };
  }

  async gather(job: Job, signal: AbortSignal): Promise<Assignment> {
    const { event, route, checkName } = this.#step;
    const publisher = this.#publisher;
    if (isThread(event.target)) publisher.thread = event.target;
    const api = this.#api.until(signal);
    const target = await resolveTarget(event, this.#step, api);
    if (isThread(target)) publisher.thread = target;
    else if (job.inputs.comment && job.task.scope !== 'issues') {
      this.log.warning('`comment` is on, and there is no pull request or issue to post on.');
    }

    return readAssignment(target, {
      ...{ event, route, job, api, checkName, log: this.log, redact: this.redact },
      lastingApi: this.#api,
      onCommit: (commit) => {
        publisher.commit = commit;
        if (getsCheck(this.#step, target)) publisher.openCheck(commit);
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

    const publisher = this.#publisher;
    const api = this.#api.until(this.#deadline.publish);
    const isAdmitted = async (): Promise<boolean> => !(await settle(this.#admit())).error;
    const ending = { step: this.#step, api, publisher, isAdmitted };
    if (!publisher.hasCheck) {
      // Often the token cannot write, as on a fork, and the step has said what matters already.
      await checkUnstartedRun(report, ending).catch((error) => this.log.debug(messageOf(error)));
    }
    const all = effects.length > 0 ? effects : await explainToAsker(report, ending);
    const isInCheck = await publisher.publish(report, all);
    await annotateResult(report, [...this.#warnings], [...failures, ...publisher.failures]);
    if (!isInCheck) await annotateFindings(report.findings ?? []);
  }
}
