// Runs a query against GitHub's published schema, so one that GitHub would refuse is refused here.
import { readFileSync } from 'node:fs';
import { buildClientSchema, graphql } from 'graphql';
import path from 'node:path';
import { ROOT } from './gemini-cli.js';

const FILE = path.join(ROOT, 'node_modules', '@octokit', 'graphql-schema', 'schema.json');
let schema;

export function answerGraphql(state, { query, variables }) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(FILE, 'utf8')));
  const rootValue = { viewer: { login: state.login } };
  return graphql({ schema, rootValue, source: query, variableValues: variables });
}
