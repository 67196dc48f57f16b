import { runFake } from '../support/fakes.js';

const output_schema = '{"type": "object", "required": ["ok"]}';

test('the prompt comes last, and the answer is not posted unless `comment` is on', async () => {
  const { requests, posts } = await runFake();
  expect(requests).toEqual([expect.stringMatching(/\n\nDo it\.$/)]);
  expect(posts).toEqual([]);
});

test('an answer that misses the schema is repaired', async () => {
  const { report, requests } = await runFake({
    inputs: { output_schema },
    replies: [{}, { ok: 1 }],
  });
  expect(requests[0]).toContain('"required":["ok"]');
  expect(requests[1]).toContain("must have required property 'ok'");
  expect(report).toMatchObject({ result: { ok: 1 }, answer: '```json\n{\n  "ok": 1\n}\n```' });
});
