import { parseInputs } from '../../src/config/inputs.js';
import { Api } from '../../src/hosts/github/api.js';
import { readEvent } from '../../src/hosts/github/event.js';
import { readLogin } from '../../src/hosts/github/graphql.js';
import { startDeadline } from '../../src/util/deadline.js';
import { jumpingClock } from '../support/clock.js';
import { sendJson, serve } from '../support/serve.js';

/** GitHub answers each query with the next error, and then with data. */
async function queryAfter(...errors: object[]) {
  const { url, close } = await serve(async (_, response) => {
    const error = errors.shift();
    const body = error ? { errors: [error] } : { data: { viewer: { login: 'us' } } };
    sendJson(response, 200, body, error?.type === 'RATE_LIMITED' ? { 'retry-after': '30' } : {});
  });
  const repo = { owner: 'acme', repo: 'project' };
  const deadline = startDeadline(15, jumpingClock());
  const api = new Api({ token: 'token', repo, graphqlUrl: url, deadline }, deadline.work);
  return readLogin(api).finally(close);
}

// Octokit's plugins for retries and throttling go by the same two signs.
test.each([
  { message: 'Something went wrong while executing your query. This may be a timeout.' },
  { type: 'RATE_LIMITED', message: 'API rate limit exceeded for installation ID 1.' },
])('a query is tried again after %j', async (error) => {
  expect(await queryAfter(error)).toBe('us');
});

test.each([
  ['FORBIDDEN', 403],
  ['NOT_FOUND', 404],
  [undefined, 422],
])('an error of the type %s is a %i', async (type, status) => {
  await expect(queryAfter({ type, message: 'No.' })).rejects.toMatchObject({ status });
});

test.each(['1,234', '#1234', ' 1 234 '])(
  '`github_pr_number: %s` is that pull request',
  (number) => {
    const { values } = parseInputs({ github_pr_number: number }, []);
    expect(readEvent(values, {}).about).toMatchObject({ number: 1234 });
  },
);
