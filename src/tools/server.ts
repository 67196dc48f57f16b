// The few MCP methods that serving tools needs, over HTTP and without sessions. Loading the SDK's
// server would cost every run a tenth of a second, and its only client is Gemini CLI.
// https://modelcontextprotocol.io/specification/2025-06-18/basic/transports#streamable-http
import { json } from 'node:stream/consumers';
import type {
  CallToolResult,
  InitializeResult,
  ListToolsResult,
} from '@modelcontextprotocol/sdk/types.js';
import { untilAborted } from '../util/async.js';
import { messageOf } from '../util/failure.js';
import { serveOnLoopback, type LoopbackServer } from '../util/http.js';
import type { Redact } from '../util/redact.js';
import type { ServedTool } from './tool.js';

const INITIALIZED: InitializeResult = {
  protocolVersion: '2025-06-18',
  capabilities: { tools: {} },
  serverInfo: { name: 'tools', version: '1' },
};
const METHOD_NOT_FOUND = { code: -32601, message: 'Method not found' };

/** A JSON-RPC request, or without an id a notification. */
interface RpcMessage {
  id?: number | string;
  method: string;
  params?: { name?: string; arguments?: Record<string, unknown> };
}

function list(tools: ServedTool[]): ListToolsResult {
  const annotations = { readOnlyHint: true };
  return {
    tools: tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
      annotations,
    })),
  };
}

async function call(
  { params }: RpcMessage,
  tools: ServedTool[],
  signal: AbortSignal,
  redact: Redact,
): Promise<CallToolResult> {
  try {
    const tool = tools.find(({ name }) => name === params?.name);
    if (!tool) throw new Error('There is no such tool.');
    // Closing the server must not wait for a call whose caller has gone.
    const text = await untilAborted(tool.run(params?.arguments ?? {}, signal), signal);
    return { content: [{ type: 'text', text: redact(text) }] };
  } catch (error) {
    return { content: [{ type: 'text', text: redact(messageOf(error)) }], isError: true };
  }
}

async function answer(
  message: RpcMessage,
  tools: ServedTool[],
  signal: AbortSignal,
  redact: Redact,
): Promise<{ result: object } | { error: object }> {
  switch (message.method) {
    case 'initialize':
      return { result: INITIALIZED };
    case 'ping':
      return { result: {} };
    case 'tools/list':
      return { result: list(tools) };
    case 'tools/call':
      return { result: await call(message, tools, signal, redact) };
    default:
      return { error: METHOD_NOT_FOUND };
  }
}

/** Serves `all` at a path for each server's name. */
export function serveTools(all: ServedTool[], redact: Redact): Promise<LoopbackServer> {
  return serveOnLoopback(async (request, response, signal) => {
    // A GET asks for a stream of messages from the server, which has none.
    if (request.method !== 'POST') {
      response.writeHead(405).end();
      return;
    }
    const message = (await json(request)) as RpcMessage;
    if (message.id === undefined) {
      response.writeHead(202).end();
      return;
    }
    const tools = all.filter((tool) => request.url === `/${tool.server}`);
    const reply = {
      jsonrpc: '2.0',
      id: message.id,
      ...(await answer(message, tools, signal, redact)),
    };
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
}
