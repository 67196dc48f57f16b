// Each goal, beside what it is measured against.
import {
  commit,
  manyFiles,
  numberedLines,
  repository,
  tempFolder,
} from '../../__tests__/support/files.js';
import { call } from '../../__tests__/support/model.js';
import { pullRequest, reviewOf } from '../../__tests__/support/pull-request.js';
import { firstRelease, inOneEvent } from '../../__tests__/support/release.js';
import {
  action,
  answer,
  baseline,
  firstReview,
  median,
  packed,
  probed,
  race,
  ROUNDS,
  row,
  sourceFiles,
  spread,
  warmRunner,
} from './measure.js';

function report(label, theirs, ours, result, goal, isMet) {
  row(label, theirs, ours, result, goal, isMet ? 'met' : 'missed');
}

function reportTimes(label, [theirs, ours], goal) {
  const ratio = median(theirs) / median(ours);
  report(label, spread(theirs), spread(ours), `${ratio.toFixed(2)}x`, `${goal}x`, ratio >= goal);
}

async function search() {
  const searchFor = (pattern) => call('grep_search', { pattern });
  const script = [...['value29999 ', 'value123 ', 'no such text'].map(searchFor), answer];
  const [theirs, ours] = await race(packed(repository(sourceFiles(30_000))), script, false);
  const ratios = theirs.map((ms, round) => ms / ours[round]);
  const result = ratios.map((ratio) => `${ratio.toFixed(2)}x`).join(', ');
  const label = '30,000 files, three searches, cold';
  report(label, spread(theirs), spread(ours), result, '2x in each round', Math.min(...ratios) >= 2);
}

async function inLargeRepository() {
  const origin = repository(manyFiles(100_000));
  commit(origin, { 'src/app.js': numberedLines(60) });
  const pull = await pullRequest({ origin: packed(origin) });
  const script = [inOneEvent(reviewOf())];
  const sides = [];
  for (const build of [firstRelease(), undefined]) {
    const { viaAction } = await warmRunner(build);
    sides.push({ run: firstReview(viaAction, pull, script, { action: build }), times: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, times } of sides) times.push((await probed(run)).firstRequestMs);
  }
  const label = 'A review in 100,000 files, until its first request, against release 1.0.0';
  reportTimes(
    label,
    sides.map(({ times }) => times),
    3,
  );
}

async function speed() {
  const workspace = packed(repository(sourceFiles(500)));
  reportTimes('500 files, cold', await race(workspace, [answer], false), 2.8);
  reportTimes('500 files, warm', await race(workspace, [answer], true), 4.2);
}

async function bytes() {
  const workspace = repository(manyFiles(2000));
  const sizes = [];
  for (const run of [baseline, action]) {
    const { model } = await run(workspace, tempFolder(), [answer]);
    const { systemInstruction, tools } = model.requests.at(-1).body;
    sizes.push(Buffer.byteLength(JSON.stringify([systemInstruction, tools])));
  }
  const ratio = sizes[0] / sizes[1];
  const label = 'Fixed request bytes, with every served tool';
  report(label, ...sizes.map((size) => `${size} B`), `${ratio.toFixed(1)}x`, '6x', ratio >= 6);
}

async function memory() {
  const { viaAction } = await warmRunner();
  const head = manyFiles(400, (index) => numberedLines(17, `file ${index}`));
  const pull = await pullRequest({ origin: packed(repository(manyFiles(100_000))), head });
  const peaks = [];
  for (let round = 0; round < 3; round++) {
    peaks.push((await probed(firstReview(viaAction, pull, [reviewOf()]))).megabytes);
  }
  const peak = Math.max(...peaks);
  const label = 'Our process, with four groups at once in 100,000 files';
  report(label, '', `${peak} MB`, '', 'under 300 MB', peak < 300);
}

export const goals = { search, large: inLargeRepository, speed, bytes, memory };
