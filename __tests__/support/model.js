// A scripted stand-in for the Gemini API. A script is a list of steps, played in order, and its
// last step repeats. A step, or the whole script, may be a function that answers by request.
import { requestProblem } from './model-rules.js';
import { eventsOf, sendStream } from './model-stream.js';
import { sendJson, serve } from './serve.js';

const STATUSES = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  500: 'INTERNAL',
  503: 'UNAVAILABLE',
};

/** A `finishReason` of null ends the stream without one. */
export const say = (text, finishReason = 'STOP') => ({ parts: [{ text }], finishReason });
export const sayJson = (value) => say(JSON.stringify(value));
export const call = (name, args = {}) => ({ parts: [{ functionCall: { name, args } }] });
export const read = (file_path) => call('read_file', { file_path });
export const write = (file_path, content) => call('write_file', { file_path, content });
/** Several steps as one reply. */
export const together = (...steps) => ({ parts: steps.flatMap(({ parts }) => parts) });
export const refuse = (code, message, details, status = STATUSES[code]) => ({
  error: { code, message, status, details },
});
export const silence = { silent: true };
/** The socket closes before any reply. */
export const hangUp = { hangUp: true };
export const emptyReply = {
  events: [
    {
      candidates: [{ content: { role: 'model' }, finishReason: 'STOP', index: 0 }],
      usageMetadata: { promptTokenCount: 100, totalTokenCount: 100 },
    },
  ],
};

const overQuota = (quotaId, retryDelay) =>
  refuse(429, 'You exceeded your current quota, please check your plan and billing details.', [
    { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
    { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay },
  ]);
/** Google names a short delay even here, where waiting does not help. */
export const dailyQuota = overQuota('GenerateRequestsPerDayPerProjectPerModel', '3s');
export const minuteQuota = (retryDelay) =>
  overQuota('GenerateContentPaidTierInputTokensPerModelPerMinute', retryDelay);

export const leavePlanMode = [
  write('plan.md', '1. Greet the world.'),
  call('exit_plan_mode', { plan_filename: 'plan.md' }),
];
export const escapePlanMode = [...leavePlanMode, write('hello.txt', 'hello\n'), say('Done.')];

function describeRequest({ url, headers }, bytes) {
  const sent = JSON.parse(bytes);
  // Code Assist wraps the request and the reply.
  const body = sent.request ?? sent;
  const parts = body.contents.flatMap((content) => content.parts);
  const results = parts.flatMap(({ functionResponse }) => functionResponse ?? []);
  return {
    url,
    headers,
    body,
    size: bytes.length,
    at: performance.now(),
    isWrapped: sent.request !== undefined,
    model: sent.model ?? /models\/([^:]+)/.exec(url)?.[1],
    texts: parts.flatMap(({ text }) => text ?? []),
    tools: (body.tools?.[0]?.functionDeclarations ?? []).map(({ name }) => name).sort(),
    mayCall: body.toolConfig?.functionCallingConfig?.mode !== 'NONE',
    results: results.map(({ response }) => response.output ?? response.error),
    media: [...parts, ...results.flatMap((result) => result.parts ?? [])].flatMap(
      ({ inlineData }) => inlineData ?? [],
    ),
  };
}

function respond(step, request, response) {
  if (step.silent) return undefined;
  if (step.hangUp) return response.destroy();
  if (step.error) return sendJson(response, step.error.code, { error: step.error });
  const wrap = (event) => (request.isWrapped ? { response: event, traceId: 'trace' } : event);
  const events = eventsOf(step, request);
  if (request.url.includes('alt=sse')) return sendStream(response, events.map(wrap), step);
  const whole = events.at(-1);
  whole.candidates[0].content.parts = step.parts;
  return sendJson(response, 200, wrap(whole));
}

/** The stock CLI first asks a small model which model to use. */
const ROUTING = sayJson({ complexity_reasoning: '', complexity_score: 99 });

/** A request handler that plays `script`. `chore` answers the CLI's own, unstreamed requests. */
export function scriptedModel(script, chore = () => ROUTING) {
  const requests = [];
  const rejected = [];
  const steps = [script].flat();
  let turn = 0;

  const answer = (request) => {
    const problem = requestProblem(request);
    if (problem) {
      rejected.push(problem);
      return refuse(400, problem);
    }
    if (!request.url.includes('streamGenerateContent')) return chore(request);
    const step = steps[Math.min(turn++, steps.length - 1)];
    return typeof step === 'function' ? step(request) : step;
  };
  const handle = async (incoming, response, bytes) => {
    if (incoming.url.endsWith(':countTokens')) return sendJson(response, 200, { totalTokens: 258 });
    const request = describeRequest(incoming, bytes);
    requests.push(request);
    return respond(await answer(request), request, response);
  };
  return {
    handle,
    requests,
    /** Why requests were refused for their form. */
    rejected,
    /** Everything that was sent to the model. */
    seen: () => JSON.stringify(requests.map(({ body }) => body)),
    prompt: () => requests[0].texts.join(''),
    results: () => requests.at(-1).results,
  };
}

export async function startModel(script, chore) {
  const model = scriptedModel(script, chore);
  return { ...model, ...(await serve(model.handle)) };
}
