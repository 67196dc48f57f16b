// A workflow's run that has ended, with its jobs and their logs.
import { Readable } from 'node:stream';
import { payloadOf } from './events.js';
import { pullRequest } from './pull-request.js';
import { serve } from './serve.js';

const stamped = (lines) => lines.map((line) => `2027-01-02T09:17:41.4218950Z ${line}\n`).join('');

/** One step as the runner logs it: the script in a folded group, the output, and perhaps the failure. */
export function step(script, output, { fails = false } = {}) {
  const header = [
    `##[group]Run ${script}`,
    `\x1b[36;1m${script}\x1b[0m`,
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
  ];
  const end = fails ? ['##[error]Process completed with exit code 1.'] : [];
  return stamped([...header, ...output, ...end]);
}

/** A log starts with a byte order mark, and goes on after the failure. */
export const jobLog = (...steps) => [
  `\uFEFF${stamped(["Current runner version: '2.329.0'"])}`,
  ...steps,
  stamped(['Post job cleanup.', '[command]/usr/bin/git version', 'Cleaning up orphan processes']),
];

/** GitHub redirects to a storage host, which has no business with the token. */
async function startStorage(jobs) {
  const tokens = [];
  const storage = await serve((request, response) => {
    tokens.push(request.headers.authorization);
    const { log } = jobs[Number(request.url.slice(1))];
    if (!log) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/plain' });
    return Readable.from(log).pipe(response);
  });
  storage.server.unref();
  return { url: storage.url, tokens };
}

/** `jobs` have a `name`, a `conclusion` and a `log` in pieces. */
export async function workflowRun(
  jobs,
  { fork = false, sender = 'maintainer', branch = 'feature', github } = {},
) {
  const storage = await startStorage(jobs);
  const listed = jobs.map(({ name, conclusion }, id) => {
    const steps = [
      { name: 'Set up job', conclusion: 'success' },
      { name: 'Test', conclusion },
    ];
    return { id, name, conclusion, steps };
  });
  const given = { jobs: listed, storageUrl: storage.url, ...github };
  const pull = await pullRequest({ name: 'workflow_dispatch', fork, github: given });
  const { head } = pull.github.pull;
  const workflow_run = {
    ...{ id: 5, run_attempt: 2, name: 'CI', event: 'pull_request', conclusion: 'failure' },
    ...{ head_sha: head.sha, head_branch: branch, head_repository: head.repo },
    pull_requests: fork ? [] : [{ number: 1 }],
  };
  const payload = payloadOf('workflow_run', { sender: { login: sender }, workflow_run });
  return { ...pull, storage, event: { ...pull.event, name: 'workflow_run', payload } };
}
