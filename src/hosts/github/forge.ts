import type { Connect, Forge } from '../../forge/forge.js';
import { Api, unlessGone, type Connection } from './api.js';
import { GitHubChecks } from './checks.js';
import { GitHubDiscussion } from './discussion.js';
import { readLogin } from './graphql.js';
import { GitHubIssues } from './issues.js';

/** Gives the forge for requests that `signal` stops. All of them share what has been learnt of people. */
export function connector(connection: Connection, runUrl: string): Connect {
  // Only answers are kept, so that publishing gets a try of its own after a failure.
  let login: string | undefined;
  const writers = new Map<string, boolean>();

  return (level, signal) => {
    const api = new Api(connection, signal);
    const forge: Forge = {
      async login() {
        login ??= await readLogin(api);
        return login;
      },
      async canWrite(name) {
        const canWrite = writers.get(name) ?? (await readCanWrite(name, api));
        writers.set(name, canWrite);
        return canWrite;
      },
      discussion: (item) => new GitHubDiscussion(item, api, level, () => forge.login()),
      checks: (name, commit) => new GitHubChecks({ name, commit, runUrl }, api),
      issues: new GitHubIssues(api),
    };
    return forge;
  };
}

async function readCanWrite(username: string, api: Api): Promise<boolean> {
  const { rest } = await api.client('contents: read');
  const request = rest.repos.getCollaboratorPermissionLevel({ ...api.repo, username });
  const permission = (await unlessGone(request))?.data.permission;
  // GitHub reports `maintain` as `write` here, and `triage` as `read`.
  return permission === 'admin' || permission === 'write';
}
