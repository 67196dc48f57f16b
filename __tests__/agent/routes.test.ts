import type { IncomingMessage } from 'node:http';
import fc from 'fast-check';
import { findRoute, toHttpRequest } from '../../src/agent/gateway/routes.js';
import { readCustomHeaders } from '../../src/config/network.js';
import { holds, textOf } from '../support/property.js';

const post = (url: string) => ({ method: 'POST', url, headers: {} }) as IncomingMessage;

test.each([
  ['gemini', '/v1beta/models/gemini-2.5-pro:streamGenerateContent?alt=sse', '{}'],
  ['gemini', '/v1/tunedModels/mine:generateContent', '{}'],
  ['vertex', '/v1beta1/publishers/google/models/gemini-2.5-pro:generateContent', '{}'],
  ['vertex', '/v1beta1/publishers/other/models/m@1:generateContent', '{}'],
  ['vertex', '/v1beta1/projects/p/locations/l/endpoints/1:generateContent', '{}'],
  ['codeAssist', '/v1internal:generateContent', '{"model":"m","project":"p","request":{}}'],
] as const)('for %s, %s leaves as it came', (service, path, payload) => {
  const route = findRoute(post(path), payload, service);
  expect(route?.kind === 'generate' && toHttpRequest(route.request, service)).toMatchObject({
    path,
    payload,
  });
});

test.each([
  ['gemini', '/v1internal:loadCodeAssist'],
  ['vertex', '/v1beta1/projects/p/locations/l/customJobs'],
  ['vertex', '/v1beta1/projects/p/locations/l/endpoints/1:undeployModel'],
  ['codeAssist', '/v1internal:recordCodeAssistMetrics'],
  ['codeAssist', '/v1beta/models/m:generateContent'],
] as const)('for %s, %s is refused', (service, path) => {
  expect(findRoute(post(path), '{}', service)).toBeUndefined();
});

test('no model name leads a request to another route or host', () =>
  holds(textOf('../', '%2e', '?', '#', '//', '@', '\\', ':', 'm', '/'), (name: string) => {
    const route = findRoute(post(`/v1/models/${name}:countTokens`), '{}', 'gemini');
    if (route?.kind !== 'relay') return;
    const { href } = new URL(`https://api.test${route.request.path}`);
    expect(href).toMatch(/^https:\/\/api\.test\/v1\/models\/[^?#]+:countTokens$/);
  }));

test('custom headers mean the same by commas or by lines', () =>
  holds(
    fc.dictionary(
      fc.constantFrom('Authorization', 'x-team', 'X-List'),
      fc.constantFrom('Bearer a.b', 'a, b', 'https://x.test:1/'),
    ),
    fc.constantFrom(',', ', ', '\n', ',\r\n'),
    (headers: Record<string, string>, separator: string) => {
      const pairs = Object.entries(headers);
      const text = pairs.map((pair) => pair.join(': ')).join(separator);
      expect(readCustomHeaders({ GEMINI_CLI_CUSTOM_HEADERS: text })).toEqual(
        Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value])),
      );
    },
  ));
