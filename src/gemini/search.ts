import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import * as z from 'zod';
import type { SearchEndpoint } from './home.js';
import { SEARCH } from './policy.js';

export type Search = (
  pattern: string,
  glob: string | undefined,
  signal: AbortSignal,
) => Promise<string>;

const TOOL = {
  description: 'Fast search of file contents, ignoring case. Gives path:line:text.',
  inputSchema: {
    pattern: z.string().describe('A regular expression.'),
    include_pattern: z
      .string()
      .optional()
      .describe('Only this folder or glob, such as src/**/*.ts.'),
  },
  annotations: { readOnlyHint: true },
};

/** Serves `search` over MCP on loopback. Confined, the CLI cannot start a fast grep of its own. */
export async function serveSearch(search: Search): Promise<SearchEndpoint & { close(): void }> {
  const token = randomBytes(24).toString('hex');
  const closing = new AbortController();
  const server = createServer((request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`)
      return void response.writeHead(401).end();
    if (request.method !== 'POST') return void response.writeHead(405).end();

    const mcp = new McpServer({ name: SEARCH.server, version: '1' });
    mcp.registerTool(SEARCH.tool, TOOL, async ({ pattern, include_pattern: glob }) => ({
      content: [{ type: 'text', text: await search(pattern, glob, closing.signal) }],
    }));
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    mcp
      .connect(transport)
      .then(() => transport.handleRequest(request, response))
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    token,
    close() {
      closing.abort();
      server.close().closeAllConnections();
    },
  };
}
