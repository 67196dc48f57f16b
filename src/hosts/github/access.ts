import { Skip } from '../../util/failure.js';
import { code } from '../../util/text.js';
import { NoCredentials } from '../../config/credentials.js';
import { unlessGone, type Api } from './api.js';
import type { Event } from './event.js';

/**
 * Events that only someone with write access can cause. Any other event may come from an outsider,
 * who would spend the model's quota and could steer what it says about a private repository.
 */
const INSIDER_EVENTS = [
  'push',
  'create',
  'delete',
  'release',
  'merge_group',
  'deployment',
  'deployment_status',
  'schedule',
  'workflow_dispatch',
  'repository_dispatch',
];

/** GitHub withholds secrets from these runs, so a missing key is no mistake there. */
export function excuseMissingKey(error: unknown, { name, fromFork, sender }: Event): unknown {
  if (!(error instanceof NoCredentials)) return error;
  if (sender === 'dependabot[bot]') {
    return new Skip(
      'Dependabot runs get no Actions secrets: add the key as a Dependabot secret to run on them.',
    );
  }
  return fromFork && name !== 'pull_request_target'
    ? new Skip(
        "A fork's pull request gets no secrets: a maintainer can start the review with a comment, as in the fork-review.yml example.",
      )
    : error;
}

export async function canWrite(username: string, api: Api): Promise<boolean> {
  const { rest } = await api.client('contents: read');
  const request = rest.repos.getCollaboratorPermissionLevel({ ...api.repo, username });
  const permission = (await unlessGone(request))?.data.permission;
  // GitHub reports `maintain` as `write` here, and `triage` as `read`.
  return permission === 'admin' || permission === 'write';
}

/** Throws a `Skip` unless the sender may start a run. */
export async function admit(event: Event, allowUsers: string[], api: Api): Promise<void> {
  const { name, fromFork, sender } = event;
  if (INSIDER_EVENTS.includes(name) || (name === 'pull_request' && !fromFork)) return;
  if (allowUsers.includes('*') || allowUsers.includes(sender.toLowerCase())) return;
  if (sender && (await canWrite(sender, api))) return;
  throw new Skip(
    `${code(sender)} has no write access to this repository: add the name to \`allow_users\`, or \`*\` for anyone.`,
  );
}
