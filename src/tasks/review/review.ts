// The review task. `examine/` asks the model, `anchor/` puts each finding on its lines, `ledger/`
// follows a pull request from push to push, and `publish/` shows the result.
import { choice } from '../../config/values.js';
import type { TaskResult } from '../../report/outcome.js';
import { SEVERITIES } from '../../report/verdict.js';
import { settle } from '../../util/async.js';
import type { Task, TaskContext } from '../task.js';
import { Anchors } from './anchor/anchor.js';
import { examine } from './examine/examine.js';
import { stands } from './finding.js';
import { follow, mayFix, relocate, restate } from './ledger/follow.js';
import { readEarlierReviews, type EarlierReviews } from './ledger/read.js';
import { present } from './present.js';
import { listFindings } from './publish/print.js';
import { annotate, publish } from './publish/publish.js';
import type { Review, ReviewInput, ReviewResult } from './result.js';
import { requireReviewable } from './unread.js';

const STYLE_GUIDE = '.gemini/styleguide.md';

type ReviewContext = TaskContext<ReviewInput, EarlierReviews>;

async function withStyleGuide(context: ReviewContext): Promise<ReviewContext> {
  const text = await context.repository.rules.readFile(STYLE_GUIDE);
  return text ? { ...context, rules: [...context.rules, { path: STYLE_GUIDE, text }] } : context;
}

/** A review with no ledger to keep. `problem` is why a pull request's could not be read. */
async function reviewOnce(
  context: ReviewContext,
  anchors: Anchors,
  problem?: string,
): Promise<Review> {
  const examined = await examine(context, anchors, { earlier: [] });
  // Without the earlier findings, an inline comment could be a repeat.
  const untracked = problem ? { id: undefined, inDiff: undefined } : { id: undefined };
  const findings = examined.findings.map((finding) => ({ ...finding, ...untracked }));
  // Findings that could not be read may still stand, so the review cannot vouch for the change.
  const cutShort = [examined.cutShort, problem].filter(Boolean).join(' ') || undefined;
  return { ...examined, findings, cutShort };
}

async function run(given: ReviewContext): Promise<TaskResult<ReviewResult>> {
  const { repository, known: earlier, job, input } = given;
  const anchors = new Anchors(repository);
  if (earlier && job.command?.restates) {
    return present(await restate(earlier, repository, anchors), input);
  }

  const { change } = repository;
  if (change && !mayFix(change.files, earlier?.ledger)) requireReviewable(change);
  const context = await withStyleGuide(given);
  const hasLedger = earlier && !earlier.problem;
  const review = hasLedger
    ? follow(context, earlier, anchors)
    : reviewOnce(context, anchors, earlier?.problem);
  return present(await review, input);
}

async function standing({
  known: earlier,
  repository,
}: ReviewContext): Promise<Partial<ReviewResult>> {
  if (!earlier || repository.change?.files.length === 0) return {};
  // If the run was stopped before their files could be read, they keep the lines that they had.
  const moved = await settle(relocate(earlier.ledger, new Anchors(repository)));
  const findings = (moved.value ?? earlier.ledger.findings).filter(stands);
  return findings.length > 0
    ? { findings: findings.map((one) => ({ ...one, state: 'open' })) }
    : {};
}

export const review: Task<ReviewInput, ReviewResult, EarlierReviews> = {
  name: 'review',
  access: 'read',
  worksOn: ['change', 'prompt'],
  isDefaultFor: 'change',
  judgesCommit: true,
  isGate: ({ fail_on }) => fail_on !== 'never',
  inputs: {
    effort: choice(['standard', 'thorough'])
      .prefault('standard')
      .describe('thorough adds passes to a review'),
    fail_on: choice(['never', ...SEVERITIES])
      .prefault('never')
      .describe('the least severity that fails a review'),
  },
  commands: [{ name: 'review' }, { name: 'dismiss', restates: true }],
  files: {
    sarif_file: { description: "save a review's findings as SARIF", name: 'findings.sarif' },
    code_quality_file: { description: "save a review's findings as GitLab's Code Quality report" },
  },
  read: readEarlierReviews,
  run,
  standing,
  print: listFindings,
  annotate,
  publish,
};
