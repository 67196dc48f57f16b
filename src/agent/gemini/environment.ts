import type { Credentials } from '../options.js';
import type { Endpoint } from '../../util/loopback.js';
import type { Home } from './home.js';

/** All that the CLI gets of the job's environment. */
const PASSED_ON = [
  'GOOGLE_GENAI_API_VERSION',
  // Windows cannot open a socket without it.
  'SYSTEMROOT',
  // The runner finds orphaned processes by it.
  'RUNNER_TRACKING_ID',
];

/**
 * The CLI uses the same service as the user, since that decides its models and routes. It gets the
 * gateway's address and token in place of Google's address and the real credential.
 */
export function signInToGateway(
  { service, apiKey, project }: Credentials,
  { url, token }: Endpoint,
): { auth: object; env: NodeJS.ProcessEnv } {
  switch (service) {
    case 'gemini':
      return {
        auth: apiKey
          ? { selectedType: 'gemini-api-key' }
          : { selectedType: 'gateway', useExternal: true },
        env: { GEMINI_API_KEY: token, GOOGLE_GEMINI_BASE_URL: url },
      };
    case 'vertex':
      return {
        auth: { selectedType: 'vertex-ai' },
        env: { GOOGLE_API_KEY: token, GOOGLE_VERTEX_BASE_URL: url },
      };
    case 'codeAssist':
      return {
        auth: { selectedType: 'oauth-personal' },
        env: {
          GOOGLE_GENAI_USE_GCA: 'true',
          GOOGLE_CLOUD_ACCESS_TOKEN: token,
          GOOGLE_CLOUD_PROJECT: project,
          CODE_ASSIST_ENDPOINT: url,
        },
      };
  }
}

export function cliEnvironment(home: Home, gateway: Endpoint): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])),
    HOME: home.dir,
    USERPROFILE: home.dir,
    GEMINI_CLI_HOME: home.dir,
    TMPDIR: home.temp,
    TEMP: home.temp,
    TMP: home.temp,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
    GEMINI_SYSTEM_MD: home.systemPrompt,
    NO_BROWSER: 'true',
    NO_COLOR: '1',
    // A variable outranks a system-wide settings file, which could send prompts elsewhere.
    GEMINI_TELEMETRY_ENABLED: 'false',
    // The gateway refuses to be a proxy, so a request to any other host fails at once.
    HTTPS_PROXY: gateway.url,
    NO_PROXY: '127.0.0.1',
  };
}
