import path from 'node:path';
import { UntrustedText } from '../prompt/untrusted.js';
import * as allTools from '../tools/index.js';
import { connectRemote } from '../tools/remote.js';
import { serveTools } from '../tools/server.js';
import { bindTools, type ServedTool, type Tool } from '../tools/tool.js';
import type { InstallAgent, Sources } from './agent.js';
import { GeminiAgent } from './gemini-agent.js';
import { authSetting } from './gemini/environment.js';
import { makeHome, stopSearchesAbove, writeHome } from './gemini/home.js';
import { findCompileCache, restoreCompileCache } from './gemini/install/compile-cache.js';
import { installCli } from './gemini/install/install.js';
import { startCli } from './gemini/launch.js';
import type { AgentSetup } from './options.js';

const TOOLS: Tool[] = Object.values(allTools);

async function gatherTools(sources: Sources, setup: AgentSetup): Promise<ServedTool[]> {
  const { remoteServers, credentials, redact, deadline, scratch } = setup;
  const untrusted = new UntrustedText(sources.repository);
  const signals = { signal: deadline.work, closing: scratch.signal };
  const options = { untrusted, proxy: credentials.proxy, redact, ...signals };
  const remote = await Promise.all(remoteServers.map((server) => connectRemote(server, options)));
  return [...bindTools(TOOLS, { ...sources, untrusted }), ...remote.flat()];
}

export const installGemini: InstallAgent = async (setup, signal) => {
  const { access, cliSource, cache, scratch, settings, credentials, log } = setup;
  const cli =
    cliSource.kind === 'installed'
      ? cliSource.cli
      : await installCli(cliSource.version, cache, { scratch: scratch.dir, log, signal });
  const home = makeHome(path.join(scratch.dir, 'home'));
  const compileCache = cli.cachedFolder && findCompileCache(cli.cachedFolder, access);
  if (compileCache) restoreCompileCache(compileCache, home.compileCache);
  const installed = { ...setup, cli, home, compileCache };
  // A patch's write permission must name the snapshot's folder, which is not chosen yet.
  const waiting = access === 'read' ? [await startCli({ ...installed, approvalMode: 'plan' })] : [];

  return async (sources) => {
    const { repository } = sources;
    stopSearchesAbove(repository.folders.root);
    const tools = await gatherTools(sources, setup);
    const toolServer = tools.length > 0 ? await serveTools(tools, setup.redact) : undefined;
    const policy = { access, tools };
    writeHome(home, { policy, settings, toolServer, auth: authSetting(credentials) });
    return new GeminiAgent({ ...installed, repository, policy, toolServer, waiting });
  };
};
