// Event payloads, built on the examples that GitHub publishes in @octokit/webhooks-examples.
import { createRequire } from 'node:module';

const definitions = createRequire(import.meta.url)('@octokit/webhooks-examples');

const ACTIONS = {
  pull_request: 'synchronize',
  pull_request_review: 'submitted',
  pull_request_review_comment: 'created',
  issue_comment: 'created',
  issues: 'opened',
  workflow_run: 'completed',
};
const REPOSITORY = {
  name: 'project',
  full_name: 'acme/project',
  owner: { login: 'acme' },
  default_branch: 'main',
};

const isObject = (value) => value?.constructor?.name === 'Object';

function merge(base, changes) {
  if (!isObject(base) || !isObject(changes)) return changes;
  const merged = Object.entries(changes).map(([key, value]) => [key, merge(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** A published payload of the event, with `changes` laid over it. */
export function payloadOf(event, changes) {
  const name = event === 'pull_request_target' ? 'pull_request' : event;
  const { examples } = definitions.find((definition) => definition.name === name);
  const example = examples.find(({ action, deleted }) =>
    name in ACTIONS ? action === ACTIONS[name] : !deleted,
  );
  return JSON.parse(JSON.stringify(merge(example, { repository: REPOSITORY, ...changes })));
}
