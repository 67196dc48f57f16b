import { randomUUID } from 'node:crypto';
import type { CheckResult, CheckRun, Checks, GateState } from '../../forge/forge.js';
import type { Annotation } from '../../report/page.js';
import type { Severity } from '../../report/verdict.js';
import { clip, KIB } from '../../util/text.js';
import { PAGE_SIZE, type Api } from './api.js';

// https://docs.github.com/rest/checks/runs#update-a-check-run
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_TITLE_BYTES = 255;
const MAX_MESSAGE_BYTES = 60 * KIB;
const PERMISSION = 'checks: write';
/** GitHub refuses a status with a longer description, or with an emoji in it. */
const MAX_DESCRIPTION_BYTES = 140;

const LEVELS = { notice: 'notice', warning: 'warning', error: 'failure' } as const;

interface ApiAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: (typeof LEVELS)[Severity];
  title: string;
  message: string;
}

function toApi({
  path,
  line,
  endLine = line,
  severity,
  title,
  message,
}: Annotation): ApiAnnotation {
  return {
    path,
    start_line: line,
    end_line: endLine,
    annotation_level: LEVELS[severity],
    title: clip(title, MAX_TITLE_BYTES),
    message: clip(message, MAX_MESSAGE_BYTES),
  };
}

/** A seal is a run's `external_id`, which only a token with `checks: write` can set. */
export class GitHubChecks implements Checks {
  constructor(
    private readonly check: { name: string; commit: string; runUrl: string },
    private readonly api: Api,
  ) {}

  async list(): Promise<CheckRun[]> {
    const { name, commit } = this.check;
    const { rest } = await this.api.client(PERMISSION);
    const query = { ref: commit, check_name: name, filter: 'all' as const, per_page: PAGE_SIZE };
    const { data } = await rest.checks.listForRef({ ...this.api.repo, ...query });
    return data.check_runs
      .sort((a, b) => b.id - a.id)
      .map((run) => ({
        id: run.id,
        conclusion: run.conclusion ?? undefined,
        seal: run.external_id ?? undefined,
      }));
  }

  async create(result?: CheckResult): Promise<number> {
    const { name, commit: head_sha, runUrl: details_url } = this.check;
    // Until it is sealed, this tells a retry that the run is there already.
    const external_id = randomUUID();
    const { rest } = await this.api.client(PERMISSION, async () => {
      const runs = await this.list();
      return runs.find(({ seal }) => seal === external_id);
    });
    const state = result
      ? { status: 'completed' as const, conclusion: result.conclusion, output: result.text }
      : { status: 'in_progress' as const };
    const fields = { name, head_sha, details_url, external_id, ...state };
    return (await rest.checks.create({ ...this.api.repo, ...fields })).data.id;
  }

  async complete(
    id: number,
    { conclusion, text, annotations: all = [] }: CheckResult,
  ): Promise<void> {
    const run = { ...this.api.repo, check_run_id: id };
    for (let start = 0; start === 0 || start < all.length; start += ANNOTATIONS_PER_REQUEST) {
      const annotations = all.slice(start, start + ANNOTATIONS_PER_REQUEST).map(toApi);
      const total = start + annotations.length;
      const { rest } = await this.api.client(PERMISSION, () => this.#findIfAnnotated(id, total));
      // The first request completes the check, so it is closed even if time runs out after that.
      const state = start === 0 ? { status: 'completed' as const, conclusion } : {};
      await rest.checks.update({ ...run, ...state, output: text && { ...text, annotations } });
    }
  }

  async seal(id: number, digest: string): Promise<void> {
    const { rest } = await this.api.client(PERMISSION);
    await rest.checks.update({ ...this.api.repo, check_run_id: id, external_id: digest });
  }

  async setGate(state: GateState, text: string): Promise<void> {
    const { name, commit: sha, runUrl: target_url } = this.check;
    const description = clip(text.replace(/[^ -~]/g, '').trim(), MAX_DESCRIPTION_BYTES);
    const { rest } = await this.api.client('statuses: write');
    const status = { context: `${name} / gate`, state, description, target_url };
    await rest.repos.createCommitStatus({ ...this.api.repo, sha, ...status });
  }

  /** GitHub appends annotations, so a request that is repeated would show them twice. */
  async #findIfAnnotated(id: number, total: number): Promise<object | undefined> {
    const { rest } = await this.api.client(PERMISSION);
    const { data } = await rest.checks.get({ ...this.api.repo, check_run_id: id });
    return data.status === 'completed' && data.output.annotations_count >= total ? data : undefined;
  }
}
