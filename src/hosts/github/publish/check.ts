import { randomUUID } from 'node:crypto';
import { headline, renderPage } from '../../../report/page.js';
import type { Finding, Report } from '../../../report/report.js';
import { clip, KIB } from '../../../util/text.js';
import { GitHubFailure, PAGE_SIZE, type Api } from '../api.js';

// https://docs.github.com/rest/checks/runs#update-a-check-run
const ANNOTATIONS_PER_REQUEST = 50;
const MAX_SUMMARY_BYTES = 65_535;
const MAX_TITLE_BYTES = 255;
const MAX_MESSAGE_BYTES = 60 * KIB;
const PERMISSION = 'checks: write';

const LEVELS = { notice: 'notice', warning: 'warning', error: 'failure' } as const;
const CONCLUSIONS = {
  passed: 'success',
  skipped: 'skipped',
  findings: 'failure',
  violation: 'failure',
  error: 'failure',
} as const;

/** Branch protection lets a pull request be merged on any of these. */
const PASSING = ['success', 'neutral', 'skipped'];

export interface Check {
  api: Api;
  name: string;
  commit: string;
  runUrl: string;
}

interface CheckRun {
  id: number;
  external_id: string | null;
  conclusion: string | null;
}

interface Completion {
  status: 'completed';
  conclusion: (typeof CONCLUSIONS)[keyof typeof CONCLUSIONS] | 'cancelled' | 'action_required';
}

interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: (typeof LEVELS)[keyof typeof LEVELS];
  title: string;
  message: string;
}

function toAnnotation(finding: Finding): Annotation {
  const { path, line, end_line = line, id, severity, title, message } = finding;
  return {
    path,
    start_line: line,
    end_line,
    annotation_level: LEVELS[severity],
    title: clip(id ? `${id}: ${title}` : title, MAX_TITLE_BYTES),
    message: clip(message, MAX_MESSAGE_BYTES),
  };
}

/** The runs of this check on its commit, newest first. */
async function listRuns({ api, name, commit }: Omit<Check, 'runUrl'>): Promise<CheckRun[]> {
  const { rest } = await api.client(PERMISSION);
  const query = { ref: commit, check_name: name, filter: 'all' as const, per_page: PAGE_SIZE };
  const { data } = await rest.checks.listForRef({ ...api.repo, ...query });
  return data.check_runs.sort((a, b) => b.id - a.id);
}

/** Vouches for a ledger. Only a token with `checks: write` can set this field. */
export async function putSeal({ api }: Check, id: number, seal: string): Promise<void> {
  const { rest } = await api.client(PERMISSION);
  await rest.checks.update({ ...api.repo, check_run_id: id, external_id: seal });
}

export async function hasSeal(check: Omit<Check, 'runUrl'>, seal: string): Promise<boolean> {
  try {
    return (await listRuns(check)).some((run) => run.external_id === seal);
  } catch (error) {
    // The token may not read checks, or the commit is gone.
    if (error instanceof GitHubFailure && [403, 404, 422].includes(error.status)) return false;
    throw error;
  }
}

/** GitHub replaces the `details_url` of a workflow's checks, so the text links to the run. */
function textOf(
  { runUrl }: Check,
  report: Report,
  remark = '',
): { title: string; summary: string } {
  const footer = `\n\n${remark}[View the run](${runUrl})`;
  const summary = renderPage(report, MAX_SUMMARY_BYTES - Buffer.byteLength(footer)) + footer;
  return { title: headline(report), summary };
}

async function create(check: Check, state: object): Promise<number> {
  const { api, name, commit: head_sha, runUrl: details_url } = check;
  const external_id = randomUUID();
  const { rest } = await api.client(PERMISSION, async () => {
    const runs = await listRuns(check);
    return runs.find((run) => run.external_id === external_id);
  });
  const fields = { name, head_sha, details_url, external_id, ...state };
  const { data } = await rest.checks.create({ ...api.repo, ...fields });
  return data.id;
}

/** Returns the id of a new check, in progress. */
export function startCheck(check: Check): Promise<number> {
  return create(check, { status: 'in_progress' });
}

/** For a run that was not allowed to review. It leaves any other run's result as it is. */
export async function reportMissingReview(check: Check, report: Report): Promise<void> {
  if ((await listRuns(check)).length > 0) return;
  const output = textOf(check, report, 'This commit has not been reviewed. ');
  await create(check, { status: 'completed', conclusion: 'action_required', output });
}

/** The newest run of a check is the one that counts, so a skip must not cover up a failure. */
async function hasFailedBefore(check: Check, id: number): Promise<boolean> {
  const earlier = (await listRuns(check)).find((run) => run.id !== id && run.conclusion);
  // A review that was missing is no longer missing once there proves to be nothing to review.
  return (
    earlier !== undefined && ![...PASSING, 'action_required'].includes(earlier.conclusion ?? '')
  );
}

/** GitHub appends annotations, so a request that is repeated would show them twice. */
async function findIfAnnotated(api: Api, id: number, total: number): Promise<object | undefined> {
  const { rest } = await api.client(PERMISSION);
  const { data } = await rest.checks.get({ ...api.repo, check_run_id: id });
  return data.status === 'completed' && data.output.annotations_count >= total ? data : undefined;
}

async function sendResult(
  check: Check,
  id: number,
  report: Report,
  completion: Completion,
): Promise<void> {
  const all = (report.findings ?? []).filter(({ resolved }) => resolved).map(toAnnotation);
  const { api } = check;
  const staysRed = report.verdict === 'skipped' && completion.conclusion === 'failure';
  const text = textOf(check, report, staysRed ? 'An earlier run on this commit failed. ' : '');
  for (let start = 0; start === 0 || start < all.length; start += ANNOTATIONS_PER_REQUEST) {
    const annotations = all.slice(start, start + ANNOTATIONS_PER_REQUEST);
    const total = start + annotations.length;
    const { rest } = await api.client(PERMISSION, () => findIfAnnotated(api, id, total));
    // The first request completes the check, so it is closed even if time runs out after that.
    const state = start === 0 ? completion : {};
    const output = { ...text, annotations };
    await rest.checks.update({ ...api.repo, check_run_id: id, ...state, output });
  }
}

async function conclusionOf(
  check: Check,
  id: number,
  { verdict }: Report,
  cancelled: boolean,
): Promise<Completion['conclusion']> {
  if (cancelled && verdict === 'error') return 'cancelled';
  if (verdict !== 'skipped') return CONCLUSIONS[verdict];
  const hasFailed = await hasFailedBefore(check, id).catch(() => true);
  return hasFailed ? 'failure' : 'skipped';
}

export async function completeCheck(
  check: Check,
  id: number,
  report: Report,
  cancelled: boolean,
): Promise<void> {
  const { api } = check;
  const conclusion = await conclusionOf(check, id, report, cancelled);
  const completion: Completion = { status: 'completed', conclusion };
  try {
    await sendResult(check, id, report, completion);
  } catch (error) {
    // GitHub may have refused the text. The check must still end.
    const { rest } = await api.client(PERMISSION);
    await rest.checks.update({ ...api.repo, check_run_id: id, ...completion });
    throw error;
  }
}
