import { Readable } from 'node:stream';
import { gatewayHandler } from '../../src/agent/gateway/server.js';

afterEach(() => vi.useRealTimers());

// The CLI sends a request again after 60 s without headers, or 300 s without a byte.
test('while the gateway waits for the model, the CLI gets headers and then a byte at times', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearInterval'] });
  const sent: string[] = [];
  const send = (text = 'headers') => void sent.push(text);
  const response = { writeHead() {}, flushHeaders: send, write: send, end: send };
  const request = Object.assign(Readable.from(['{"contents": []}']), {
    method: 'POST',
    url: '/v1beta/models/m:streamGenerateContent?alt=sse',
    headers: {},
  });
  const generate = async () => {
    vi.advanceTimersByTime(65_000);
    return ['{}'];
  };
  await gatewayHandler({ generate }, 'gemini')(request, response, new AbortController().signal);
  vi.advanceTimersByTime(65_000);
  expect(sent).toEqual(['headers', '\n', '\n', '\n', 'data: {}\n\n']);
});
