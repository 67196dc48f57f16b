import os from 'node:os';
import path from 'node:path';
import { loadConfig } from '../../config/config.js';
import { INPUTS, type RawInputs } from '../../config/inputs.js';
import { findSecrets } from '../../config/secrets.js';
import type { Assignment, Job } from '../../prepare.js';
import type { Files } from '../../report/outcome.js';
import type { Report } from '../../report/report.js';
import type { Host } from '../../run.js';
import type { Effect } from '../../tasks/effect.js';
import { startDeadline } from '../../util/deadline.js';
import { createLog, type Log } from '../../util/log.js';
import { redactor, type Redact } from '../../util/redact.js';
import { admit, excuseMissingKey } from './access.js';
import { Api } from './api.js';
import { checkedCommit, readContext, resolveTarget } from './context.js';
import { readEvent, type Event } from './event.js';
import { mistypedNames, readInputs } from './inputs.js';
import { annotateFindings, annotateResult, maskSecrets } from './publish/annotations.js';
import { Outputs } from './publish/outputs.js';
import { Publisher } from './publish/publisher.js';

/** A step in a GitHub workflow. */
export class GitHubHost implements Host {
  readonly log: Log;
  readonly redact: Redact;
  readonly #raw: RawInputs;
  readonly #event: Event;
  readonly #secrets: string[];
  readonly #temp: string;
  readonly #outputs: Outputs;
  /** Kept for the end, where they are annotated beside the verdict. */
  readonly #warnings = new Set<string>();
  /** Undefined until the run is admitted, so that a refused one posts nothing. */
  #publisher?: Publisher;

  constructor(private readonly env: NodeJS.ProcessEnv) {
    this.#raw = readInputs(env);
    this.#event = readEvent(this.#raw, env);
    this.#secrets = findSecrets(this.#raw, env);
    this.#temp = env.RUNNER_TEMP ?? os.tmpdir();
    this.redact = redactor(this.#secrets);
    const debugInput = INPUTS.gemini_debug.safeParse(this.#raw.gemini_debug?.trim());
    this.log = createLog({
      print: (line) => process.stdout.write(`${line}\n`),
      warn: (line) => this.#warnings.add(line),
      debugging: env.RUNNER_DEBUG === '1' || debugInput.data === true,
      redact: this.redact,
    });
    this.#outputs = new Outputs(this.#temp, this.log);
  }

  async start(): Promise<Job> {
    const event = this.#event;
    const kind = event.target?.kind;
    const config = await loadConfig(this.#raw, {
      workspace: this.env.GITHUB_WORKSPACE ?? process.cwd(),
      topic: kind && (kind === 'issue' ? 'issue' : 'change'),
      fetchesFiles: kind === 'pull request' || kind === 'merge group',
      reasons: mistypedNames(this.#raw),
    }).catch((error: unknown) => {
      throw excuseMissingKey(error, event);
    });
    const deadline = startDeadline(config.inputs.timeout_minutes);
    const cache = this.env.RUNNER_TOOL_CACHE ?? path.join(this.#temp, 'tool-cache');
    const job = { ...config, deadline, folders: { temp: this.#temp, cache } };

    await admit(event, config.inputs.allow_users, this.#api(job, deadline.work));
    const checkName = config.inputs.check_name ?? `Gemini ${config.task.name}`;
    const api = this.#api(job, deadline.publish);
    this.#publisher = new Publisher({ api, event, checkName, deadline, log: this.log });
    return job;
  }

  async gather(job: Job, signal: AbortSignal): Promise<Assignment> {
    const api = this.#api(job, signal);
    const target = await resolveTarget(this.#event, job, api);
    const commit = checkedCommit(target, this.#event, job);
    if (commit) this.#publisher?.openCheck(commit);
    return readContext(target, { event: this.#event, job, api, log: this.log });
  }

  save(files: Files): Promise<string | undefined> {
    return this.#outputs.save(files);
  }

  /** Report first, fail last: the outputs, then GitHub, then the step's colour. */
  async publish(report: Report, effects: Effect[]): Promise<void> {
    await maskSecrets(this.#secrets);
    const failures = await this.#outputs.write(report);
    const isInCheck = await this.#publisher?.publish(report, effects);
    await annotateResult(report, [...this.#warnings], failures);
    if (!isInCheck) await annotateFindings(report.findings ?? []);
  }

  #api({ inputs, deadline }: Job, signal: AbortSignal): Api {
    return new Api(inputs.github_token, this.#event.repo, deadline, signal);
  }
}
