// Real changes: the difference between two published versions of a package.
import { cpSync } from 'node:fs';
import { commit, git, repository } from '../../__tests__/support/files.js';
import { publishedPackage } from '../../__tests__/support/gemini-cli.js';
import { pullRequest } from '../../__tests__/support/pull-request.js';

export const CHANGES = [
  ['express', '4.18.2', '4.21.0'],
  ['semver', '7.5.4', '7.6.3'],
  ['commander', '11.0.0', '12.1.0'],
  ['ws', '8.13.0', '8.18.0'],
  ['koa', '2.14.0', '2.15.3'],
  ['fastify', '4.26.0', '4.28.1'],
  ['undici', '6.10.0', '6.19.8'],
  ['eslint', '8.50.0', '8.57.0'],
  ['node-gyp', '10.0.0', '10.2.0'],
  ['node-addon-api', '7.0.0', '8.1.0'],
  ['nan', '2.17.0', '2.20.0'],
  ['pino', '8.15.0', '9.3.2'],
  ['qs', '6.11.0', '6.13.0'],
  ['chalk', '5.0.0', '5.3.0'],
  ['postcss', '8.4.31', '8.4.47'],
  ['body-parser', '1.19.0', '1.20.3'],
  ['mocha', '10.2.0', '10.7.3'],
  ['axios', '0.21.1', '0.21.4'],
  ['winston', '3.10.0', '3.14.2'],
  ['jsonwebtoken', '8.5.1', '9.0.2'],
  ['nodemailer', '6.9.1', '6.9.15'],
  ['sharp', '0.33.0', '0.33.5'],
  ['bulma', '0.9.3', '0.9.4'],
  ['execa', '7.2.0', '8.0.1'],
];

function commitVersion(origin, name, version) {
  git(origin, 'rm', '-r', '--quiet', '.');
  cpSync(publishedPackage(name, version).folder, origin, { recursive: true });
  return commit(origin, {});
}

export function pullRequestOf([name, from, to]) {
  const origin = repository();
  commitVersion(origin, name, from);
  return pullRequest({ origin, head: () => commitVersion(origin, name, to) });
}

function readHunk(path, text) {
  const [header, ...rows] = text.split('\n');
  const first = parseInt(header.split('+')[1]);
  const newSide = rows.filter((row) => /^[ +]/.test(row));
  const added = newSide.flatMap((row, index) =>
    row[0] === '+' ? { line: first + index, text: row.slice(1) } : [],
  );
  return { path, first, added, removed: rows.filter((row) => row[0] === '-') };
}

/** The hunks by git's own account. This shares no code with the product. */
export function hunksOf({ origin, pull }) {
  const diff = git(origin, 'diff', '--find-renames', pull.base.sha, pull.head.sha);
  const sections = `\n${diff}`.split('\ndiff --git ').slice(1);
  return sections.flatMap((section) => {
    const [header, ...hunks] = section.split('\n@@ ');
    return hunks.map((text) => readHunk(/ b\/(.*)/.exec(header)[1], text));
  });
}
