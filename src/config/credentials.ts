import { existsSync, realpathSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Credentials } from '../agent/options.js';
import { Failure } from '../util/failure.js';
import { code } from '../util/text.js';
import { readBaseUrl, readCustomHeaders, readProxy } from './network.js';

export interface CredentialInputs {
  gemini_api_key?: string;
  google_api_key?: string;
  use_vertex_ai?: boolean;
  use_gemini_code_assist?: boolean;
  gcp_project_id?: string;
  gcp_location?: string;
  gcp_access_token?: string;
}

/** No credentials at all, which is expected on a fork and a mistake elsewhere. */
export class NoCredentials extends Failure {}

type Service = Credentials['service'];
type SignIn = Omit<Credentials, 'service' | 'customHeaders' | 'proxy'>;

/** The one service that the given inputs or variables choose, if any. */
function onlyChoice(
  choices: [name: string, value: unknown, service: Service][],
): Service | undefined {
  const given = choices.filter(([, value]) => value);
  const services = [...new Set(given.map(([, , service]) => service))];
  if (services.length <= 1) return services[0];
  const names = given.map(([name]) => `\`${name}\``).join(' and ');
  throw new Failure(`${names} choose different ways to sign in: keep only one.`);
}

/** Inputs win over the environment, and in the environment a switch wins over a key. */
function chooseService(inputs: CredentialInputs, env: NodeJS.ProcessEnv): Service {
  const isOn = (value = ''): boolean => /^(true|1)$/i.test(value.trim());
  const fromInputs = onlyChoice([
    ['gemini_api_key', inputs.gemini_api_key, 'gemini'],
    ['google_api_key', inputs.google_api_key, 'vertex'],
    ['use_vertex_ai', inputs.use_vertex_ai, 'vertex'],
    ['gcp_access_token', inputs.gcp_access_token, 'codeAssist'],
    ['use_gemini_code_assist', inputs.use_gemini_code_assist, 'codeAssist'],
  ]);
  const vertexOff = inputs.use_vertex_ai === false;
  const codeAssistOff = inputs.use_gemini_code_assist === false;
  if (fromInputs === 'vertex' && vertexOff) {
    throw new Failure(
      '`google_api_key` is for Vertex AI, but `use_vertex_ai` is false: remove one.',
    );
  }
  if (fromInputs === 'codeAssist' && codeAssistOff) {
    throw new Failure(
      '`gcp_access_token` is for Code Assist, but `use_gemini_code_assist` is false: remove one.',
    );
  }
  if (fromInputs) return fromInputs;

  const fromSwitches = onlyChoice([
    ['GOOGLE_GENAI_USE_VERTEXAI', !vertexOff && isOn(env.GOOGLE_GENAI_USE_VERTEXAI), 'vertex'],
    ['GOOGLE_GENAI_USE_GCA', !codeAssistOff && isOn(env.GOOGLE_GENAI_USE_GCA), 'codeAssist'],
  ]);
  const hasOnlyVertexKey = !vertexOff && !env.GEMINI_API_KEY && env.GOOGLE_API_KEY;
  return fromSwitches ?? (hasOnlyVertexKey ? 'vertex' : 'gemini');
}

/** The file of application default credentials, if there is one. */
export function credentialsFile(env: NodeJS.ProcessEnv): string | undefined {
  const gcloud =
    env.CLOUDSDK_CONFIG ?? path.join(env.APPDATA ?? path.join(os.homedir(), '.config'), 'gcloud');
  const file =
    env.GOOGLE_APPLICATION_CREDENTIALS || path.join(gcloud, 'application_default_credentials.json');
  return existsSync(file) ? realpathSync.native(file) : undefined;
}

function projectOf(inputs: CredentialInputs, env: NodeJS.ProcessEnv): string | undefined {
  return inputs.gcp_project_id ?? (env.GOOGLE_CLOUD_PROJECT || env.GOOGLE_CLOUD_PROJECT_ID);
}

function withKey(apiKey: string, baseUrl: string, env: NodeJS.ProcessEnv): SignIn {
  const alsoAsBearer = env.GEMINI_API_KEY_AUTH_MECHANISM === 'bearer';
  return { baseUrl, apiKey, bearerToken: alsoAsBearer ? apiKey : undefined };
}

