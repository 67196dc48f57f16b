import fc from 'fast-check';
import { httpFailure } from '../../src/agent/gateway/failures.js';
import { readStream as readAndRedact } from '../../src/agent/gateway/reply.js';
import { eventsOf } from '../support/model-stream.js';
import { say } from '../support/model.js';
import { holds, textOf } from '../support/property.js';

const readStream = (body: string) => readAndRedact(body, (text) => text);
const stream = (events: object[], end = '\r\n') =>
  events.map((event) => `data: ${JSON.stringify(event)}${end}${end}`).join('');
const piece = (text: string, finishReason?: string) => ({
  candidates: [{ content: { parts: [{ text }] }, finishReason }],
});
const streamOf = (text: string, end?: string) =>
  stream(eventsOf(say(text), { model: 'gemini-2.5-pro', url: '' }), end);
const tricky = textOf('data: ', '\n\n', '\r', '"', '}', '\u2028', '語', 'STOP').map((t) => `x${t}`);

test('a stream gives its text exactly, without its thoughts, and its last counts', () =>
  holds(tricky, fc.constantFrom('\n', '\r\n', '\r'), (text: string, end: string) => {
    const reply = readStream(streamOf(text, end));
    expect(reply).toMatchObject({ text, tokens: { input: 100, output: 20, total: 120 } });
    expect(reply.failure).toBeUndefined();
  }));

test('a stream that stops anywhere before its end is never whole', () =>
  holds(tricky, fc.nat(), (text: string, cut: number) => {
    const whole = streamOf(text).trimEnd();
    expect(readStream(whole.slice(0, cut % whole.length)).failure).toBeDefined();
  }));

const cancelled = JSON.stringify({ error: { code: 499, message: 'Cancelled.' } }, null, 2);

test.each([
  ['STOP in every event', stream([piece('a', 'STOP'), piece('b', 'STOP')]), undefined],
  ['counts after STOP', stream([piece('a', 'STOP'), { usageMetadata: {} }]), undefined],
  ["a proxy's comments", `: ping\n\n${stream([piece('a', 'STOP')])}`, undefined],
  ["Code Assist's wrapping", stream([{ response: piece('a', 'STOP') }]), undefined],
  ['text after STOP', stream([piece('a', 'STOP'), piece('b')]), 'broken'],
  ['a new finish reason', stream([piece('a', 'STOP'), piece('b', 'NOVEL')]), 'broken'],
  ['an error after STOP', stream([piece('a', 'STOP')]) + cancelled, 'overloaded'],
  ['an error as an event', stream([piece('a', 'STOP'), JSON.parse(cancelled)]), 'overloaded'],
  ['recitation', stream([piece('a', 'STOP'), piece('', 'RECITATION')]), 'filtered'],
  ['a blocked prompt', stream([{ promptFeedback: { blockReason: 'SAFETY' } }]), 'refused'],
  ['the output limit', stream([piece('a', 'MAX_TOKENS')]), 'tooLong'],
  ['white space alone', stream([piece(' \n', 'STOP')]), 'empty'],
  ['a login page', '<html>Sign in</html>', 'broken'],
  ['nothing', '', 'broken'],
])('%s', (_, body, kind) => expect(readStream(body).failure?.kind).toBe(kind));

const body = (message: string, ...details: object[]) =>
  JSON.stringify({ error: { message, details } });

test.each([
  [400, body('$grpcMessage', { detail: 'User location is not supported' }), /where this runner/],
  [403, body('Not used before.', { reason: 'SERVICE_DISABLED' }), /not enabled/],
  [429, body('Quota exceeded, limit: 0'), /no quota for this model/],
  [429, body('Quota exceeded, limit: 0.5'), /rate limited/],
  [429, body('The project has exceeded its spending cap.'), /spending limit/],
  [404, '<html><title>Error 404 (Not Found)!!1</title><style>', /\(HTTP 404: Error 404 \(Not/],
  [503, `[${body('Try later.')}]`, /overloaded or down \(HTTP 503: Try later\.\)/],
  [307, '', /final address/],
])('HTTP %i with %s names its cause', (status, text, cause) => {
  expect(httpFailure(status, text).message).toMatch(cause);
});

test.each([
  [body('Slow.', {}, { retryDelay: '41.5s' }), undefined, 41_500],
  ['', '7', 7_000],
  ['', 'Sat, 02 Jan 2027 00:00:00 GMT', undefined],
])('the delay of %j with retry-after %s', (text, header, delayMs) => {
  expect(httpFailure(429, text, header).retryAfterMs).toBe(delayMs);
});
