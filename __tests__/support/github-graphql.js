// Runs a query against GitHub's published schema, so one that GitHub would refuse is refused here.
import { readFileSync } from 'node:fs';
import { buildClientSchema, graphql } from 'graphql';
import path from 'node:path';
import { ROOT } from './gemini-cli.js';

const FILE = path.join(ROOT, 'node_modules', '@octokit', 'graphql-schema', 'schema.json');
let schema;

/** An issue that the token may not read is an error beside the data, with a null in its place. */
function closingIssues(state, { first }) {
  const canRead = state.permissions.some((name) => name.startsWith('issues:'));
  const nodes = state.closes.slice(0, first).map(({ from = 'acme/project', ...issue }) => {
    if (!canRead) return new Error('Resource not accessible by integration');
    return { ...issue, repository: { nameWithOwner: from } };
  });
  return { nodes };
}

export function answerGraphql(state, { query, variables }) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(FILE, 'utf8')));
  const pullRequest = { closingIssuesReferences: (args) => closingIssues(state, args) };
  const rootValue = {
    viewer: { login: state.login },
    repository: { nameWithOwner: 'acme/project', pullRequest },
  };
  return graphql({ schema, rootValue, source: query, variableValues: variables });
}
