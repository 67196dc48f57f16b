// Posts a run's result. A run that ends early, or with nothing to post, must still leave nobody waiting.
import { Ignored } from '../config/choose-task.js';
import { Check, reportMissingReview } from '../forge/check.js';
import type { Forge, Trigger } from '../forge/forge.js';
import { Publisher, type Published } from '../forge/publisher.js';
import type { Presentation } from '../report/page.js';
import { settle } from '../util/async.js';
import { messageOf } from '../util/failure.js';
import { admit, checkOptions, getsCheck, type Scene } from './begin.js';
import type { Host } from './host.js';

/** A required check waits for ever unless a run that never got to open it reports it too. */
async function checkUnstartedRun(
  host: Host,
  forge: Forge,
  trigger: Trigger,
  presentation: Presentation,
  isAdmitted: boolean,
): Promise<Check | undefined> {
  const { job, deadline } = host;
  const isMeantAsCheck = job.task.judgesCommit || job.inputs.check_name || trigger.isOfPullRequest;
  if (!isMeantAsCheck || job.occasion.topic !== 'change' || job.command?.restates) return undefined;
  if (!getsCheck(job, true)) return undefined;

  const target = await host.locate(deadline.publish);
  if (!target.isChange) return undefined;
  const checks = forge.checks(job.checkName, target.commit);
  const options = checkOptions(job, trigger);
  if (isAdmitted && presentation.report.verdict === 'error') return Check.open(checks, options);
  await reportMissingReview(checks, presentation, options);
  return undefined;
}

/** `scene` is undefined when the run never began. */
export async function publish(
  host: Host,
  scene: Scene | undefined,
  presentation: Presentation,
): Promise<Published> {
  const { job, connect, deadline, log } = host;
  const { trigger } = job.occasion;
  const { report } = presentation;
  if (!connect || !trigger || job.setup instanceof Ignored) {
    return { isInCheck: false, failures: [] };
  }

  const forge = connect('write', deadline.publish);
  const isAdmitted = scene !== undefined || !(await settle(admit(job, trigger, forge))).error;
  let check = scene?.check;
  if (!scene) {
    // Often the token cannot write, as on a fork, and the step has said what matters already.
    const late = await settle(checkUnstartedRun(host, forge, trigger, presentation, isAdmitted));
    if (late.error) log.debug(messageOf(late.error));
    check = late.value;
  }

  const destination = {
    forge,
    checkName: job.checkName,
    task: job.task.name,
    runUrl: trigger.runUrl,
    item: scene?.target.item ?? trigger.item,
    commit: scene?.commit,
    check,
    asker: isAdmitted && job.request !== undefined ? trigger.post : undefined,
    wantsComment: job.inputs.comment,
  };
  const publisher = new Publisher(destination, presentation, deadline, log);
  publisher.startCompletingCheck();
  const isSkipped = report.verdict === 'skipped';
  // Of several checks on one pull request, all but one have nothing to restate.
  const isForAnotherCheck = isSkipped && job.command?.restates && job.inputs.check_name;
  // A cancelled run has usually made way for a newer one.
  if (!deadline.cancelled() && !isForAnotherCheck) {
    const hasRun = scene && !isSkipped;
    await publisher.orWarn(() =>
      hasRun ? job.task.publish(report, publisher, job) : publisher.explain(),
    );
  }
  await scene?.reaction;
  return publisher.finish();
}
