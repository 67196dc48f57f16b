// A run that ends early, or with nothing to post, must still leave nobody waiting.
import { headline, renderLine } from '../../../report/page.js';
import type { Report } from '../../../report/report.js';
import type { Effect } from '../../../tasks/effect.js';
import type { Api } from '../api.js';
import { commitOf, resolveTarget } from '../assignment.js';
import { requestOf } from '../history/history.js';
import { getsCheck, type Step } from '../step.js';
import type { Publisher } from './publisher.js';

export interface Ending {
  step: Step;
  api: Api;
  publisher: Publisher;
  /** Whether the sender may run the action. */
  isAdmitted: () => Promise<boolean>;
}

/** Whoever asked, and may ask, hears why there is no result. */
export async function explainToAsker(report: Report, ending: Ending): Promise<Effect[]> {
  const { step, isAdmitted } = ending;
  const { inputs, route, event } = step;
  const { verdict } = report;
  const isAsked = route && !route.refusal && inputs.comment !== false;
  // Of several checks on one pull request, all but one have no such finding.
  const isOthers = requestOf(event, step) === 'dismiss' && inputs.check_name;
  if (!isAsked || verdict === 'passed' || (verdict === 'skipped' && isOthers)) return [];
  if (!(await isAdmitted())) return [];
  // A violation's reasons quote the model.
  const body = verdict === 'violation' ? headline(report) : renderLine(report);
  return [{ kind: 'reply', body, hasAnswer: false }];
}

/** A required check waits for ever unless a run that never got to open it reports it too. */
export async function checkUnstartedRun(report: Report, ending: Ending): Promise<void> {
  const { step, api, publisher, isAdmitted } = ending;
  const { inputs, task, event, facts } = step;
  const isMeantAsCheck = task.scope === 'commit' || inputs.check_name;
  const isAboutChange = facts.topic === 'change' && !event.isOwnPost;
  // A dismissal that fails says nothing about the commit.
  if (requestOf(event, step) === 'dismiss' || !getsCheck(step, event.target)) return;
  if (!isAboutChange || !(isMeantAsCheck || event.name.startsWith('pull_request'))) return;

  const target = await resolveTarget(event, step, api);
  if (!target) return;
  const commit = commitOf(target, event);
  if ((await isAdmitted()) && report.verdict === 'error') publisher.openCheck(commit);
  else await publisher.reportMissingReview(commit, report);
}
