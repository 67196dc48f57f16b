import * as allTools from '../tools/index.js';
import { serveTools } from '../tools/server.js';
import type { Tool } from '../tools/tool.js';
import type { InstallAgent } from './agent.js';
import { GeminiAgent } from './gemini-agent.js';
import { stopSearchesAbove } from './gemini/home.js';
import { installCli } from './gemini/install/install.js';

const TOOLS: Tool[] = Object.values(allTools);

export const installGemini: InstallAgent = async (setup, signal) => {
  const { cliSource, cache, scratch, log } = setup;
  const cli =
    cliSource.kind === 'installed'
      ? cliSource.cli
      : await installCli(cliSource.version, cache, { scratch, log, signal });

  return async (repository, access) => {
    stopSearchesAbove(repository.folders.root);
    const tools = TOOLS.filter((tool) => tool.isUseful(repository));
    const toolServer = tools.length > 0 ? await serveTools(tools, repository) : undefined;
    return new GeminiAgent({ ...setup, cli, repository, policy: { access, tools }, toolServer });
  };
};
