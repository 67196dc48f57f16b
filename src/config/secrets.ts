import { readFileSync } from 'node:fs';
import { tryJson } from '../util/text.js';
import { credentialsFile } from './credentials.js';
import { readCustomHeaders } from './network.js';
import { secretsOfServers } from './remote-servers.js';

const SECRET_NAME =
  /^(GEMINI_API_KEY|GOOGLE_API_KEY|GOOGLE_CLOUD_ACCESS_TOKEN|GCP_ACCESS_TOKEN|GITHUB_TOKEN)$/i;
const SECRET_FIELD = /^(private_key|private_key_id|client_secret|refresh_token|authorization)$/i;

/** A value, and its long words: the token of `Bearer <token>`, the lines of a private key. */
function withWords(value: string): string[] {
  return [value.trim(), ...value.split(/\s+/).filter((word) => word.length >= 16)];
}

function secretFields(value: unknown): string[] {
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([name, field]) =>
    typeof field === 'string' && SECRET_FIELD.test(name) ? withWords(field) : secretFields(field),
  );
}

function secretsInFile(file: string | undefined): string[] {
  try {
    return file ? secretFields(tryJson(readFileSync(file, 'utf8'))) : [];
  } catch {
    // Signing in with it will fail too, and say why.
    return [];
  }
}

/** Every credential among the raw inputs and the environment, in use or not. */
export function findSecrets(
  inputs: Record<string, string | undefined>,
  env: NodeJS.ProcessEnv,
): string[] {
  const named = [...Object.entries(inputs), ...Object.entries(env)].flatMap(
    ([name, value = '']) => {
      if (SECRET_NAME.test(name)) return value.trim();
      const proxyPassword = /^(https?|all)_proxy$/i.test(name) && /:\/\/[^:/]*:(.+)@/.exec(value);
      return proxyPassword ? (proxyPassword[1] ?? []) : [];
    },
  );
  const inHeaders = Object.entries(readCustomHeaders(env))
    .filter(([name]) => /auth|key|token|secret/.test(name))
    .flatMap(([, value]) => withWords(value));
  const inSettings = secretsOfServers(inputs.settings, env).flatMap(withWords);
  const secrets = [...named, ...inHeaders, ...inSettings, ...secretsInFile(credentialsFile(env))];
  return [...new Set(secrets)].filter(Boolean);
}
