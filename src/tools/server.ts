import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { once, untilAborted } from '../util/async.js';
import { messageOf } from '../util/failure.js';
import { serveOnLoopback, type LoopbackServer } from '../util/loopback.js';
import type { Redact } from '../util/redact.js';
import type { ServedTool } from './tool.js';

export interface ToolServer extends LoopbackServer {
  /** Loads the SDK ahead of the first request, which is best done while the CLI starts. */
  prepare(): void;
}

const loadSdk = once(async () => {
  const [{ Server }, { StreamableHTTPServerTransport }, types] = await Promise.all([
    import('@modelcontextprotocol/sdk/server/index.js'),
    import('@modelcontextprotocol/sdk/server/streamableHttp.js'),
    import('@modelcontextprotocol/sdk/types.js'),
  ]);
  return { Server, StreamableHTTPServerTransport, types };
});

async function call(
  tool: ServedTool | undefined,
  args: Record<string, unknown>,
  signal: AbortSignal,
  redact: Redact,
): Promise<CallToolResult> {
  try {
    if (!tool) throw new Error('There is no such tool.');
    return { content: [{ type: 'text', text: redact(await tool.run(args, signal)) }] };
  } catch (error) {
    return { content: [{ type: 'text', text: redact(messageOf(error)) }], isError: true };
  }
}

/** Serves `all` over MCP, at a path for each server's name. Each request gets a server of its own. */
export async function serveTools(all: ServedTool[], redact: Redact): Promise<ToolServer> {
  const loopback = await serveOnLoopback(async (request, response, signal) => {
    if (request.method !== 'POST') {
      response.writeHead(405).end();
      return;
    }
    const { Server, StreamableHTTPServerTransport, types } = await loadSdk();
    const tools = all.filter((tool) => request.url === `/${tool.server}`);
    const server = new Server({ name: 'tools', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler(types.ListToolsRequestSchema, () => ({
      tools: tools.map(({ name, description, inputSchema }) => {
        return { name, description, inputSchema, annotations: { readOnlyHint: true } };
      }),
    }));
    server.setRequestHandler(types.CallToolRequestSchema, ({ params }) => {
      const tool = tools.find(({ name }) => name === params.name);
      return call(tool, params.arguments ?? {}, signal, redact);
    });
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    // The SDK never ends a request whose caller has gone, and closing must not wait for that.
    await untilAborted(transport.handleRequest(request, response), signal);
  });
  return { ...loopback, prepare: () => void loadSdk() };
}
