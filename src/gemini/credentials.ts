import { existsSync, realpathSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Failure } from '../base/failure.js';
import { code } from '../base/text.js';

export interface CredentialInputs {
  gemini_api_key?: string;
  google_api_key?: string;
  use_vertex_ai?: boolean;
  use_gemini_code_assist?: boolean;
  gcp_project_id?: string;
  gcp_location?: string;
  gcp_access_token?: string;
}

export interface Credentials {
  /** The CLI's `security.auth` settings. */
  auth: { selectedType: string; useExternal?: boolean };
  /** The variables of this one way to sign in, and of no other. */
  env: Record<string, string | undefined>;
}

/** No credentials at all, which is expected on a fork and a mistake elsewhere. */
export class NoCredentials extends Failure {}

type Method = 'api' | 'vertex' | 'codeAssist';
type Env = NodeJS.ProcessEnv;

/** The one method that the given signs choose, if any. */
function chosen(signs: [name: string, given: unknown, method: Method][]): Method | undefined {
  const given = signs.filter(([, value]) => value);
  if (new Set(given.map(([, , method]) => method)).size <= 1) return given[0]?.[2];
  const names = given.map(([name]) => `\`${name}\``).join(' and ');
  throw new Failure(`${names} choose different ways to sign in: keep only one.`);
}

/** Inputs win over the environment, and in the environment a switch wins over a key. */
function chooseMethod(inputs: CredentialInputs, env: Env): Method {
  const isOn = (value = ''): boolean => /^(true|1)$/i.test(value.trim());
  const fromInputs = chosen([
    ['gemini_api_key', inputs.gemini_api_key, 'api'],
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
  return (
    fromInputs ??
    chosen([
      ['GOOGLE_GENAI_USE_VERTEXAI', !vertexOff && isOn(env.GOOGLE_GENAI_USE_VERTEXAI), 'vertex'],
      ['GOOGLE_GENAI_USE_GCA', !codeAssistOff && isOn(env.GOOGLE_GENAI_USE_GCA), 'codeAssist'],
    ]) ??
    (!vertexOff && !env.GEMINI_API_KEY && env.GOOGLE_API_KEY ? 'vertex' : 'api')
  );
}

/** The file that Google's libraries would find, had the CLI the user's home. */
export function credentialsFile(env: Env): string | undefined {
  const gcloud =
    env.CLOUDSDK_CONFIG ?? path.join(env.APPDATA ?? path.join(os.homedir(), '.config'), 'gcloud');
  const file =
    env.GOOGLE_APPLICATION_CREDENTIALS || path.join(gcloud, 'application_default_credentials.json');
  return existsSync(file) ? realpathSync.native(file) : undefined;
}

function projectOf(inputs: CredentialInputs, env: Env): string | undefined {
  return inputs.gcp_project_id ?? (env.GOOGLE_CLOUD_PROJECT || env.GOOGLE_CLOUD_PROJECT_ID);
}

function api(inputs: CredentialInputs, env: Env): Credentials {
  const key = inputs.gemini_api_key ?? env.GEMINI_API_KEY?.trim();
  if (key) return { auth: { selectedType: 'gemini-api-key' }, env: { GEMINI_API_KEY: key } };
  if (env.GOOGLE_GEMINI_BASE_URL && env.GEMINI_CLI_CUSTOM_HEADERS) {
    return { auth: { selectedType: 'gateway', useExternal: true }, env: {} };
  }
  throw new NoCredentials(
    'There are no model credentials: set `gemini_api_key` (a secret that is missing or misspelt arrives empty), or choose `use_vertex_ai`.',
  );
}

function vertex(inputs: CredentialInputs, env: Env): Credentials {
  const auth = { selectedType: 'vertex-ai' };
  const key = inputs.google_api_key ?? env.GOOGLE_API_KEY?.trim();
  if (key && (inputs.gcp_location ?? 'global') !== 'global') {
    throw new Failure(
      '`gcp_location` has no effect with `google_api_key`, which always uses the global endpoint: remove one.',
    );
  }
  if (key) return { auth, env: { GOOGLE_API_KEY: key } };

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
  return {
    auth,
    env: {
      GOOGLE_APPLICATION_CREDENTIALS: file,
      GOOGLE_CLOUD_PROJECT: project,
      GOOGLE_CLOUD_LOCATION: inputs.gcp_location ?? (env.GOOGLE_CLOUD_LOCATION || 'global'),
    },
  };
}

function codeAssist(inputs: CredentialInputs, env: Env): Credentials {
  const token = inputs.gcp_access_token ?? env.GOOGLE_CLOUD_ACCESS_TOKEN?.trim();
  if (!token) {
    throw new NoCredentials(
      'Code Assist has no token: set `gcp_access_token` (`google-github-actions/auth` makes one with `token_format: access_token`).',
    );
  }
  return {
    auth: { selectedType: 'oauth-personal' },
    env: {
      GOOGLE_GENAI_USE_GCA: 'true',
      GOOGLE_CLOUD_ACCESS_TOKEN: token,
      GOOGLE_CLOUD_PROJECT: projectOf(inputs, env),
    },
  };
}

export function resolveCredentials(inputs: CredentialInputs, env: Env): Credentials {
  return { api, vertex, codeAssist }[chooseMethod(inputs, env)](inputs, env);
}