function gemini(inputs: CredentialInputs, env: NodeJS.ProcessEnv): SignIn {
  const baseUrl =
    readBaseUrl(env, 'GOOGLE_GEMINI_BASE_URL') ?? 'https://generativelanguage.googleapis.com';
  const key = inputs.gemini_api_key ?? env.GEMINI_API_KEY?.trim();
  if (key) return withKey(key, baseUrl, env);
  if (env.GOOGLE_GEMINI_BASE_URL && env.GEMINI_CLI_CUSTOM_HEADERS) return { baseUrl };
  throw new NoCredentials(
    'There are no model credentials: set `gemini_api_key` (a secret that is missing or misspelt arrives empty), or choose `use_vertex_ai`.',
  );
}

// https://cloud.google.com/vertex-ai/generative-ai/docs/learn/locations
function vertexUrl(location: string, env: NodeJS.ProcessEnv): string {
  const given = readBaseUrl(env, 'GOOGLE_VERTEX_BASE_URL');
  if (given) return given;
  if (location === 'global') return 'https://aiplatform.googleapis.com';
  const isMultiRegion = location === 'us' || location === 'eu';
  return isMultiRegion
    ? `https://aiplatform.${location}.rep.googleapis.com`
    : `https://${location}-aiplatform.googleapis.com`;
}

function vertex(inputs: CredentialInputs, env: NodeJS.ProcessEnv): SignIn {
  const key = inputs.google_api_key ?? env.GOOGLE_API_KEY?.trim();
  if (key && (inputs.gcp_location ?? 'global') !== 'global') {
    throw new Failure(
      '`gcp_location` has no effect with `google_api_key`, which always uses the global endpoint: remove one.',
    );
  }
  if (key) return withKey(key, vertexUrl('global', env), env);

  const file = credentialsFile(env);
  if (!file && env.GOOGLE_APPLICATION_CREDENTIALS) {
    throw new Failure(
      `\`GOOGLE_APPLICATION_CREDENTIALS\` names ${code(env.GOOGLE_APPLICATION_CREDENTIALS)}, which does not exist: run \`google-github-actions/auth\` after the checkout, which would delete the file.`,
    );
  }
  if (!file && env.METADATA_SERVER_DETECTION !== 'assume-present') {
    throw new NoCredentials(
      'Vertex AI has no credentials: set `google_api_key`, or run `google-github-actions/auth` first so that `GOOGLE_APPLICATION_CREDENTIALS` is set.',
    );
  }
  const project = projectOf(inputs, env);
  if (!project) {
    throw new Failure('Vertex AI needs a project: set `gcp_project_id` or `GOOGLE_CLOUD_PROJECT`.');
  }
  const location = inputs.gcp_location ?? (env.GOOGLE_CLOUD_LOCATION?.trim() || 'global');
  // It becomes part of the host that gets the token.
  if (!/^[\w-]+$/.test(location)) {
    throw new Failure(
      `\`gcp_location\` is ${code(location)}, but must be a location such as global, which serves both default models.`,
    );
  }
  const quotaProject = env.GOOGLE_CLOUD_QUOTA_PROJECT || undefined;
  return { baseUrl: vertexUrl(location, env), keyless: { file, project, location, quotaProject } };
}

function codeAssist(inputs: CredentialInputs, env: NodeJS.ProcessEnv): SignIn {
  const bearerToken = inputs.gcp_access_token ?? env.GOOGLE_CLOUD_ACCESS_TOKEN?.trim();
  if (!bearerToken) {
    throw new NoCredentials(
      'Code Assist has no token: set `gcp_access_token` (`google-github-actions/auth` makes one with `token_format: access_token`).',
    );
  }
  const baseUrl = readBaseUrl(env, 'CODE_ASSIST_ENDPOINT') ?? 'https://cloudcode-pa.googleapis.com';
  return { baseUrl, bearerToken, project: projectOf(inputs, env) };
}

export function resolveCredentials(inputs: CredentialInputs, env: NodeJS.ProcessEnv): Credentials {
  const service = chooseService(inputs, env);
  const signIn = { gemini, vertex, codeAssist }[service](inputs, env);
  return { service, ...signIn, customHeaders: readCustomHeaders(env), proxy: readProxy(env) };
}
