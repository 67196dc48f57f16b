// Passes calls through to a team's own MCP servers, so that the CLI never holds their secrets.
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { CallToolResult, Tool as McpTool } from '@modelcontextprotocol/sdk/types.js';
import type { UntrustedText } from '../prompt/untrusted.js';
import { settle, untilAborted, withTimeout } from '../util/async.js';
import { Failure, messageOf } from '../util/failure.js';
import { createDispatcher } from '../util/http.js';
import type { Redact } from '../util/redact.js';
import { clip, code, MIB, oneLine, someOf } from '../util/text.js';
import { MAX_RESULT_BYTES, type ServedTool } from './tool.js';

const CONNECT_TIME_LIMIT_MS = 30_000;
const CALL_TIME_LIMIT_MS = 120_000;
const MAX_TEXT_BYTES = 8 * MIB;

export interface RemoteServer {
  name: string;
  url: string;
  /** Tried in this order. */
  transports: ('http' | 'sse')[];
  headers: Record<string, string>;
  includeTools: string[];
  timeoutMs?: number;
}

export interface RemoteOptions {
  untrusted: UntrustedText;
  proxy?: string;
  redact: Redact;
  signal: AbortSignal;
  /** Fires when the run is over. */
  closing: AbortSignal;
}

/** Gemini takes fewer characters in a name than MCP does. */
export function servedName(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}

async function connect(server: RemoteServer, { proxy, closing }: RemoteOptions): Promise<Client> {
  const [{ Client }, http, sse, undici, dispatcher] = await Promise.all([
    import('@modelcontextprotocol/sdk/client/index.js'),
    import('@modelcontextprotocol/sdk/client/streamableHttp.js'),
    import('@modelcontextprotocol/sdk/client/sse.js'),
    import('undici'),
    createDispatcher(proxy),
  ]);
  // Closing a client can leave its stream open, which would keep this process from ending.
  closing.throwIfAborted();
  closing.addEventListener('abort', () => void dispatcher.destroy());
  // A redirect could take the headers to another host.
  const fetch = ((url, init) =>
    undici.fetch(url, { ...(init as object), dispatcher, redirect: 'error' })) as FetchLike;
  const options = { fetch, requestInit: { headers: server.headers } };
  const transports = { http: http.StreamableHTTPClientTransport, sse: sse.SSEClientTransport };

  const errors: unknown[] = [];
  for (const kind of server.transports) {
    const client = new Client({ name: 'gemini-plan-guard', version: '1' });
    closing.addEventListener('abort', () => void settle(client.close()));
    const transport = new transports[kind](new URL(server.url), options);
    const { error } = await settle(client.connect(transport));
    if (!error) return client;
    errors.push(error);
  }
  throw errors[0];
}

async function listTools(client: Client): Promise<McpTool[]> {
  const tools: McpTool[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listTools({ cursor });
    tools.push(...page.tools);
    cursor = page.nextCursor;
  } while (cursor);
  return tools;
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const texts = content.map((part) => {
    if (part.type === 'text') return part.text;
    if (part.type === 'resource' && 'text' in part.resource) return part.resource.text;
    return part.type === 'resource_link' ? part.uri : `(${part.type} left out)`;
  });
  return texts.join('\n') || JSON.stringify(structuredContent ?? 'No result.');
}

function passThrough(
  tool: McpTool,
  client: Client,
  server: RemoteServer,
  { untrusted, redact }: RemoteOptions,
): ServedTool {
  const { name, description, inputSchema } = tool;
  const run: ServedTool['run'] = async (args, signal) => {
    const limits = { signal, timeout: server.timeoutMs ?? CALL_TIME_LIMIT_MS };
    const result = await client.callTool({ name, arguments: args }, undefined, limits);
    const text = clip(redact(textOf(result as CallToolResult)), MAX_TEXT_BYTES);
    const marked = untrusted.markOrAttach('result of the tool', text, MAX_RESULT_BYTES);
    if (result.isError) throw new Error(marked);
    return marked;
  };
  return { server: server.name, name: servedName(name), description, inputSchema, run };
}

/** The tools of `includeTools`, and no others. */
export async function connectRemote(
  server: RemoteServer,
  options: RemoteOptions,
): Promise<ServedTool[]> {
  const named = `The MCP server ${code(server.name)} of \`settings\``;
  const open = async (): Promise<[Client, McpTool[]]> => {
    const client = await connect(server, options);
    return [client, await listTools(client)];
  };
  const { value, error } = await settle(
    untilAborted(open(), withTimeout(options.signal, CONNECT_TIME_LIMIT_MS)),
  );
  options.signal.throwIfAborted();
  if (!value) {
    const why = oneLine(options.redact(messageOf((error as Error).cause ?? error)), 200);
    throw new Failure(`${named} could not be used (${why}): check its address and its headers.`);
  }

  const [client, all] = value;
  const names = all.map(({ name }) => name);
  const missing = server.includeTools.filter((name) => !names.includes(name));
  if (missing.length > 0) {
    throw new Failure(
      `${named} has no tool ${someOf(missing)}: correct \`includeTools\`. It has ${someOf(names, 20) || 'none'}.`,
    );
  }
  const included = all.filter(({ name }) => server.includeTools.includes(name));
  return included.map((tool) => passThrough(tool, client, server, options));
}
