import { resolveCredentials } from '../../src/config/credentials.js';
import { jobOf } from '../support/fakes.js';
import { tempFolder } from '../support/files.js';

const load = (inputs: Record<string, string>, topic?: 'change' | 'issue') =>
  jobOf(inputs, { workspace: tempFolder(), topic });

test.each([
  [{}, 'change', 'review'],
  [{}, 'issue', 'plan'],
  [{ prompt: 'Hi.' }, 'change', 'ask'],
  [{ task: 'Patch' }, 'issue', 'patch'],
] as const)('%j on %s is the task %s', async (inputs, topic, name) => {
  expect((await load(inputs, topic)).task.name).toBe(name);
});

test.each([
  [{ use_vertex_ai: 'true' }, /`gemini_api_key` and `use_vertex_ai` choose different/],
  [
    { gemini_api_key: '', use_vertex_ai: 'true', use_gemini_code_assist: 'true' },
    /`use_vertex_ai` and `use_gemini_code_assist`/,
  ],
  [{ gemini_api_key: '', google_api_key: 'k', use_vertex_ai: 'false' }, /`use_vertex_ai` is false/],
  [{ gemini_api_key: '', use_gemini_code_assist: 'true' }, /`gcp_access_token`/],
  [
    { gemini_api_key: '', google_api_key: 'k', gcp_location: 'europe-west4' },
    /`gcp_location` has no effect/,
  ],
  [{ gemini_api_key: 'two words' }, /^`gemini_api_key` holds spaces/],
  [{ fail_on: 'error' }, /`fail_on` is only for `task: review`/],
  [{ task: 'plan', output_schema: '{}' }, /`output_schema` is only for `task: ask`/],
  [{ prompt_file: 'a.md' }, /both set/],
  [{ task: 'review', prompt: '' }, /nothing to review here: run on a change/],
])('%j is refused by name', async (inputs, message) => {
  const { setup } = await load({ prompt: 'Hi.', ...inputs });
  expect(setup).toMatchObject({ message: expect.stringMatching(message) });
});

test('a bad Vertex location is told of one that serves the default models', () => {
  const env = { METADATA_SERVER_DETECTION: 'assume-present' };
  const inputs = { use_vertex_ai: true, gcp_project_id: 'p', gcp_location: 'us/east' };
  expect(() => resolveCredentials(inputs, env)).toThrow(/such as global, which serves both/);
});

test.each([
  [{ GEMINI_API_KEY: 'key' }, { gemini_api_key: 'key' }],
  [{ GOOGLE_API_KEY: 'key', GOOGLE_GENAI_USE_VERTEXAI: 'true' }, { google_api_key: 'key' }],
  [
    { GOOGLE_GENAI_USE_GCA: 'true', GOOGLE_CLOUD_ACCESS_TOKEN: 'token', GOOGLE_CLOUD_PROJECT: 'p' },
    { use_gemini_code_assist: true, gcp_access_token: 'token', gcp_project_id: 'p' },
  ],
])('the variables %j sign in as the inputs do', (env, inputs) => {
  expect(resolveCredentials({}, env)).toEqual(resolveCredentials(inputs, {}));
});
