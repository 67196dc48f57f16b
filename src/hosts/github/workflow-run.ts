// What a `workflow_run` event is about: the run's pull request, and why its jobs failed.
import type { WorkflowRun } from '@octokit/webhooks-types';
import pLimit from 'p-limit';
import type { EndedRun, FailedJob } from '../../prompt/subject.js';
import { settle, withTimeout } from '../../util/async.js';
import { messageOf } from '../../util/failure.js';
import type { Redact } from '../../util/redact.js';
import { code, count } from '../../util/text.js';
import { PAGE_SIZE, type Api } from './api.js';
import type { Pull } from './event.js';
import { failingPart } from './job-log.js';

const PERMISSION = 'actions: read';
const FAILED = ['failure', 'timed_out'];
const MAX_JOBS = 30;
const MAX_DOWNLOADS = 4;
const DOWNLOAD_TIME_LIMIT_MS = 120_000;

/** The payload's `pull_requests` is empty for a fork, so the branch has to tell. */
export async function findPull(
  run: WorkflowRun,
  api: Api,
): Promise<{ number: number; known: Pull } | undefined> {
  // It is null once a fork has been deleted.
  const from = (run.head_repository as WorkflowRun['head_repository'] | null)?.full_name;
  if (!from || !run.head_branch) return undefined;
  const { rest } = await api.client('pull-requests: read');
  const head = `${from.split('/')[0]}:${run.head_branch}`;
  const { data } = await rest.pulls.list({ ...api.repo, head, state: 'open' });
  const own = data.filter((pull) => pull.head.repo?.full_name === from);
  const pull = own.find((one) => one.head.sha === run.head_sha) ?? own[0];
  // The logs are of the run's commit, also when there has been a push since.
  return (
    pull && { number: pull.number, known: { ...pull, head: { ...pull.head, sha: run.head_sha } } }
  );
}

/** GitHub redirects to a file, and `fetch` does not take the token along to another host. */
async function readLog(job_id: number, api: Api): Promise<string> {
  const { rest } = await api.client(PERMISSION, undefined, DOWNLOAD_TIME_LIMIT_MS);
  const request = { parseSuccessResponseBody: false };
  const { data } = await rest.actions.downloadJobLogsForWorkflowRun({
    ...api.repo,
    job_id,
    request,
  });
  // The request's own signal may no longer reach a body that is being read.
  const signal = withTimeout(api.signal, DOWNLOAD_TIME_LIMIT_MS);
  return failingPart((data as ReadableStream).pipeThrough(new TextDecoderStream(), { signal }));
}

async function listFailedJobs(
  run: WorkflowRun,
  api: Api,
): Promise<(Omit<FailedJob, 'log'> & { id: number })[]> {
  const { paginate, rest } = await api.client(PERMISSION);
  const attempt = { run_id: run.id, attempt_number: run.run_attempt, per_page: PAGE_SIZE };
  const jobs = await paginate(rest.actions.listJobsForWorkflowRunAttempt, {
    ...api.repo,
    ...attempt,
  });
  const hasFailed = ({ conclusion }: { conclusion: string | null }): boolean =>
    FAILED.includes(conclusion ?? '');
  return jobs.filter(hasFailed).map(({ id, name, steps = [] }) => {
    return { id, name, failedSteps: steps.filter(hasFailed).map((step) => step.name) };
  });
}

/** The run goes on without a log that GitHub does not give, and says so. */
export async function readRun(
  run: WorkflowRun,
  api: Api,
  redact: Redact,
): Promise<{ run: EndedRun; notes: string[] }> {
  const { value: failed = [], error } = await settle(listFailedJobs(run, api));
  const notes = error ? [`Gemini did not get the logs of the run. ${messageOf(error)}`] : [];
  if (failed.length > MAX_JOBS) {
    notes.push(`Gemini got the logs of ${MAX_JOBS} of the ${count(failed.length, 'failed job')}.`);
  }
  const withLog = async ({ id, ...job }: (typeof failed)[number]): Promise<FailedJob> => {
    const log = await settle(readLog(id, api));
    if (log.error) {
      notes.push(`Gemini did not get the log of ${code(job.name)}. ${messageOf(log.error)}`);
    }
    return { ...job, log: redact(log.value ?? 'The log is not available.') };
  };
  const limit = pLimit(MAX_DOWNLOADS);
  const jobs = await Promise.all(failed.slice(0, MAX_JOBS).map((job) => limit(withLog, job)));
  const { name, conclusion, head_sha: commit } = run;
  return { run: { name, conclusion: conclusion ?? 'none yet', commit, jobs }, notes };
}
