import type { IncomingMessage } from 'node:http';
import type { Credentials } from '../options.js';
import type { ModelRequest, RequestBody } from './protocol.js';

/** A request as it goes over HTTP. The path starts after the base URL. */
export interface HttpRequest {
  method: 'GET' | 'POST';
  path: string;
  headers: Record<string, string>;
  payload?: string;
}

export type Route =
  | { kind: 'generate'; request: ModelRequest }
  /** Generates nothing, so it passes through unread. */
  | { kind: 'relay'; request: HttpRequest };

const MODEL_PATH =
  /^\/(?<version>v\w+)\/(?<resource>(?:models|tunedModels|publishers|projects)\/[\w./:@-]+):(?<method>\w+)(?:\?alt=sse)?$/;
const CODE_ASSIST_PATH = /^\/(?<version>v1internal):(?<method>\w+)(?:\?alt=sse)?$/;
/** Code Assist sets up a new user in an operation that the CLI polls. */
const CODE_ASSIST_OPERATION = /^\/v1internal\/operations\/[\w./-]+$/;
const CODE_ASSIST_SIGN_IN = [
  'loadCodeAssist',
  'onboardUser',
  'retrieveUserQuota',
  'listExperiments',
  'fetchAdminControls',
];
const FORWARDED_HEADERS = ['content-type', 'user-agent', 'x-goog-api-client'];

function headersOf({ headers }: IncomingMessage): Record<string, string> {
  const present = FORWARDED_HEADERS.filter((name) => headers[name]);
  return Object.fromEntries(present.map((name) => [name, String(headers[name])]));
}

/** Undefined for anything but the model API's routes: the credential may be good for much more. */
export function findRoute(
  incoming: IncomingMessage,
  payload: string,
  service: Credentials['service'],
): Route | undefined {
  const path = incoming.url ?? '';
  const headers = headersOf(incoming);
  const isCodeAssist = service === 'codeAssist';
  if (path.includes('..')) return undefined;
  if (incoming.method === 'GET' && isCodeAssist && CODE_ASSIST_OPERATION.test(path)) {
    return { kind: 'relay', request: { method: 'GET', path, headers } };
  }

  const match = (isCodeAssist ? CODE_ASSIST_PATH : MODEL_PATH).exec(path);
  if (incoming.method !== 'POST' || !match?.groups) return undefined;
  const { version: apiVersion = '', resource = '', method = '' } = match.groups;
  if (method === 'countTokens' || (isCodeAssist && CODE_ASSIST_SIGN_IN.includes(method))) {
    return { kind: 'relay', request: { method: 'POST', path, headers, payload } };
  }
  if (method !== 'streamGenerateContent' && method !== 'generateContent') return undefined;

  if (isCodeAssist) {
    const wrapped = JSON.parse(payload) as { model: string; request: RequestBody };
    const { model, request: body, ...envelope } = wrapped;
    return { kind: 'generate', request: { method, apiVersion, model, body, envelope, headers } };
  }
  const model = resource.replace(/^(publishers\/google\/)?models\//, '');
  const body = JSON.parse(payload) as RequestBody;
  return { kind: 'generate', request: { method, apiVersion, model, body, headers } };
}

/** A model's place in the API, by the rules of Google's own SDK. */
function resourceOf(model: string, service: Credentials['service']): string {
  const name = model.replace(/^models\//, '');
  if (service !== 'vertex') return name.startsWith('tunedModels/') ? name : `models/${name}`;
  if (/^(publishers|projects)\//.test(name)) return name;
  const qualified = name.includes('/') ? name : `google/${name}`;
  return `publishers/${qualified.replace('/', '/models/')}`;
}

export function toHttpRequest(request: ModelRequest, service: Credentials['service']): HttpRequest {
  const { method, apiVersion, model, body, envelope, headers } = request;
  const action = method === 'streamGenerateContent' ? `${method}?alt=sse` : method;
  if (envelope) {
    const payload = JSON.stringify({ model, ...envelope, request: body });
    return { method: 'POST', path: `/${apiVersion}:${action}`, headers, payload };
  }
  const path = `/${apiVersion}/${resourceOf(model, service)}:${action}`;
  return { method: 'POST', path, headers, payload: JSON.stringify(body) };
}
