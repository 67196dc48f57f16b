import path from 'node:path';
import * as allTools from '../tools/index.js';
import { serveTools } from '../tools/server.js';
import type { Tool } from '../tools/tool.js';
import type { InstallAgent } from './agent.js';
import { GeminiAgent } from './gemini-agent.js';
import { authSetting } from './gemini/environment.js';
import { stopSearchesAbove, writeHome } from './gemini/home.js';
import { restoreCompileCache } from './gemini/install/compile-cache.js';
import { installCli } from './gemini/install/install.js';

const TOOLS: Tool[] = Object.values(allTools);

export const installGemini: InstallAgent = async (setup, signal) => {
  const { cliSource, cache, scratch, settings, credentials, log } = setup;
  const cli =
    cliSource.kind === 'installed'
      ? cliSource.cli
      : await installCli(cliSource.version, cache, { scratch, log, signal });

  return async (repository, access) => {
    stopSearchesAbove(repository.folders.root);
    const tools = TOOLS.filter((tool) => tool.isUseful(repository));
    const toolServer = tools.length > 0 ? await serveTools(tools, repository) : undefined;
    const policy = { access, tools };
    const content = { policy, settings, toolServer, auth: authSetting(credentials) };
    const home = writeHome(path.join(scratch, 'home'), content);
    if (cli.compileCache) restoreCompileCache(cli.compileCache, home.compileCache);
    return new GeminiAgent({ ...setup, cli, home, repository, policy, toolServer });
  };
};
