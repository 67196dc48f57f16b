import { generate } from 'selfsigned';
import { say } from '../support/model.js';
import { runStep } from '../support/step.js';

const HOSTS = [
  'generativelanguage',
  'aiplatform',
  'europe-west4-aiplatform',
  'cloudcode-pa',
  'aiplatform.eu.rep',
  'oauth2',
  'www',
  'sts',
].map((name) => `${name}.googleapis.com`);
const ACCESS_TOKEN = 'access-token-0123456789';
const servers = [];
let certificate;

beforeAll(async () => {
  const altNames = HOSTS.map((value) => ({ type: 2, value }));
  certificate = await generate([{ name: 'commonName', value: 'Private CA' }], {
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames },
    ],
  });
});
afterAll(() => servers.forEach((server) => server.close()));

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
