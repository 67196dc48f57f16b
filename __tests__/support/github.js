// A stand-in for GitHub Enterprise Server: the REST routes that the action uses, with GitHub's
// limits and 422 rules, and git over HTTP.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { git } from './files.js';
import { answerGraphql } from './github-graphql.js';
import { issueRoutes } from './github-issues.js';
import {
  checkProblem,
  commentProblem,
  diffHunkOf,
  lineNow,
  pullFiles,
  reviewProblem,
  statusProblem,
} from './github-rules.js';
import { sendJson, serve } from './serve.js';

export const BOT = 'github-actions[bot]';
const ALL = [
  'contents: read',
  'checks: write',
  'statuses: write',
  'pull-requests: write',
  'issues: write',
  'actions: read',
];
const NOT_FOUND = { status: 404, message: 'Not Found' };

/** GitHub's times are whole seconds. */
export const timestamp = () => new Date().toISOString().replace(/\.\d+/, '');

/** The commits come oldest first, with the merges among them, and a page at a time. */
function compare(origin, base, head, query) {
  try {
    const log = git(origin, 'log', '-z', '--reverse', '--format=%H %P%n%B', `${base}..${head}`);
    const entries = log.split('\0').filter(Boolean);
    const commits = entries.map((entry) => {
      const [ids, ...lines] = entry.split('\n');
      const [sha, ...parents] = ids.split(' ');
      const message = lines.join('\n').trim();
      return { sha, parents: parents.map((parent) => ({ sha: parent })), commit: { message } };
    });
    return {
      merge_base_commit: { sha: git(origin, 'merge-base', base, head) },
      total_commits: commits.length,
      commits: commits.slice(0, Number(query.get('per_page') ?? 250)),
    };
  } catch {
    return { status: 404, message: `No common ancestor between ${base} and ${head}.` };
  }
}

/** Why GitHub refuses a request whatever the job's `permissions` say. */
function refusal(state, method, route) {
  if (state.personalToken && method !== 'GET' && route.startsWith('check-runs')) {
    return 'You must authenticate via a GitHub App.';
  }
  const isLocked = state.locked && method === 'POST' && /comments|reviews/.test(route);
  return isLocked && 'Unable to create comment because issue is locked.';
}

