// Runs a query against GitHub's published schema, so one that GitHub would refuse is refused here.
import { readFileSync } from 'node:fs';
import { buildClientSchema, graphql } from 'graphql';
import path from 'node:path';
import { ROOT } from './gemini-cli.js';

const FILE = path.join(ROOT, 'node_modules', '@octokit', 'graphql-schema', 'schema.json');
const FORBIDDEN = 'Resource not accessible by integration';
let schema;

/** An issue that the token may not read is an error beside the data, with a null in its place. */
function closingIssues(state, { first }) {
  const canRead = state.permissions.some((name) => name.startsWith('issues:'));
  const nodes = state.closes.slice(0, first).map(({ from = 'acme/project', ...issue }) => {
    if (!canRead) return new Error(FORBIDDEN);
    return { ...issue, repository: { nameWithOwner: from } };
  });
  return { nodes };
}

/** Resolving a thread needs `contents: write`: https://github.com/github/gh-aw/issues/35726 */
const canResolve = (state) => state.permissions.includes('contents: write');

function reviewThreads(state, { first, after }) {
  const roots = state.reviewComments.filter((comment) => !comment.in_reply_to_id);
  const end = Number(after ?? 0) + Math.min(first, 100);
  const nodes = roots.slice(Number(after ?? 0), end).map(({ id }) => ({
    id: `PRRT_${id}`,
    isResolved: id in state.resolvedBy,
    resolvedBy: id in state.resolvedBy ? { login: state.resolvedBy[id] } : null,
    viewerCanResolve: canResolve(state),
    // The schema's `databaseId` has 32 bits, which real ids have outgrown.
    comments: { nodes: [{ databaseId: id, fullDatabaseId: String(id) }] },
  }));
  return { nodes, pageInfo: { hasNextPage: end < roots.length, endCursor: String(end) } };
}

function resolveReviewThread(state, { input }) {
  if (!canResolve(state)) throw new Error(FORBIDDEN);
  state.resolvedBy[input.threadId.replace('PRRT_', '')] = state.login;
  return {};
}

export async function answerGraphql(state, { query, variables }) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(FILE, 'utf8')));
  const pullRequest = {
    closingIssuesReferences: (args) => closingIssues(state, args),
    reviewThreads: (args) => reviewThreads(state, args),
  };
  const rootValue = {
    resolveReviewThread: (args) => resolveReviewThread(state, args),
    viewer: { login: state.login },
    repository: { nameWithOwner: 'acme/project', pullRequest },
  };
  const { data, errors } = await graphql({
    schema,
    rootValue,
    source: query,
    variableValues: variables,
  });
  const withType = ({ message, path }) => ({
    type: message === FORBIDDEN ? 'FORBIDDEN' : undefined,
    path,
    message,
  });
  return { data, errors: errors?.map(withType) };
}
