// Gemini CLI's own variables for reaching the model through a gateway or a proxy.
import { Failure } from '../util/failure.js';

/** In Gemini CLI's order. The first that is set serves both HTTP and HTTPS. */
const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** The message leaves the value out, since an address can hold a password. */
export function readBaseUrl(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const url = env[name]?.trim();
  if (!url || isHttpUrl(url)) return url || undefined;
  throw new Failure(`\`${name}\` is not an address: start it with https:// or http://.`);
}

/**
 * curl and git take a proxy without a scheme for HTTP. npm and our libraries each read these
 * variables themselves, and do not, so the variables get the scheme.
 */
export function addProxySchemes(env: NodeJS.ProcessEnv): void {
  for (const name of [...PROXY_VARIABLES, 'ALL_PROXY', 'all_proxy']) {
    const address = env[name]?.trim();
    if (address && !address.includes('://')) env[name] = `http://${address}`;
  }
}

export function readProxy(env: NodeJS.ProcessEnv): string | undefined {
  const name = PROXY_VARIABLES.find((candidate) => env[candidate]?.trim());
  if (name) return readBaseUrl(env, name);
  // This one often names a SOCKS proxy for other programs, which is no mistake.
  const anyProxy = (env.ALL_PROXY ?? env.all_proxy ?? '').trim();
  return isHttpUrl(anyProxy) ? anyProxy : undefined;
}

/** `Name: value` pairs, by lines or commas. A comma that no name follows is part of a value. */
export function readCustomHeaders(env: NodeJS.ProcessEnv): Record<string, string> {
  const lines = (env.GEMINI_CLI_CUSTOM_HEADERS ?? '').split(/[\r\n]+|,(?=\s*[\w.-]+\s*:)/);
  const headers: Record<string, string> = {};
  for (const line of lines) {
    const [, name, value = ''] = /^\s*([\w.-]+)\s*:(.*)$/.exec(line) ?? [];
    if (name) headers[name.toLowerCase()] = value.trim().replace(/,$/, '');
  }
  return headers;
}