function serveGit(origin, request, response, body) {
  const { pathname, search } = new URL(request.url, 'http://localhost');
  const backend = spawn('git', ['-c', 'uploadpack.allowAnySHA1InWant=true', 'http-backend'], {
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: path.join(origin, '.git'),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: pathname.split('.git')[1],
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  backend.stdin.on('error', () => undefined).end(body);
  const chunks = [];
  backend.stdout
    .on('data', (chunk) => chunks.push(chunk))
    .on('end', () => {
      const output = Buffer.concat(chunks);
      const end = output.indexOf('\r\n\r\n');
      const type =
        /Content-Type: (\S+)/.exec(output.toString('latin1', 0, end))?.[1] ?? 'text/plain';
      response.writeHead(200, { 'content-type': type }).end(output.subarray(end + 4));
    });
}

function routesOf(state) {
  let lastId = 3_000_000_000;
  state.nextId = () => ++lastId;
  const post = (fields) => ({
    id: ++lastId,
    user: { login: state.login, type: state.login.endsWith('[bot]') ? 'Bot' : 'User' },
    created_at: timestamp(),
    updated_at: timestamp(),
    html_url: `https://github.com/acme/project/issues/1#issuecomment-${lastId}`,
    ...fields,
  });
  const byId = (items, id) => items.find((item) => item.id === Number(id));
  const thread = state.pull ? 'pull-requests' : 'issues';
  const showCheck = (check) => ({
    ...check,
    output: { ...check.output, annotations_count: check.annotations.length },
  });
  const accept = (problem, act) => (problem ? { status: 422, message: problem } : act());
  const edit = (items, id, comment) =>
    accept(commentProblem(comment), () =>
      byId(items, id)
        ? Object.assign(byId(items, id), comment, { updated_at: timestamp() })
        : NOT_FOUND,
    );
  const remove = (items, id) =>
    byId(items, id) ? items.splice(items.indexOf(byId(items, id)), 1)[0] : NOT_FOUND;

  return [
    [
      'GET',
      /^collaborators\/(.+)\/permission$/,
      'contents: read',
      ([name]) =>
        state.access[name]
          ? { permission: state.access[name] }
          : { status: 404, message: 'Not Found' },
    ],
    [
      'GET',
      /^compare\/(.+)\.\.\.(.+)$/,
      'contents: read',
      ([base, head], _, query) => compare(state.origin, base, head, query),
    ],
    ['GET', /^pulls\/1$/, 'pull-requests: read', () => state.pull],
    ['GET', /^pulls\/1\/files$/, 'pull-requests: read', () => pullFiles(state)],
    ['GET', /^pulls\/1\/reviews$/, 'pull-requests: read', () => state.reviews],
    [
      'GET',
      /^pulls\/1\/comments$/,
      'pull-requests: read',
      () => state.reviewComments.map((comment) => ({ ...comment, line: lineNow(comment, state) })),
    ],
    [
      'PATCH',
      /^pulls\/comments\/(\d+)$/,
      'pull-requests: write',
      ([id], comment) => edit(state.reviewComments, id, comment),
    ],
    [
      'POST',
      /^pulls\/1\/reviews$/,
      'pull-requests: write',
      (_, review) =>
        accept(reviewProblem(review, pullFiles(state)), () => {
          state.reviews.push(post(review));
          const pull_request_review_id = state.reviews.at(-1).id;
          for (const comment of review.comments) {
            const origin = {
              original_line: comment.line,
              original_commit_id: review.commit_id,
              diff_hunk: diffHunkOf(comment, pullFiles(state)),
            };
            state.reviewComments.push(post({ ...comment, ...origin, pull_request_review_id }));
          }
          return state.reviews.at(-1);
        }),
    ],
    [
      'POST',
      /^pulls\/1\/comments\/(\d+)\/replies$/,
      'pull-requests: write',
      ([id], comment) => {
        const parent = byId(state.reviewComments, id);
        if (!parent) return NOT_FOUND;
        const problem = parent.in_reply_to_id && 'Replies to replies are not supported';
        return accept(problem || commentProblem(comment), () => {
          const { path, line } = parent;
          state.reviewComments.push(post({ ...comment, path, line, in_reply_to_id: parent.id }));
          return state.reviewComments.at(-1);
        });
      },
    ],
    [
      'POST',
      /^(issues|pulls)\/comments\/(\d+)\/reactions$/,
      `${thread}: write`,
      ([kind, id], { content }) => {
        const comment = byId(kind === 'issues' ? state.comments : state.reviewComments, id);
        return comment ? Object.assign(comment, { reaction: content }) : NOT_FOUND;
      },
    ],
    [
      'GET',
      /^pulls$/,
      'pull-requests: read',
      (_, __, query) =>
        [state.pull].filter(
          ({ head }) => query.get('head') === `${head.repo.full_name.split('/')[0]}:feature`,
        ),
    ],
    [
      'GET',
      /^actions\/runs\/5\/attempts\/2\/jobs$/,
      'actions: read',
      () => ({ total_count: state.jobs.length, jobs: state.jobs }),
    ],
    [
      'GET',
      /^actions\/jobs\/(\d+)\/logs$/,
      'actions: read',
      ([id]) => ({ status: 302, location: `${state.storageUrl}/${id}` }),
    ],
    ['GET', /^issues\/1\/comments$/, `${thread}: read`, () => state.comments],
    [
      'POST',
      /^issues\/1\/comments$/,
      `${thread}: write`,
      (_, comment) =>
        accept(commentProblem(comment), () => {
          state.comments.push(post(comment));
          return state.comments.at(-1);
        }),
    ],
    [
      'PATCH',
      /^issues\/comments\/(\d+)$/,
      `${thread}: write`,
      ([id], comment) => edit(state.comments, id, comment),
    ],
    [
      'DELETE',
      /^issues\/comments\/(\d+)$/,
      `${thread}: write`,
      ([id]) => remove(state.comments, id),
    ],
    [
      'DELETE',
      /^pulls\/comments\/(\d+)$/,
      'pull-requests: write',
      ([id]) => remove(state.reviewComments, id),
    ],
    [
      'POST',
      /^check-runs$/,
      'checks: write',
      (_, check) =>
        accept(checkProblem(check), () => {
          state.checks.push({ id: ++lastId, annotations: [], history: [check.status], ...check });
          return showCheck(state.checks.at(-1));
        }),
    ],
    [
      'PATCH',
      /^check-runs\/(\d+)$/,
      'checks: write',
      ([id], update) =>
        accept(checkProblem(update), () => {
          const check = Object.assign(byId(state.checks, id), update);
          check.annotations.push(...(update.output?.annotations ?? []));
          if (update.status) check.history.push(update.status);
          return showCheck(check);
        }),
    ],
    ['GET', /^check-runs\/(\d+)$/, 'checks: read', ([id]) => showCheck(byId(state.checks, id))],
    [
      'GET',
      /^commits\/(\w+)\/check-runs$/,
      'checks: read',
      ([sha], _, query) => ({
        check_runs: state.checks.filter(
          ({ head_sha, name }) => head_sha === sha && name === (query.get('check_name') ?? name),
        ),
      }),
    ],
    [
      'POST',
      /^statuses\/(\w+)$/,
      'statuses: write',
      ([sha], status) =>
        accept(statusProblem(status), () => {
          state.statuses.push({ id: ++lastId, sha, ...status });
          return state.statuses.at(-1);
        }),
    ],
    ...issueRoutes(state, post),
  ];
}

async function answer(state, routes, method, url, body) {
  if (url.pathname === state.graphqlPath) return [200, await answerGraphql(state, body)];
  const route = decodeURIComponent(url.pathname).replace('/api/v3/repos/acme/project/', '');
  const [, pattern, needed, handle] =
    routes.find(([verb, regex]) => verb === method && regex.test(route)) ?? [];
  if (!handle) return [404, { message: 'Not Found' }];
  if (![needed, needed.replace('read', 'write')].some((name) => state.permissions.includes(name))) {
    return [403, { message: 'Resource not accessible by integration' }];
  }
  const message = refusal(state, method, route);
  if (message) return [403, { message }];
  const result = handle(pattern.exec(route).slice(1), body, url.searchParams);
  if (result.location) return [result.status, undefined, { location: result.location }];
  if (typeof result.status === 'number') return [result.status, result];
  if (method === 'DELETE') return [204];
  if (!Array.isArray(result)) return [method === 'POST' ? 201 : 200, result];
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  // https://docs.github.com/rest/using-the-rest-api/using-pagination-in-the-rest-api
  const next = new URL(url);
  next.searchParams.set('page', page + 1);
  const headers = result.length > page * size ? { link: `<${next}>; rel="next"` } : {};
  return [200, result.slice((page - 1) * size, page * size), headers];
}

/**
 * `faults` holds `{ match, status, headers, applied, onHang }`, each used once on the first request that it
 * matches. With `applied`, the request takes effect and then fails. `before` is called with
 * each request's method and path, and the request waits for it.
 */
export async function startGitHub(given = {}) {
  const state = {
    ...{
      checks: [],
      statuses: [],
      comments: [],
      reviews: [],
      reviewComments: [],
      requests: [],
      faults: [],
      rejected: [],
      closes: [],
      issues: [],
      labels: [],
      /** Who resolved each thread, by the id of its first comment. */
      resolvedBy: {},
    },
    ...{ permissions: ALL, login: BOT, access: { maintainer: 'write', visitor: 'read' } },
    graphqlPath: '/api/graphql',
    ...given,
  };
  const routes = routesOf(state);
  const server = await serve(async (request, response, bytes) => {
    const url = new URL(request.url, server.url);
    const line = `${request.method} ${url.pathname}`;
    state.requests.push(line);
    await state.before?.(line);
    const index = state.faults.findIndex(({ match }) => match.test(line));
    const [fault] = index < 0 ? [] : state.faults.splice(index, 1);
    const fail = () =>
      fault.status
        ? sendJson(response, fault.status, { message: 'Trouble' }, fault.headers)
        : fault.onHang?.();
    if (fault && !fault.applied) return fail();
    if (!request.headers.authorization)
      return sendJson(response, 401, { message: 'Requires authentication' });
    if (url.pathname.includes('.git/')) return serveGit(state.origin, request, response, bytes);

    const [status, value, headers] = await answer(
      state,
      routes,
      request.method,
      url,
      bytes.length > 0 && JSON.parse(bytes),
    );
    if (status === 422) state.rejected.push(value.message);
    return fault ? fail() : sendJson(response, status, value, headers);
  });
  const env = {
    GITHUB_SERVER_URL: server.url,
    GITHUB_API_URL: `${server.url}/api/v3`,
    GITHUB_GRAPHQL_URL: server.url + state.graphqlPath,
  };
  server.server.unref();
  return Object.assign(state, { env, close: server.close });
}
