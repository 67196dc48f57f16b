// A stand-in for an npm registry that serves the real Gemini CLI.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PINNED, realCli } from './gemini-cli.js';
import { sendJson, serve } from './serve.js';

/** `alter` may change the bytes on their way, or answer the request itself and return nothing. */
export async function startRegistry({ token, tags = {}, alter = (bytes) => bytes } = {}) {
  const name = '@google/gemini-cli';
  const tarball = readFileSync(realCli(PINNED).tarball);
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
  const requests = [];
  const server = await serve((request, response) => {
    requests.push(request.url);
    if (token && request.headers.authorization !== `Bearer ${token}`)
      return sendJson(response, 401, {});
    if (request.url.endsWith(`-${PINNED}.tgz`)) {
      const bytes = alter(tarball, response);
      return bytes && response.end(bytes);
    }
    if (decodeURIComponent(request.url) !== `/${name}`) return sendJson(response, 404, {});
    const release = (version) => [
      version,
      {
        name,
        version,
        dist: { integrity, tarball: `${server.url}/${name}/-/gemini-cli-${version}.tgz` },
      },
    ];
    const versions = Object.fromEntries([PINNED, ...Object.values(tags)].map(release));
    sendJson(response, 200, { name, 'dist-tags': { latest: PINNED, ...tags }, versions });
  });
  return { ...server, requests };
}
