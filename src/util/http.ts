import type { Dispatcher } from 'undici';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Where a server of ours listens, and the token that it asks for. */
export interface Endpoint {
  url: string;
  token: string;
}

export interface LoopbackServer extends Endpoint {
  /** Drops every connection, and waits for the handlers that are still at work. */
  close(): Promise<void>;
}

/** `signal` fires when the caller has gone. */
export type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  signal: AbortSignal,
) => Promise<void>;

/** Other jobs on a runner can reach loopback too, so each server has a random token. */
export async function serveOnLoopback(handle: Handler): Promise<LoopbackServer> {
  const token = randomBytes(24).toString('hex');
  const running = new Set<Promise<unknown>>();

  const server = createServer((request, response) => {
    const { authorization, 'x-goog-api-key': apiKey } = request.headers;
    if (authorization !== `Bearer ${token}` && apiKey !== token) {
      response.writeHead(401).end();
      return;
    }
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    const work = handle(request, response, gone.signal)
      .catch(() => response.destroy())
      .finally(() => running.delete(work));
    running.add(work);
  });
  server.on('connect', (_, socket) => {
    socket.on('error', () => undefined);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  // Closing an idle connection could collide with the caller's next request.
  server.keepAliveTimeout = 0;

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    token,
    async close() {
      server.close();
      server.closeAllConnections();
      await Promise.all(running);
    },
  };
}

/** The connections of an HTTP client. undici is large, so it loads here. */
export async function createDispatcher(proxy = ''): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import('undici');
  // The agent reads `NO_PROXY` itself.
  return proxy ? new EnvHttpProxyAgent({ httpProxy: proxy, httpsProxy: proxy }) : new Agent();
}
