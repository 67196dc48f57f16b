// A team's remote MCP server, built on the protocol's own SDK.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import * as z from 'zod';
import { serve } from './serve.js';

export const MCP_TOKEN = 'tracker-token-0123456789';

function toolServer(calls) {
  const server = new McpServer({ name: 'tickets', version: '1' });
  for (const name of ['ticket.get', 'get_ticket', 'delete_ticket']) {
    server.registerTool(
      name,
      { description: name, inputSchema: { key: z.string() } },
      ({ key }) => {
        calls.push(`${name} ${key}`);
        if (key === 'missing') throw new Error('No such ticket.');
        return { content: [{ type: 'text', text: `Ticket ${key}, read with ${MCP_TOKEN}` }] };
      },
    );
  }
  return server;
}

/** It speaks the current transport at /mcp, and only the older one at /sse. */
export async function startMcpServer() {
  const calls = [];
  let stream;
  const { server, url } = await serve(async (request, response, bytes) => {
    const body = bytes.length > 0 ? JSON.parse(bytes) : undefined;
    const route = `${request.method} ${request.url.split('?')[0]}`;
    if (request.headers.authorization !== `Bearer ${MCP_TOKEN}`) {
      return response.writeHead(401).end(`Bad credentials: ${request.headers.authorization}`);
    }
    if (route.endsWith(' /moved')) return response.writeHead(307, { location: '/mcp' }).end();
    if (route === 'GET /sse') {
      stream = new SSEServerTransport('/messages', response);
      return toolServer(calls).connect(stream);
    }
    if (route === 'POST /messages') return stream.handlePostMessage(request, response, body);
    if (!route.endsWith(' /mcp')) return response.writeHead(405).end();
    const transport = new StreamableHTTPServerTransport({});
    await toolServer(calls).connect(transport);
    return transport.handleRequest(request, response, body);
  });
  server.unref();
  return { url, calls };
}
