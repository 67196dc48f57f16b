import { say } from '../support/model.js';
import { runStep } from '../support/step.js';

const ACCESS_TOKEN = 'access-token-0123456789';

test('a gateway with its own header and no key', async () => {
  const env = { GEMINI_CLI_CUSTOM_HEADERS: `Authorization: Bearer ${ACCESS_TOKEN}` };
  const run = await runStep({ env, inputs: { gemini_api_key: '' }, script: [say(ACCESS_TOKEN)] });
  expect(run.outputs).toMatchObject({ verdict: 'passed', summary: '[redacted]' });
  expect(run.model.requests[0].headers.authorization).toBe(`Bearer ${ACCESS_TOKEN}`);
});

test('Vertex AI with no credentials in the home names the auth step', async () => {
  const run = await runStep({ inputs: { gemini_api_key: '', use_vertex_ai: 'true' } });
  expect(run.verdict).toBe('error');
  expect(run.outputs.error).toMatch(/google-github-actions\/auth/);
});
