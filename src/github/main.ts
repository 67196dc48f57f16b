import os from 'node:os';
import path from 'node:path';
import { setSecret } from '@actions/core';
import { startDeadline } from '../base/deadline.js';
import { reasonsOf } from '../base/failure.js';
import { withHeartbeat, type Log } from '../base/log.js';
import { redactDeep, redactor, SHORTEST_SECRET } from '../base/redact.js';
import { findSecrets } from '../gemini/secrets.js';
import { readOptions, type Setting } from '../options/options.js';
import type { RawInputs } from '../options/schema.js';
import type { Outcome } from '../pipeline/conclude.js';
import { run } from '../pipeline/run.js';
import { earlyReport, withFault } from '../report/report.js';
import { excuseMissingKey } from './access.js';
import { readEvent, type Event } from './event.js';
import { mistypedNames, readInputs } from './inputs.js';
import { actionLog, annotateInLog, announce } from './log.js';
import { Session } from './session.js';

function settingOf({ target }: Event, raw: RawInputs): Setting {
  return {
    workspace: process.env.GITHUB_WORKSPACE ?? process.cwd(),
    about: target && (target.kind === 'issue' ? 'issue' : 'change'),
    untrustedCheckout: target?.kind === 'pull request' || target?.kind === 'merge group',
    problems: mistypedNames(raw),
  };
}

/** A result that later steps cannot get is no success. */
async function deliver(outcome: Outcome, temp: string, log: Log): Promise<Outcome> {
  const { writeOutputs, writeSummary, writeVerdict } = await import('./outputs.js');
  try {
    await writeOutputs(outcome, temp, log);
    return outcome;
  } catch (error) {
    const failed = { report: withFault(outcome.report, reasonsOf(error)) };
    // The same fault may stop these too. The log and the check still tell.
    await writeSummary(failed)
      .then(() => writeVerdict(failed))
      .catch(() => undefined);
    return failed;
  }
}

export async function main(): Promise<void> {
  const { env } = process;
  const raw = readInputs(env);
  const event = readEvent(raw, env);
  const secrets = findSecrets(raw, env);
  secrets.filter(({ length }) => length >= SHORTEST_SECRET).forEach(setSecret);
  const redact = redactor(secrets);
  const temp = env.RUNNER_TEMP ?? os.tmpdir();
  const folders = { temp, cache: env.RUNNER_TOOL_CACHE ?? path.join(temp, 'tool-cache') };
  let debugging = false;
  const log = withHeartbeat(actionLog(redact, () => debugging));

  let session: Session | undefined;
  let outcome: Outcome;
  try {
    const options = await readOptions(raw, settingOf(event, raw));
    debugging = options.inputs.gemini_debug;
    const deadline = startDeadline(options.inputs.timeout_minutes);
    const github = new Session(event, options, deadline, log);
    await github.admit();
    session = github;
    outcome = await run({
      options,
      folders,
      log,
      redact,
      signal: deadline.work,
      gather: github.gather.bind(github),
    });
  } catch (error) {
    outcome = { report: redactDeep(earlyReport(excuseMissingKey(error, event)), redact) };
  }

  const { report } = await deliver(outcome, temp, log);
  if (!(await session?.publish(report))) annotateInLog(report.findings ?? []);
  log.stop();
  announce(report, log);
}
