// A stand-in for an npm registry that serves Gemini CLI: by default, the real one.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { PINNED, realCli } from './gemini-cli.js';
import { sendJson, serve } from './serve.js';

/** `alter` may change the bytes on their way, or answer the request itself and return nothing. */
export async function startRegistry(options = {}) {
  const { token, tags = {}, alter = (bytes) => bytes } = options;
  const { latest = PINNED, tarball = readFileSync(realCli(PINNED).tarball) } = options;
  const name = '@google/gemini-cli';
  const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
  const requests = [];
  const server = await serve((request, response) => {
    requests.push(request.url);
    if (token && request.headers.authorization !== `Bearer ${token}`)
      return sendJson(response, 401, {});
    if (request.url.endsWith(`-${latest}.tgz`)) {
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
    const versions = Object.fromEntries([latest, ...Object.values(tags)].map(release));
    sendJson(response, 200, { name, 'dist-tags': { latest, ...tags }, versions });
  });
  return { ...server, requests };
}
