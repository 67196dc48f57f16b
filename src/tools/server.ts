import type { Repository } from '../repository/repository.js';
import { untilAborted } from '../util/async.js';
import { serveOnLoopback, type LoopbackServer } from '../util/loopback.js';
import { SERVER_NAME, type Tool } from './tool.js';

/** Serves `tools` over MCP, without sessions: each request gets a server of its own. */
export function serveTools(tools: Tool[], repository: Repository): Promise<LoopbackServer> {
  // The SDK is large, so it loads while the CLI starts.
  const sdk = Promise.all([
    import('@modelcontextprotocol/sdk/server/mcp.js'),
    import('@modelcontextprotocol/sdk/server/streamableHttp.js'),
  ]);

  return serveOnLoopback(async (request, response, signal) => {
    if (request.method !== 'POST') {
      response.writeHead(405).end();
      return;
    }
    const [{ McpServer }, { StreamableHTTPServerTransport }] = await sdk;
    const server = new McpServer({ name: SERVER_NAME, version: '1' });
    for (const tool of tools) {
      const { name, description, input: inputSchema } = tool;
      const definition = { description, inputSchema, annotations: { readOnlyHint: true } };
      server.registerTool(name, definition, async (input) => {
        const text = await tool.run(input, repository, signal);
        return { content: [{ type: 'text', text }] };
      });
    }
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    // The SDK never ends a request whose caller has gone, and closing must not wait for that.
    await untilAborted(transport.handleRequest(request, response), signal);
  });
}
