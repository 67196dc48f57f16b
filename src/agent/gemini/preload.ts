// Scripts that run in the CLI's process, ahead of the CLI.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Endpoint } from '../../util/loopback.js';

const WORKAROUNDS = `const childProcess = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

// The CLI decodes every path as if it were a URL, and so would take app/%5Fa for app/_a. It makes a
// path absolute first, and goes through the same step to check a path as to open it.
const decode = decodeURIComponent;
globalThis.decodeURIComponent = (text) => (path.isAbsolute(String(text)) ? text : decode(text));

// On an Intel Mac, a library in the CLI starts sysctl as it loads, to ask whether Rosetta is in use.
// The refusal would crash the CLI, and the answer does not matter, so this one call gets "no".
const { execFileSync } = childProcess;
childProcess.execFileSync = (program, args, ...rest) =>
  program === 'sysctl' && args?.includes('sysctl.proc_translated')
    ? '0'
    : execFileSync(program, args, ...rest);

// At each start, two parts of the CLI want the same lock, which is a folder. It is free again within
// milliseconds, but the loser would sleep for a hundred. So it gets some quicker tries first.
const { mkdir } = fs;
function takeLock(folder, callback, triesLeft = 50) {
  mkdir(folder, (error) => {
    if (error?.code === 'EEXIST' && triesLeft > 0) setTimeout(takeLock, 1, folder, callback, triesLeft - 1);
    else callback(error);
  });
}
fs.mkdir = (folder, ...rest) =>
  String(folder).endsWith('projects.json.lock') ? takeLock(folder, rest.at(-1)) : mkdir(folder, ...rest);
`;

/** In the folder that the CLI is started in. */
const WORK_FILE = 'work.json';
/** An event of the CLI's `process`, once it has moved into the snapshot. */
export const IN_SNAPSHOT = 'inSnapshot';

/** The CLI's entry script would run at once, so only the modules that it names are loaded early. */
const LOAD_AND_WAIT = String.raw`import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const entry = pathToFileURL(process.argv[1]);
const imports = readFileSync(entry, 'utf8').matchAll(/(?:from |import |import\()"(\.\/[\w-]+\.js)"/g);
const exported = {};
for (const [, name] of imports) Object.assign(exported, await import(new URL(name, entry)));
const { Config, GrepTool } = exported;

// The CLI takes a path with "..." or a quote for a piece of a log, so no tool could open a web
// framework's app/[...slug]. Such a path gets the CLI's check that it is in the snapshot instead.
const { validatePathAccess } = Config?.prototype ?? {};
if (validatePathAccess) {
  Config.prototype.validatePathAccess = function (file, ...rest) {
    const refusal = validatePathAccess.call(this, file, ...rest);
    const isForItsName = refusal?.startsWith('Invalid path: Path contains suspicious characters');
    return isForItsName && this.isPathAllowed(file) ? null : refusal;
  };
}

await once(process.stdin, 'readable');
const { cwd, url, token } = JSON.parse(readFileSync('${WORK_FILE}', 'utf8'));

async function search({ signal, ...query }) {
  const headers = { authorization: 'Bearer ' + token };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(query), signal });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
const { createInvocation } = GrepTool?.prototype ?? {};
if (createInvocation) {
  GrepTool.prototype.createInvocation = function (...args) {
    return Object.assign(createInvocation.apply(this, args), { performGrepSearch: search });
  };
}

process.chdir(cwd);
process.emit('${IN_SNAPSHOT}');
`;

/** Returns Node's flags for a CLI that loads its code, and then waits until its standard input comes. */
export function preload(folder: string): string[] {
  const workarounds = path.join(folder, 'workarounds.cjs');
  writeFileSync(workarounds, WORKAROUNDS);
  // Node imports no file that has a backslash in its path, as a domain user's folder can.
  const loadAndWait = `data:text/javascript,${encodeURIComponent(LOAD_AND_WAIT)}`;
  return [`--require=${workarounds}`, `--import=${loadAndWait}`];
}

/** Tells a waiting CLI where it is to work, and who searches for it. */
export function setWork(folder: string, cwd: string, search: Endpoint): void {
  writeFileSync(path.join(folder, WORK_FILE), JSON.stringify({ cwd, ...search }));
}
