import type { GoogleAuth } from 'google-auth-library';
import type { Credentials, Keyless } from '../options.js';
import { once } from '../../util/async.js';
import { messageOf } from '../../util/failure.js';
import { oneLine } from '../../util/text.js';
import { ModelFailure } from './failures.js';

type Headers = Record<string, string>;

/** The library's requests have no limit of their own, and one that hangs keeps the process alive. */
const TOKEN_TIMEOUT_MS = 10_000;

async function loadGoogleAuth({ file, project, quotaProject }: Keyless): Promise<GoogleAuth> {
  const { GoogleAuth } = await import('google-auth-library');
  const auth = new GoogleAuth({
    keyFile: file,
    clientOptions: { transporterOptions: { timeout: TOKEN_TIMEOUT_MS } },
    // Without it, the library would look for the project by starting gcloud.
    projectId: project,
    scopes: 'https://www.googleapis.com/auth/cloud-platform',
  });
  const client = await auth.getClient();
  client.quotaProjectId = quotaProject ?? client.quotaProjectId;
  return auth;
}

function signInFailure(error: unknown): ModelFailure {
  const { status, config } = error as { status?: number; config?: unknown };
  // Only an error from one of the library's own requests has a `config`.
  const mayPass = config !== undefined && (status === undefined || status >= 500 || status === 429);
  return new ModelFailure(
    mayPass ? 'unreachable' : 'refused',
    `Signing in to Google Cloud failed (${oneLine(messageOf(error), 200)}): check the credentials file, and the step that made it.`,
  );
}

/** Gives the headers that sign a request in. Google's library renews its token as it runs out. */
export function authHeaders(credentials: Credentials): () => Promise<Headers> {
  const { apiKey, bearerToken, keyless, customHeaders } = credentials;
  const googleAuth = keyless && once(() => loadGoogleAuth(keyless));

  // As in Gemini CLI, a custom header replaces a key or a minted token, but not a given token.
  return async () => {
    const headers: Headers = apiKey ? { 'x-goog-api-key': apiKey } : {};
    if (googleAuth) {
      const minted = await googleAuth()
        .then((auth) => auth.getRequestHeaders())
        .catch((error: unknown) => Promise.reject(signInFailure(error)));
      Object.assign(headers, Object.fromEntries(minted));
    }
    Object.assign(headers, customHeaders);
    if (bearerToken) headers.authorization = `Bearer ${bearerToken}`;
    return headers;
  };
}
