// Asks the registry that the runner's npm configuration names, through npm's own client library.
import { existsSync, readFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'ini';
import fetch from 'npm-registry-fetch';
import { PACKAGE } from './versions.js';

/** A few settings are lists or switches, and those are only passed on. */
type Settings = Record<string, string | undefined>;

const TIMEOUT_MS = 30_000;

/** As in npm, a variable that is not set stays as it is written. */
function withVariables(text: string, env: NodeJS.ProcessEnv): string {
  return text.replace(
    /\$\{(\w+)(\?)?\}/g,
    (whole, name: string, isOptional?: string) => env[name] ?? (isOptional ? '' : whole),
  );
}

function readFile(file: string, env: NodeJS.ProcessEnv): Settings {
  return existsSync(file) ? parse(withVariables(readFileSync(file, 'utf8'), env)) : {};
}

function readVariables(env: NodeJS.ProcessEnv): Settings {
  const settings: Settings = {};
  for (const [variable, value] of Object.entries(env)) {
    const name = /^npm_config_(.+)/i.exec(variable)?.[1];
    if (!name || !value) continue;
    settings[name.startsWith('//') ? name : name.toLowerCase().replace(/(?!^)_/g, '-')] = value;
  }
  return settings;
}

/**
 * Variables win over the user's file, and that over the global one. A project's file does not count,
 * since a pull request could write it. https://docs.npmjs.com/cli/configuring-npm/npmrc
 */
function readSettings(env: NodeJS.ProcessEnv): Settings {
  const variables = readVariables(env);
  const userFile = variables.userconfig ?? path.join(env.HOME ?? os.homedir(), '.npmrc');
  const own = { ...readFile(userFile, env), ...variables };
  const prefix = own.prefix ?? path.dirname(path.dirname(process.execPath));
  const globalFile = own.globalconfig ?? path.join(prefix, 'etc', 'npmrc');
  return { ...readFile(globalFile, env), ...own };
}

/** The library finds the scope's registry, and the credentials for it, in the settings themselves. */
function optionsFor(settings: Settings, signal: AbortSignal): fetch.Options {
  const { cafile, noproxy } = settings;
  return {
    ...settings,
    // In the settings, this is npm's own folder.
    cache: undefined,
    spec: PACKAGE,
    ca: cafile && existsSync(cafile) ? readFileSync(cafile, 'utf8') : settings.ca,
    strictSSL: String(settings['strict-ssl']) !== 'false',
    httpsProxy: settings['https-proxy'],
    noProxy: noproxy,
    timeout: TIMEOUT_MS,
    signal,
  };
}

/** `route` follows the registry's address. */
export function askRegistry(
  route: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): ReturnType<typeof fetch> {
  return fetch(route, optionsFor(readSettings(env), signal));
}
