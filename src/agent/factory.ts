import path from 'node:path';
import * as allTools from '../tools/index.js';
import { UntrustedText } from '../prompt/untrusted.js';
import { connectRemote } from '../tools/remote.js';
import { serveTools } from '../tools/server.js';
import { bindTools, type ServedTool, type Tool } from '../tools/tool.js';
import type { InstallAgent, Materials } from './agent.js';
import { GeminiAgent } from './gemini-agent.js';
import { authSetting } from './gemini/environment.js';
import { makeHome, stopSearchesAbove, writeHome } from './gemini/home.js';
import { findCompileCache, restoreCompileCache } from './gemini/install/compile-cache.js';
import { installCli } from './gemini/install/install.js';
import { startCli, type StartOptions, type WaitingCli } from './gemini/launch.js';
import type { AgentSetup } from './options.js';

const TOOLS: Tool[] = Object.values(allTools);

export async function gatherTools(materials: Materials, setup: AgentSetup): Promise<ServedTool[]> {
  const { remoteServers, credentials, redact, deadline, scratch } = setup;
  const untrusted = new UntrustedText(materials.repository);
  const signals = { signal: deadline.work, closing: scratch.signal };
  const options = { untrusted, proxy: credentials.proxy, redact, ...signals };
  const remote = await Promise.all(remoteServers.map((server) => connectRemote(server, options)));
  return [...bindTools(TOOLS, { ...materials, untrusted }), ...remote.flat()];
}

export const installGemini: InstallAgent = async (setup, signal) => {
  const { access, cliSource, folders, scratch, settings, credentials, log } = setup;
  const cli =
    cliSource.kind === 'installed'
      ? cliSource.cli
      : await installCli(
          cliSource.version,
          { cache: folders.cache, scratch: scratch.dir },
          { env: process.env, clock: setup.deadline.clock, log, signal },
        );
  const home = makeHome(path.join(scratch.dir, 'home'));
  const compileCache = cli.cachedFolder && findCompileCache(cli.cachedFolder, access);
  if (compileCache) restoreCompileCache(compileCache, home.compileCache);
  const installed = { ...setup, cli, home, compileCache };
  // A patch's write permission must name the snapshot's folder, which is not chosen yet.
  const early = access === 'read' ? [await startCli({ ...installed, approvalMode: 'plan' })] : [];
  const start = async (options: StartOptions): Promise<WaitingCli> =>
    early.pop() ?? startCli(options);

  return async (materials) => {
    const { repository } = materials;
    stopSearchesAbove(repository.folders.root);
    const tools = await gatherTools(materials, setup);
    const toolServer = tools.length > 0 ? await serveTools(tools, setup.redact) : undefined;
    const policy = { access, tools };
    writeHome(home, { policy, settings, toolServer, auth: authSetting(credentials) });
    return new GeminiAgent({ ...installed, repository, policy, toolServer, start });
  };
};
