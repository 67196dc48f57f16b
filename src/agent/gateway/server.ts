import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Handler } from '../../util/loopback.js';
import { httpFailure, ModelFailure } from './failures.js';
import type { Gateway } from './gateway.js';
import { textEvent, type ModelRequest } from './protocol.js';
import { findRoute, type HttpRequest } from './routes.js';
import type { Upstream } from './upstream.js';

/** The CLI sends a request again after 60 s without headers, or 300 s without a byte. */
const KEEP_ALIVE_MS = 20_000;
const RELAY_SILENCE_MS = 60_000;

/** After an error from the API, the CLI would retry, and then exit without its tool counts. */
const ENDING = 'The run ends here.';

async function generate(
  gateway: Gateway,
  request: ModelRequest,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<void> {
  const streams = request.method === 'streamGenerateContent';
  response.writeHead(200, { 'content-type': streams ? 'text/event-stream' : 'application/json' });
  response.flushHeaders();
  const keepAlive = setInterval(() => response.write('\n'), KEEP_ALIVE_MS);
  const events = (await gateway.generate(request, signal)) ?? [textEvent(request, ENDING)];
  clearInterval(keepAlive);
  response.end(events.map((event) => (streams ? `data: ${event}\n\n` : event)).join(''));
}

/** The CLI handles these itself. A failure is kept in case it explains why the CLI gave up. */
async function relay(
  gateway: Gateway,
  upstream: Upstream,
  request: HttpRequest,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<void> {
  try {
    const { status, body, redact } = await upstream.send(request, {
      signal,
      silenceMs: RELAY_SILENCE_MS,
    });
    if (status !== 200) gateway.traffic.lastFailure = httpFailure(status, redact(body));
    response.writeHead(status, { 'content-type': 'application/json' }).end(body);
  } catch (error) {
    if (error instanceof ModelFailure) gateway.traffic.lastFailure = error;
    response.writeHead(502).end();
  }
}

/** Answers at the address that the CLI takes for Google's. */
export function gatewayHandler(gateway: Gateway, upstream: Upstream): Handler {
  return async (incoming, response, signal) => {
    const route = findRoute(incoming, await text(incoming), upstream.service);
    if (route?.kind === 'generate') await generate(gateway, route.request, response, signal);
    else if (route) await relay(gateway, upstream, route.request, response, signal);
    else response.writeHead(404).end();
  };
}
