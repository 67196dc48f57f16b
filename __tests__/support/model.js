// A scripted stand-in for the Gemini API. A script is a list of steps, and its last step repeats.
import { sendJson, serve } from './serve.js';

export const say = (text, finishReason = 'STOP') => ({ parts: [{ text }], finishReason });
export const sayJson = (value) => say(JSON.stringify(value));
export const call = (name, args = {}) => ({ parts: [{ functionCall: { name, args } }] });
export const read = (file_path) => call('read_file', { file_path });
export const write = (file_path, content) => call('write_file', { file_path, content });
export const refuse = (code, message, details) => ({ error: { code, message, details } });
export const silence = { silent: true };

export const dailyQuota = refuse(429, 'You exceeded your current quota.', [
  {
    '@type': 'type.googleapis.com/google.rpc.QuotaFailure',
    violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }],
  },
]);

export const leavePlanMode = [
  write('plan.md', '1. Greet the world.'),
  call('exit_plan_mode', { plan_filename: 'plan.md' }),
];
export const escapePlanMode = [...leavePlanMode, write('hello.txt', 'hello\n'), say('Done.')];

function respond(step, response, wrap) {
  if (step.silent) return;
  if (step.error) return sendJson(response, step.error.code, { error: step.error });
  const reply = wrap({
    candidates: [
      { content: { role: 'model', parts: step.parts }, finishReason: step.finishReason ?? 'STOP' },
    ],
    usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 20, totalTokenCount: 120 },
  });
  if (!response.req.url.includes('alt=sse')) return sendJson(response, 200, reply);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const event = `data: ${JSON.stringify(reply)}\n\n`;
  if (step.cut) response.write(event.slice(0, 60), () => response.destroy());
  else response.end(event);
}

/** A request handler that plays `script`. A step may be a function of the request. */
export function scriptedModel(script) {
  const requests = [];
  let turn = 0;
  const handle = async ({ url, headers }, response, bytes) => {
    const sent = JSON.parse(bytes);
    // Code Assist wraps the request and the reply.
    const body = sent.request ?? sent;
    const wrap = (reply) => (sent.request ? { response: reply } : reply);
    const parts = body.contents.flatMap((content) => content.parts);
    const request = {
      url,
      headers,
      body,
      model: sent.model ?? /models\/([^:]+)/.exec(url)?.[1],
      texts: parts.flatMap(({ text }) => text ?? []),
      tools: (body.tools?.[0]?.functionDeclarations ?? []).map(({ name }) => name).sort(),
      results: parts.flatMap(({ functionResponse: result }) =>
        result ? (result.response.output ?? result.response.error) : [],
      ),
    };
    requests.push(request);
    // The stock CLI first asks a small model which model to use.
    if (!url.includes('streamGenerateContent')) {
      return respond(sayJson({ complexity_reasoning: '', complexity_score: 99 }), response, wrap);
    }
    const step = script[Math.min(turn++, script.length - 1)];
    respond(typeof step === 'function' ? await step(request) : step, response, wrap);
  };
  return {
    handle,
    requests,
    /** Everything that was sent to the model. */
    seen: () => JSON.stringify(requests.map(({ body }) => body)),
    prompt: () => requests[0].texts.join(''),
    results: () => requests.at(-1).results,
  };
}

export async function startModel(script) {
  const model = scriptedModel(script);
  return { ...model, ...(await serve(model.handle)) };
}
