// The CLI loads its code while the run is still finding out what it is about.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder, writeFiles } from '../support/files.js';
import { pullRequest } from '../support/pull-request.js';
import { runAction, wrappedCli } from '../support/run.js';
import { serve } from '../support/serve.js';

/** A CLI whose entry script imports a module with `code`, as the real one imports its chunks. */
function cliWithChunk(code, entryCode = '') {
  const entry = wrappedCli(`import "./chunk-1.js";\n${entryCode}\nawait real();`);
  writeFiles(path.dirname(entry), { 'chunk-1.js': code });
  return entry;
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('its modules load confined and outside the copy, and its entry script runs inside', async () => {
  // A domain user's name is hard on file URLs.
  const temp = path.join(tempFolder(), 'CORP\\a user');
  mkdirSync(temp, { recursive: true });
  const cli = cliWithChunk(
    "console.error('MODULE', process.cwd().endsWith('repository'), process.permission.has('child'));",
    "console.error('ENTRY', process.cwd().endsWith('repository'));",
  );
  const inputs = { gemini_cli_path: cli, gemini_debug: 'true' };
  const run = await runAction({ inputs, env: { RUNNER_TEMP: temp } });
  expect(run.verdict).toBe('passed');
  expect(run.log).toContain('MODULE false false\nENTRY true\n');
});

test('it loads while the commits are still being fetched, and is stopped when it gets no work', async () => {
  let reportPid;
  const loading = new Promise((resolve) => (reportPid = resolve));
  const server = await serve(async (request, response) => {
    if (request.url.startsWith('/pid/')) return reportPid(Number(path.basename(request.url)));
    await Promise.race([loading, sleep(30_000, null, { ref: false })]);
    response.writeHead(404).end();
  });
  const cli = cliWithChunk(`await fetch('${server.url}/pid/' + process.pid);`);
  const run = await runAction({
    ...(await pullRequest()),
    inputs: { gemini_cli_path: cli },
    env: { GITHUB_SERVER_URL: server.url },
  });
  server.close();

  expect(run).toMatchObject({ verdict: 'error', leftovers: [], model: { requests: [] } });
  expect(run.outputs.error).toMatch(/fetch/);
  const pid = await Promise.race([loading, 'never loaded']);
  expect(pid).toEqual(expect.any(Number));
  expect(isRunning(pid)).toBe(false);
});

test('a crash while it loads is reported as a crash', async () => {
  const cli = cliWithChunk("throw new Error('Broken chunk');");
  const run = await runAction({ inputs: { gemini_cli_path: cli } });
  expect(run).toMatchObject({ verdict: 'error', leftovers: [] });
  expect(run.outputs.error).toMatch(/crashed with status 1 \(Error: Broken chunk\)/);
  expect(run.report.guards[2]).toMatchObject({ name: 'Confinement', status: 'held' });
});

test("its workarounds take a list's lock once that is free, and let it load on an Intel Mac", async () => {
  const cli = wrappedCli(`const lock = home + '/projects.json.lock';
    const take = () => new Promise((resolve) => fs.mkdir(lock, (error) => resolve(error?.code)));
    fs.mkdirSync(lock);
    console.error('HELD', await take());
    setTimeout(fs.rmdirSync, 20, lock);
    console.error('FREED', await take());

    Object.defineProperties(process, { platform: { value: 'darwin' }, arch: { value: 'x64' } });
    const { execFileSync } = (await import('node:child_process')).default;
    try { execFileSync('sysctl', ['-a']); } catch (error) { console.error('OTHER CALL', error.code); }
    await real();`);
  const run = await runAction({ inputs: { gemini_cli_path: cli, gemini_debug: 'true' } });
  expect(run.outputs).toMatchObject({ verdict: 'passed', error: '' });
  expect(run.log).toContain('HELD EEXIST\nFREED undefined\nOTHER CALL ERR_ACCESS_DENIED');
});
