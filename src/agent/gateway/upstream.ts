import type { Dispatcher } from 'undici';
import { once, untilAborted } from '../../util/async.js';
import { codeOf, messageOf } from '../../util/failure.js';
import { createDispatcher } from '../../util/http.js';
import { redactor, type Redact } from '../../util/redact.js';
import { MIB } from '../../util/text.js';
import type { Credentials } from '../options.js';
import { authHeaders } from './auth-headers.js';
import { connectionFailure, httpFailure, ModelFailure } from './failures.js';
import type { ModelRequest } from './protocol.js';
import { failedReply, readEvents, readStream, type Reply } from './reply.js';
import { toHttpRequest, type HttpRequest } from './routes.js';

/** The longest answer of any model, with its events' own fields, is a fraction of this. */
const MAX_REPLY_BYTES = 32 * MIB;

export interface SendOptions {
  signal: AbortSignal;
  /** How long the API may send nothing. */
  silenceMs: number;
}

export interface HttpResponse {
  status: number;
  retryAfter?: string;
  body: string;
  /** Why the body stops short. */
  interruption?: string;
  /** For an error, which can quote the credential. Shortening it first could leave half of one. */
  redact: Redact;
}

/** Keeps what did arrive when the connection breaks, since its tokens are paid for. */
async function readBody(
  stream: AsyncIterable<Buffer>,
): Promise<Pick<HttpResponse, 'body' | 'interruption'>> {
  const chunks: Buffer[] = [];
  let size = 0;
  let interruption: string | undefined;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw new Error(`a reply of over ${MAX_REPLY_BYTES / MIB} MiB`);
    }
  } catch (error) {
    interruption = messageOf(error);
  }
  return { body: Buffer.concat(chunks).toString(), interruption };
}

/** Google's API, or whatever stands at the base URL. Only this class sends the real credential. */
export class Upstream {
  readonly #authHeaders: () => Promise<Record<string, string>>;
  readonly #dispatcher: () => Promise<Dispatcher>;

  constructor(
    private readonly credentials: Credentials,
    private readonly redact: Redact,
  ) {
    this.#authHeaders = authHeaders(credentials);
    this.#dispatcher = once(() => createDispatcher(credentials.proxy));
  }

  /** Loads the HTTP client ahead of the first request, which is best done while the CLI starts. */
  prepare(): void {
    void this.#dispatcher();
  }

  /** Throws a `ModelFailure` when no response starts. */
  async send(request: HttpRequest, { signal, silenceMs }: SendOptions): Promise<HttpResponse> {
    const url = this.#urlOf(request.path);
    const dispatcher = await this.#dispatcher();
    try {
      const auth = await untilAborted(this.#authHeaders(), signal);
      // A token that was minted for this request is not among the run's known secrets.
      const redactToken = redactor([auth.authorization?.replace(/^Bearer /, '') ?? '']);
      const response = await dispatcher.request({
        origin: url.origin,
        path: url.pathname + url.search,
        method: request.method,
        headers: { ...request.headers, ...auth },
        body: request.payload,
        signal,
        headersTimeout: silenceMs,
        bodyTimeout: silenceMs,
      });
      const retryAfter = response.headers['retry-after']?.toString();
      const redact: Redact = (text) => redactToken(this.redact(text));
      return {
        status: response.statusCode,
        retryAfter,
        redact,
        ...(await readBody(response.body)),
      };
    } catch (error) {
      if (error instanceof ModelFailure) throw error;
      // A host with several addresses gives an error that has a code and no message.
      throw connectionFailure(
        'unreachable',
        this.redact(messageOf(error) || String(codeOf(error))),
      );
    }
  }

  /** Sends one request and judges the reply. A failure is part of the reply, and is not thrown. */
  async generate(request: ModelRequest, options: SendOptions): Promise<Reply> {
    let response: HttpResponse;
    try {
      response = await this.send(toHttpRequest(request, this.credentials.service), options);
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      return failedReply(error);
    }
    const { status, body, retryAfter, interruption, redact } = response;
    if (status !== 200) return failedReply(httpFailure(status, redact(body), retryAfter));
    const isStream = request.method === 'streamGenerateContent';
    const reply = isStream ? readStream(body, redact) : readEvents([body], '', redact);
    return interruption ? { ...reply, failure: connectionFailure('broken', interruption) } : reply;
  }

  async close(): Promise<void> {
    const dispatcher = await this.#dispatcher();
    await dispatcher.destroy();
  }

  /** The CLI believes that it has a key, so it leaves out the project that keyless Vertex needs. */
  #urlOf(path: string): URL {
    const { baseUrl, keyless } = this.credentials;
    const scope = keyless ? `projects/${keyless.project}/locations/${keyless.location}/` : '';
    const scoped = path.replace(/(?<=^\/\w+\/)(?!projects\/)/, () => scope);
    return new URL(baseUrl.replace(/\/+$/, '') + scoped);
  }
}
