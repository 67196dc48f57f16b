// `mcpServers` in the `settings` input, in Gemini CLI's own format.
import * as z from 'zod';
import { servedName, type RemoteServer } from '../tools/remote.js';
import { qualifiedName, SERVER_NAME } from '../tools/tool.js';
import { Failure } from '../util/failure.js';
import { code, tryJson } from '../util/text.js';
import { isHttpUrl } from './network.js';

/** Gemini CLI shortens a longer name, which the audit would then not know. */
const MAX_NAME_LENGTH = 63;
const VARIABLE = /\$\{(\w+)\}|\$([A-Z_][A-Z0-9_]*)\b/g;
const HARMLESS_HEADER = /^(accept.*|content-type|user-agent|x-mcp-(toolsets|tools|readonly))$/i;

const serverSchema = z.strictObject({
  httpUrl: z.string().optional(),
  url: z.string().optional(),
  type: z.enum(['http', 'sse']).optional(),
  headers: z.record(z.string(), z.string()).default({}),
  includeTools: z.array(z.string().min(1)).default([]),
  excludeTools: z.array(z.string()).default([]),
  timeout: z.int().positive().optional(),
  // These two change nothing here.
  trust: z.boolean().optional(),
  description: z.string().optional(),
});

function withVariables(text: string, env: NodeJS.ProcessEnv): string {
  return text.replace(VARIABLE, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare ?? '';
    const value = env[name]?.trim();
    if (!value) throw new Failure(`\`settings\` uses the variable ${code(name)}: set it.`);
    return value;
  });
}

function readServer(key: string, given: unknown, env: NodeJS.ProcessEnv): RemoteServer {
  const refuse = (why: string): Failure =>
    new Failure(`\`settings\` key ${code(`mcpServers.${key}`)} ${why}.`);
  if ((given as { command?: unknown } | null)?.command !== undefined) {
    throw refuse('has a `command`, and so can start programs: use a remote server, with `httpUrl`');
  }
  const { data, error } = serverSchema.safeParse(given);
  if (!data) {
    const [issue] = error.issues;
    throw refuse(
      `has a bad value (${[...(issue?.path ?? []), issue?.message].join(' ')}): correct it`,
    );
  }

  // The CLI takes the first underscore in a tool's name for the end of the server's.
  const name = key.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  if (!name || name === SERVER_NAME) throw refuse('has a name that is taken: rename it');
  const url = withVariables(data.httpUrl ?? data.url ?? '', env).trim();
  if (!isHttpUrl(url)) throw refuse('has no address: give `httpUrl`, starting with https://');
  const includeTools = data.includeTools.filter((tool) => !data.excludeTools.includes(tool));
  if (includeTools.length === 0) {
    throw refuse('needs `includeTools`: list the tools that Gemini may call, and that only read');
  }
  const isTooLong = (tool: string): boolean =>
    qualifiedName({ server: name, name: servedName(tool) }).length > MAX_NAME_LENGTH;
  if (includeTools.some(isTooLong)) throw refuse("makes a tool's name too long: shorten it");

  const kind = data.httpUrl ? 'http' : data.type;
  const headers = Object.entries(data.headers).map(
    ([header, value]) => [header, withVariables(value, env).trim()] as const,
  );
  return {
    ...{ name, url, includeTools, timeoutMs: data.timeout },
    transports: kind ? [kind] : ['http', 'sse'],
    headers: Object.fromEntries(headers),
  };
}

/** `settings` is the input's text. Whatever else is wrong with it is for `parseSettings` to say. */
export function readRemoteServers(
  settings: string | undefined,
  env: NodeJS.ProcessEnv,
): RemoteServer[] {
  const { mcpServers } = (tryJson(settings?.trim() ?? '') ?? {}) as { mcpServers?: object | null };
  const servers = Object.entries(mcpServers ?? {}).map(([key, given]) =>
    readServer(key, given, env),
  );
  if (new Set(servers.map(({ name }) => name)).size === servers.length) return servers;
  throw new Failure('`settings` has two MCP servers with almost the same name: rename one.');
}

/** The values that may be credentials: those of headers, and long parts of an address. */
export function secretsOfServers(settings: string | undefined, env: NodeJS.ProcessEnv): string[] {
  try {
    return readRemoteServers(settings, env).flatMap(({ url, headers }) => {
      const { pathname, search, password } = new URL(url);
      const inAddress = `${pathname}/${search}`.match(/[\w.%~+-]{20,}/g) ?? [];
      const inHeaders = Object.entries(headers).filter(([name]) => !HARMLESS_HEADER.test(name));
      return [password, ...inAddress, ...inHeaders.map(([, value]) => value)];
    });
  } catch {
    // The run ends on that input, with a message that quotes none of these.
    return [];
  }
}
