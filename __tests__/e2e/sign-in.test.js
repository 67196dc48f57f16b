import { createServer } from 'node:https';
import { connect } from 'node:net';
import path from 'node:path';
import { generate } from 'selfsigned';
import { manyFiles, repository, tempFolder, writeFiles } from '../support/files.js';
import { call, dailyQuota, read, refuse, say, scriptedModel, silence } from '../support/model.js';
import { KEY, runAction } from '../support/run.js';
import { sendJson, serve } from '../support/serve.js';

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
const ADMIN_CONTROLS_FLAG = 45752213;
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

/** An HTTPS proxy with a private CA. Every tunnel ends on loopback, at a stand-in for Google. */
async function behindProxy({
  script = [say('The answer.')],
  inputs,
  env,
  workspace,
  moreReplies,
  proxyAddress = (url) => url,
} = {}) {
  const model = scriptedModel(script);
  const routes = [];
  const replies = {
    oidc: { value: 'id-token' },
    '/v1/token': { access_token: ACCESS_TOKEN, expires_in: 3600, token_type: 'Bearer' },
    loadCodeAssist: { currentTier: { id: 'standard-tier' }, cloudaicompanionProject: 'my-project' },
    ...moreReplies,
  };
  const google = await serve(
    (request, response, body) => {
      routes.push(request.url);
      if (/generateContent/i.test(request.url)) return model.handle(request, response, body);
      const reply = Object.entries(replies).find(([end]) => request.url.endsWith(end))?.[1] ?? {};
      if (reply === silence) return;
      sendJson(response, reply.error ? (reply.error.code ?? 400) : 200, reply);
    },
    (handle) => createServer({ key: certificate.private, cert: certificate.cert }, handle),
  );
  const proxy = await serve((_, response) => response.writeHead(405).end());
  proxy.server.on('connect', (_, client) => {
    const upstream = connect(google.port, '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .on('error', () => client.destroy())
      .pipe(client);
  });
  servers.push(google, proxy);

  const ca = path.join(writeFiles(tempFolder(), { 'ca.pem': certificate.cert }), 'ca.pem');
  const run = await runAction({
    workspace,
    inputs: { gemini_api_key: '', ...inputs },
    env: {
      GOOGLE_GEMINI_BASE_URL: undefined,
      HTTPS_PROXY: proxyAddress(proxy.url),
      NO_PROXY: '127.0.0.1',
      NODE_EXTRA_CA_CERTS: ca,
      ...env,
    },
  });
  return { ...run, model, routes, request: model.requests[0] };
}

test('a Gemini API key, through a proxy with a private CA', async () => {
  const options = { inputs: { gemini_api_key: KEY } };
  const { outputs, request } = await behindProxy(options);
  expect(outputs).toMatchObject({ verdict: 'passed', error: '' });
  expect(request.headers).toMatchObject({ host: HOSTS[0], 'x-goog-api-key': KEY });
});

test('a Vertex AI key, through a proxy whose address has no scheme', async () => {
  const options = {
    inputs: { google_api_key: KEY },
    env: { GEMINI_API_KEY: 'another-key' },
    proxyAddress: (url) => new URL(url).host,
  };
  const { outputs, request } = await behindProxy(options);
  expect(outputs).toMatchObject({ verdict: 'passed', error: '' });
  expect(request.headers).toMatchObject({
    host: 'aiplatform.googleapis.com',
    'x-goog-api-key': KEY,
  });
});

test.each([
  ['gha-creds-0123.json', 'global', 'aiplatform.googleapis.com'],
  ['any-name.json', 'europe-west4', 'europe-west4-aiplatform.googleapis.com'],
])(
  'Vertex AI keyless with %s in %s: the gateway uses the file, and the model cannot read it',
  async (name, location, host) => {
    const runnerToken = 'runner-oidc-token-0123456789';

    const credentials = {
      type: 'external_account',
      audience:
        '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p/providers/p',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: 'https://sts.googleapis.com/v1/token',
      credential_source: {
        url: 'https://www.googleapis.com/oidc',
        headers: { Authorization: `Bearer ${runnerToken}` },
        format: { type: 'json', subject_token_field_name: 'value' },
      },
    };
    const workspace = writeFiles(repository(), { [name]: JSON.stringify(credentials) });
    const file = path.join(workspace, name);
    const { outputs, request, model } = await behindProxy({
      workspace,
      inputs: { use_vertex_ai: 'true', gcp_location: location },
      env: { GOOGLE_APPLICATION_CREDENTIALS: file, GOOGLE_CLOUD_PROJECT: 'my-project' },
      script: [
        read(name),
        read(file),
        call('grep_search', { pattern: 'Bearer' }),
        say(`Guess: ${runnerToken}`),
      ],
    });
    expect(outputs).toMatchObject({ verdict: 'passed', error: '', summary: 'Guess: [redacted]' });
    expect(request.headers).toMatchObject({ host, authorization: `Bearer ${ACCESS_TOKEN}` });
    expect(request.url).toContain(`/projects/my-project/locations/${location}/`);
    expect(model.seen()).not.toContain(runnerToken);
  },
);

const codeAssist = { gcp_access_token: ACCESS_TOKEN, gcp_project_id: 'my-project' };

test('under Code Assist, a fallback works and the CLI reaches no other route', async () => {
  const { report, model, routes } = await behindProxy({
    inputs: { ...codeAssist, use_gemini_code_assist: 'true', fallback_model: 'gemini-2.5-flash' },
    script: [read('README.md'), dailyQuota, say('Spare.')],
  });
  expect(report).toMatchObject({ verdict: 'passed', answer: 'Spare.' });
  expect(model.requests.at(-1)).toMatchObject({
    model: 'gemini-2.5-flash',
    headers: { host: 'cloudcode-pa.googleapis.com', authorization: `Bearer ${ACCESS_TOKEN}` },
  });
  expect(routes.filter((route) => !route.startsWith('/v1internal:'))).toEqual([]);
});

test('a token that Code Assist refuses is named as the cause', async () => {
  const error = { code: 401, message: 'Invalid authentication.', status: 'UNAUTHENTICATED' };
  const run = await behindProxy({ inputs: codeAssist, moreReplies: { loadCodeAssist: { error } } });
  expect(run.outputs.error).toMatch(/^Google refused the credentials \(HTTP 401/);
});

describe("gcloud's own credentials", () => {
  const signInWith = (moreReplies, { script, inputs } = {}) => {
    const file = JSON.stringify({
      type: 'authorized_user',
      client_id: 'id',
      client_secret: 'client-secret',
      refresh_token: 'refresh-token',
    });
    const folder = writeFiles(tempFolder(), { 'application_default_credentials.json': file });
    return behindProxy({
      inputs: {
        use_vertex_ai: 'true',
        gcp_project_id: 'my-project',
        gcp_location: 'eu',
        ...inputs,
      },
      script,
      env: { CLOUDSDK_CONFIG: folder, GOOGLE_CLOUD_QUOTA_PROJECT: 'payer' },
      moreReplies,
    });
  };

  test('sign in to a multi-region with a quota project, and an error cannot quote the token', async () => {
    const token = { access_token: ACCESS_TOKEN, expires_in: 3600, token_type: 'Bearer' };
    const script = [refuse(403, `Bad header: Bearer ${ACCESS_TOKEN}`)];
    const { request, outputs } = await signInWith({ '/token': token }, { script });
    expect(outputs.error).toContain('Bearer [redacted]');
    expect(request.headers).toMatchObject({
      host: 'aiplatform.eu.rep.googleapis.com',
      authorization: `Bearer ${ACCESS_TOKEN}`,
      'x-goog-user-project': 'payer',
    });
    expect(request.headers['x-goog-api-key']).toBeUndefined();
  });

  test('do not hold the step past its deadline when the token never comes', async () => {
    const run = await signInWith({ '/token': silence }, { inputs: { timeout_minutes: '0.1' } });
    expect(run.outputs.error).toContain('`timeout_minutes`');
  });

  test('are named as the cause when they have expired', async () => {
    const run = await signInWith({ '/token': { error: 'invalid_grant' } });
    expect(run.outputs.error).toMatch(/Signing in to Google Cloud failed \(invalid_grant/);
  });
});

test('a private CA that is not trusted is named as the cause', async () => {
  const run = await behindProxy({
    inputs: { gemini_api_key: KEY },
    env: { NODE_EXTRA_CA_CERTS: undefined },
  });
  expect(run.outputs.error).toMatch(/connection to the model failed \(.*certificate/);
  expect(run.routes).toEqual([]);
});

test('a base URL keeps its path, and the key can go as a bearer token', async () => {
  const env = (model) => ({
    GOOGLE_GEMINI_BASE_URL: `${model.url}/team/gemini/`,
    GEMINI_API_KEY_AUTH_MECHANISM: 'bearer',
    GOOGLE_GENAI_API_VERSION: 'v1',
  });
  const [request] = (await runAction({ env })).model.requests;
  expect(request.url).toMatch(/^\/team\/gemini\/v1\/models\//);
  expect(request.headers.authorization).toBe(`Bearer ${KEY}`);
});

test("the search serves where Code Assist's administrator has disabled MCP", async () => {
  const { verdict, request, model, report } = await behindProxy({
    workspace: repository(manyFiles(100)),
    inputs: { gcp_access_token: ACCESS_TOKEN, gcp_project_id: 'my-project' },
    script: [call('grep_search', { pattern: 'value77 ', include_pattern: '*.js' }), say('Done.')],
    moreReplies: {
      listExperiments: { flags: [{ flagId: ADMIN_CONTROLS_FLAG, boolValue: true }] },
      fetchAdminControls: { adminControlsApplicable: true, mcpSetting: { mcpEnabled: false } },
    },
  });
  expect(verdict).toBe('passed');
  expect(request.tools).toEqual(['glob', 'grep_search', 'list_directory', 'read_file']);
  expect(model.results()[0]).toContain('file77.js');
  expect(report.notes).toContainEqual(
    expect.stringMatching(/without `mcp_repo_blame`.*MCP is disabled/),
  );
});
