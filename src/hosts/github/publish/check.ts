import { randomUUID } from 'node:crypto';
import { headline, renderPage } from '../../../report/page.js';
import type { Finding, Report } from '../../../report/report.js';
import { clip, KIB } from '../../../util/text.js';
import type { Api } from '../api.js';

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

interface Completion {
  status: 'completed';
  conclusion: (typeof CONCLUSIONS)[keyof typeof CONCLUSIONS] | 'cancelled';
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
  const { path, line, end_line = line, severity, title, message } = finding;
  return {
    path,
    start_line: line,
    end_line,
    annotation_level: LEVELS[severity],
    title: clip(title, MAX_TITLE_BYTES),
    message: clip(message, MAX_MESSAGE_BYTES),
  };
}

/** Returns the id of a new check, in progress. */
export async function startCheck(
  api: Api,
  name: string,
  head_sha: string,
  details_url: string,
): Promise<number> {
  const external_id = randomUUID();
  const findEarlier = async (): Promise<object | undefined> => {
    const { rest } = await api.client(PERMISSION);
    const query = { ...api.repo, ref: head_sha, check_name: name, filter: 'all' as const };
    const { data } = await rest.checks.listForRef(query);
    return data.check_runs.find((run) => run.external_id === external_id);
  };
  const { rest } = await api.client(PERMISSION, findEarlier);
  const check = { name, head_sha, details_url, external_id, status: 'in_progress' as const };
  const { data } = await rest.checks.create({ ...api.repo, ...check });
  return data.id;
}

/** GitHub appends annotations, so a request that is repeated would show them twice. */
async function findIfAnnotated(api: Api, id: number, total: number): Promise<object | undefined> {
  const { rest } = await api.client(PERMISSION);
  const { data } = await rest.checks.get({ ...api.repo, check_run_id: id });
  return data.status === 'completed' && data.output.annotations_count >= total ? data : undefined;
}

async function sendResult(
  api: Api,
  id: number,
  report: Report,
  completion: Completion,
): Promise<void> {
  const all = (report.findings ?? []).filter(({ resolved }) => resolved).map(toAnnotation);
  const text = { title: headline(report), summary: renderPage(report, MAX_SUMMARY_BYTES) };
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

export async function completeCheck(
  api: Api,
  id: number,
  report: Report,
  cancelled: boolean,
): Promise<void> {
  const wasStopped = cancelled && report.verdict === 'error';
  const conclusion = wasStopped ? 'cancelled' : CONCLUSIONS[report.verdict];
  const completion: Completion = { status: 'completed', conclusion };
  try {
    await sendResult(api, id, report, completion);
  } catch (error) {
    // GitHub may have refused the text. The check must still end.
    const { rest } = await api.client(PERMISSION);
    await rest.checks.update({ ...api.repo, check_run_id: id, ...completion });
    throw error;
  }
}
