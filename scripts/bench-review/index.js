// npm run bench:review [-- changes lockfile life]. Method and results: docs/performance.md.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { git, numberedLines, removeTempFolders } from '../../__tests__/support/files.js';
import { ROOT } from '../../__tests__/support/gemini-cli.js';
import { pullRequest, reviewOf } from '../../__tests__/support/pull-request.js';
import { firstRelease } from '../../__tests__/support/release.js';
import { runAction } from '../../__tests__/support/run.js';
import { CHANGES, hunksOf, pullRequestOf } from './changes.js';
import { seedFindings } from './findings.js';
import { bytesOverLife } from './life.js';

const FINDINGS_PER_CHANGE = 50;
const SEED = Number(process.env.SEED ?? 2027);
/** The files in these changes that are minified, compiled or vendored. */
const BUILT = /\.min\.(js|css)$|\.map$|-wasm\.js$|\/vendor\//;

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

const trimEnds = (text) => text.replace(/[ \t]+$/gm, '');

function expectThat(condition, what) {
  if (condition) return;
  console.log(`Missed: ${what}`);
  process.exitCode = 1;
}

/** The rows of the diff that the model got, by file. */
function rowsSent(requests) {
  const rows = new Map();
  const sections = requests.flatMap(({ texts }) => texts.join('').split(/^(?=--- \S+\n\+\+\+ )/m));
  for (const section of sections) {
    const [, before, after] = /^--- (\S+)\n\+\+\+ (\S+)/.exec(section) ?? [];
    const file = (after === '/dev/null' ? before : after)?.slice(2);
    rows.set(file, new Set([...(rows.get(file) ?? []), ...section.split('\n')]));
  }
  return rows;
}

function wasSent({ path: file, added, removed }, rows) {
  const wanted = [...added.map(({ line, text }) => `${line} +${text}`), ...removed];
  return wanted.every((text) => rows.get(file)?.has(text));
}

function score(seeded, findings) {
  const counts = { right: 0, twins: 0, twinsRight: 0, oneClick: 0, wrongClick: 0 };
  for (const found of findings) {
    const { right, told, hasTwin } = seeded[found.title];
    const isPlaced = found.line === right.line && (found.end_line ?? found.line) === right.endLine;
    const isRight = isPlaced && found.path === right.path;
    const isWrongClick =
      found.exactSuggestion && !(isRight && trimEnds(found.suggestion) === trimEnds(right.text));
    if (isRight) counts.right++;
    if (hasTwin) counts.twins++;
    if (hasTwin && isRight) counts.twinsRight++;
    if (found.exactSuggestion) counts.oneClick++;
    if (isWrongClick) counts.wrongClick++;
    if (process.env.VERBOSE && (isWrongClick || !isRight)) console.log({ right, told, found });
  }
  return counts;
}

async function measureChange(change, index) {
  const pull = await pullRequestOf(change);
  const {
    origin,
    pull: { head },
  } = pull.github;
  const hunks = hunksOf(pull.github).filter((hunk) => !BUILT.test(hunk.path));
  git(origin, 'checkout', '--quiet', head.sha);
  const linesOf = (file) => readFileSync(path.join(origin, file), 'utf8').split(/\r?\n/);
  const seeded = seedFindings(hunks, linesOf, FINDINGS_PER_CHANGE, SEED + index);

  const script = [reviewOf(...seeded.map(({ told }) => told)), reviewOf()];
  const { model, report } = await runAction({ ...pull, script });
  expectThat(pull.github.rejected.length === 0, `GitHub refused: ${pull.github.rejected}`);
  const rows = rowsSent(model.requests);
  const missing = hunks.filter((hunk) => !wasSent(hunk, rows));
  for (const hunk of missing) expectThat(false, `the hunk at ${hunk.path}:${hunk.first}`);
  return {
    groups: model.requests.length,
    hunks: hunks.length,
    sent: hunks.length - missing.length,
    findings: seeded.length,
    ...score(seeded, report.findings),
  };
}

const cases = {
  async changes() {
    const total = {};
    for (const [index, change] of CHANGES.entries()) {
      const counts = await measureChange(change, index);
      if (index === 0) row('change', ...Object.keys(counts));
      row(change.join(' '), ...Object.values(counts));
      for (const [name, value] of Object.entries(counts)) total[name] = (total[name] ?? 0) + value;
      removeTempFolders();
    }
    row('total', ...Object.values(total));
    expectThat(total.right / total.findings >= 0.99, '99% of the findings on the right lines');
    expectThat(total.wrongClick === 0, 'no wrong one-click suggestion');
  },

  async life() {
    const totals = [];
    for (const [label, action] of [['Release 1.0.0', firstRelease()], ['Now']]) {
      const sizes = await bytesOverLife(action);
      totals.push(sizes.reduce((sum, size) => sum + size));
      row(label, ...sizes, `${totals.at(-1)} B`);
    }
    const share = totals[1] / totals[0];
    row('Share', `${(share * 100).toFixed(1)}%`);
    expectThat(share <= 1 / 3, 'a third of the request bytes');
  },

  async lockfile() {
    const lockfile = readFileSync(path.join(ROOT, 'package-lock.json'));
    const head = {
      'package-lock.json': lockfile,
      'src/app.js': numberedLines(60).replace('line 20', 'changed 20'),
    };
    const sizes = [];
    for (const action of [firstRelease(), undefined]) {
      const pull = await pullRequest({ head });
      const { model } = await runAction({ ...pull, action, script: [reviewOf()] });
      sizes.push(model.requests[0].size);
    }
    const ratio = sizes[0] / sizes[1];
    row(
      `A lockfile of ${lockfile.length} B`,
      `${sizes[0]} B`,
      `${sizes[1]} B`,
      `${ratio.toFixed(1)}x`,
    );
    expectThat(ratio >= 20, 'a request that is 20 times smaller');
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(cases)) {
  await cases[name]();
  removeTempFolders();
}
