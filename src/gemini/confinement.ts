import type { Configuration, Home } from './home.js';

/** All that the CLI gets of the job's environment, besides the credentials in use. */
const PASSED_ON = new RegExp(
  `^(${[
    '(HTTPS?|ALL|NO)_PROXY',
    'NODE_EXTRA_CA_CERTS|NODE_USE_SYSTEM_CA|SSL_CERT_(FILE|DIR)',
    'GOOGLE_(GEMINI|VERTEX)_BASE_URL|CODE_ASSIST_ENDPOINT|GOOGLE_GENAI_API_VERSION',
    'GEMINI_CLI_CUSTOM_HEADERS|GEMINI_API_KEY_AUTH_MECHANISM|GEMINI_MODEL',
    'GOOGLE_CLOUD_QUOTA_PROJECT|METADATA_SERVER_DETECTION',
    // Windows cannot open a socket without the first. The runner finds orphans by the second.
    'SYSTEMROOT|RUNNER_TRACKING_ID',
  ].join('|')})$`,
  'i',
);

export function confinedEnvironment(
  home: Home,
  { credentials, search }: Configuration,
  job: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const env = Object.fromEntries(
    Object.entries(job).filter(([name, value]) => value && PASSED_ON.test(name)),
  );
  const direct = [job.NO_PROXY || job.no_proxy, search && new URL(search.url).host].filter(Boolean);
  return {
    ...env,
    ...credentials.env,
    ...(search && direct[0] !== '*' && { NO_PROXY: direct.join() }),
    ...Object.fromEntries(
      ['HOME', 'USERPROFILE', 'GEMINI_CLI_HOME'].map((name) => [name, home.dir]),
    ),
    ...Object.fromEntries(['TMPDIR', 'TEMP', 'TMP'].map((name) => [name, home.temp])),
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
    GEMINI_SYSTEM_MD: home.systemPrompt,
    NO_BROWSER: 'true',
    NO_COLOR: '1',
    // The event log is local, and is the audit's second source. Variables outrank any settings file.
    GEMINI_TELEMETRY_ENABLED: 'true',
    GEMINI_TELEMETRY_TARGET: 'local',
    GEMINI_TELEMETRY_OUTFILE: home.events,
    GEMINI_TELEMETRY_LOG_PROMPTS: 'false',
    OTEL_BLRP_SCHEDULE_DELAY: '0',
    OTEL_NODE_RESOURCE_DETECTORS: 'none',
    OTEL_TRACES_SAMPLER: 'always_off',
  };
}

/** Node's permission model: no child processes, workers or addons, and writes to `writable` alone. */
export function permissionFlags(writable: string[]): string[] {
  const knows = (flag: string): boolean => process.allowedNodeEnvironmentFlags.has(flag);
  return [
    knows('--permission') ? '--permission' : '--experimental-permission',
    '--allow-fs-read=*',
    ...writable.map((folder) => `--allow-fs-write=${folder}`),
    // From Node 25 the model covers the network too.
    ...(knows('--allow-net') ? ['--allow-net'] : []),
  ];
}
