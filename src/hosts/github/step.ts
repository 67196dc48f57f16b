// What a step has been asked to do, as far as its inputs and its event tell without a request to GitHub.
import { readIntent, type HostFacts, type Intent } from '../../config/config.js';
import type { RawInputs } from '../../config/inputs.js';
import { readEvent, type Event, type Target } from './event.js';
import { mistypedNames, readInputs } from './inputs.js';
import { routeOf, type Route } from './route.js';

export interface Step extends Intent {
  raw: RawInputs;
  event: Event;
  /** Set when a comment decides the task. */
  route?: Route;
  facts: HostFacts;
  checkName: string;
}

export function readStep(env: NodeJS.ProcessEnv): Step {
  const raw = readInputs(env);
  const event = readEvent(raw, env);
  const route = routeOf(event, raw);
  const mayHavePull = event.run && raw.task?.trim().toLowerCase() !== 'triage';
  const kind = event.target?.kind ?? (mayHavePull ? 'pull request' : undefined);
  const facts: HostFacts = {
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    topic: kind && (kind === 'issue' ? 'issue' : 'change'),
    routedTask: route?.task,
    fetchesFiles: kind === 'pull request' || kind === 'merge group',
    reasons: mistypedNames(raw),
  };
  const intent = readIntent(raw, facts);
  const checkName = intent.inputs.check_name ?? `Gemini ${intent.task.name}`;
  return { ...intent, raw, event, route, facts, checkName };
}

/** A reply says nothing about the commit, and a failed build's explanation is no green check. */
export function getsCheck({ inputs, task, route, event }: Step, target?: Target): boolean {
  if (task.scope === 'commit') return true;
  if (route) return false;
  const isOnChange = target !== undefined && target.kind !== 'issue' && !event.run;
  return isOnChange || inputs.check_name !== undefined;
}
