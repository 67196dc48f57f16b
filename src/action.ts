import { GitHubHost } from './hosts/github/host.js';
import { run } from './run.js';

export async function main(): Promise<void> {
  await run(new GitHubHost(process.env));
}
