import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Handler } from '../../util/http.js';
import type { Credentials } from '../options.js';
import type { Gateway } from './gateway.js';
import { textEvent, type ModelRequest } from './protocol.js';
import { findRoute } from './routes.js';

/** The CLI sends a request again after 60 s without headers, or 300 s without a byte. */
const KEEP_ALIVE_MS = 20_000;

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

/** Answers at the address that the CLI takes for Google's. */
export function gatewayHandler(gateway: Gateway, service: Credentials['service']): Handler {
  return async (incoming, response, signal) => {
    const route = findRoute(incoming, await text(incoming), service);
    if (route?.kind === 'generate') return generate(gateway, route.request, response, signal);
    const { status, body } = route ? await gateway.relay(route.request, signal) : { status: 404 };
    response.writeHead(status, { 'content-type': 'application/json' }).end(body);
  };
}
