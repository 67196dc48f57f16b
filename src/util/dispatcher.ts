import type { Dispatcher } from 'undici';

/** The connections of an HTTP client. undici is large, so it loads here. */
export async function createDispatcher(proxy = ''): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import('undici');
  // The agent reads `NO_PROXY` itself.
  return proxy ? new EnvHttpProxyAgent({ httpProxy: proxy, httpsProxy: proxy }) : new Agent();
}
