import { addProxySchemes } from './config/network.js';
import { GitHubHost } from './hosts/github/host.js';
import { run } from './run.js';

export async function main(): Promise<void> {
  addProxySchemes(process.env);
  await run(new GitHubHost(process.env));
}
