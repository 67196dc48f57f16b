import type { Credentials } from '../options.js';
import type { Endpoint } from '../../util/http.js';
import type { Home } from './home.js';

/** All that the CLI gets of the job's environment. */
const PASSED_ON = [
  'GOOGLE_GENAI_API_VERSION',
  // Windows cannot open a socket without it.
  'SYSTEMROOT',
  // The runner finds orphaned processes by it.
  'RUNNER_TRACKING_ID',
];

/** The setting `security.auth`. The CLI uses the user's service, which decides its models and routes. */
export function authSetting({ service, apiKey }: Credentials): object {
  if (service === 'vertex') return { selectedType: 'vertex-ai' };
  if (service === 'codeAssist') return { selectedType: 'oauth-personal' };
  return apiKey
    ? { selectedType: 'gemini-api-key' }
    : { selectedType: 'gateway', useExternal: true };
}

/** The gateway's address and token stand in for Google's address and the real credential. */
function signInVariables(
  { service, project }: Credentials,
  { url, token }: Endpoint,
): NodeJS.ProcessEnv {
  switch (service) {
    case 'gemini':
      return { GEMINI_API_KEY: token, GOOGLE_GEMINI_BASE_URL: url };
    case 'vertex':
      return { GOOGLE_API_KEY: token, GOOGLE_VERTEX_BASE_URL: url };
    case 'codeAssist':
      return {
        GOOGLE_GENAI_USE_GCA: 'true',
        GOOGLE_CLOUD_ACCESS_TOKEN: token,
        GOOGLE_CLOUD_PROJECT: project,
        CODE_ASSIST_ENDPOINT: url,
      };
  }
}

export function cliEnvironment(
  home: Home,
  credentials: Credentials,
  gateway: Endpoint,
): NodeJS.ProcessEnv {
  return {
    ...signInVariables(credentials, gateway),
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
