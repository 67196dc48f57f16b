import os from 'node:os';
import path from 'node:path';
import { startDeadline } from '../util/deadline.js';
import { withHeartbeat } from '../util/log.js';
import { redactDeep, redactor } from '../util/redact.js';
import { findSecrets } from '../config/secrets.js';
import { readOptions, type Setting } from '../options/options.js';
import type { RawInputs } from '../options/schema.js';
import type { Outcome } from '../pipeline/conclude.js';
import { run } from '../pipeline/run.js';
import { earlyReport } from '../report/report.js';
import { excuseMissingKey } from './access.js';
import { readEvent, type Event } from './event.js';
import { mistypedNames, readInputs } from './inputs.js';
import { actionLog } from './log.js';
import { Session } from './session.js';

const loadFinish = (): Promise<typeof import('./finish.js')> => import('./finish.js');

function settingOf({ target }: Event, raw: RawInputs): Setting {
  return {
    workspace: process.env.GITHUB_WORKSPACE ?? process.cwd(),
    about: target && (target.kind === 'issue' ? 'issue' : 'change'),
    untrustedCheckout: target?.kind === 'pull request' || target?.kind === 'merge group',
    problems: mistypedNames(raw),
  };
}

export async function main(env = process.env): Promise<void> {
  const raw = readInputs(env);
  const event = readEvent(raw, env);
  const secrets = findSecrets(raw, env);
  const redact = redactor(secrets);
  const temp = env.RUNNER_TEMP ?? os.tmpdir();
  const folders = { temp, cache: env.RUNNER_TOOL_CACHE ?? path.join(temp, 'tool-cache') };
  const warnings: string[] = [];
  let debugging = env.RUNNER_DEBUG === '1';
  const log = withHeartbeat(actionLog(redact, warnings, () => debugging));

  let session: Session | undefined;
  let outcome: Outcome;
  try {
    const options = await readOptions(raw, settingOf(event, raw));
    debugging ||= options.inputs.gemini_debug;
    const deadline = startDeadline(options.inputs.timeout_minutes);
    const github = new Session(event, options, deadline, log);
    await github.admit();
    session = github;
    outcome = await run({
      ...{ options, folders, log, redact, signal: deadline.work, endsAt: deadline.workEndsAt },
      gather: (source) => github.gather(source),
      onWaiting: () => void loadFinish(),
    });
  } catch (error) {
    outcome = { report: redactDeep(earlyReport(excuseMissingKey(error, event)), redact) };
  }
  await (await loadFinish()).finish(outcome, { temp, secrets, log, warnings, session });
}
