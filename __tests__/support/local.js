// Runs what the command would, inside the test's process, from the source and with a fake CLI.
import { Readable } from 'node:stream';
import { run } from '../../src/flow/run.js';
import { Options } from '../../src/hosts/terminal/arguments.js';
import { openTerminal } from '../../src/hosts/terminal/host.js';
import { Printer } from '../../src/hosts/terminal/print.js';
import { EXIT_CODES } from '../../src/report/verdict.js';
import { installFakeCli } from './fake-cli.js';
import { TASKS } from './fakes.js';
import { repository, tempFolder } from './files.js';
import { PROGRAMS } from './gemini-cli.js';
import { say, startModel } from './model.js';
import { KEY } from './run.js';

/** Gives this process the folder, variables and streams of a command. Returns how to undo that. */
function actAsCommand({ cwd, env, input }, output) {
  const before = { cwd: process.cwd(), env: process.env };
  process.chdir(cwd);
  process.env = { PATH: before.env.PATH, HOME: tempFolder(), TMPDIR: tempFolder(), ...env };
  const stdin = Readable.from([Buffer.from(input)], { objectMode: false });
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin);
  for (const name of ['stdout', 'stderr']) {
    const stream = { on() {}, write: (text) => (output[name] += text) };
    vi.spyOn(process, name, 'get').mockReturnValue(stream);
  }
  return () => {
    vi.restoreAllMocks();
    process.env = before.env;
    process.chdir(before.cwd);
  };
}

/** Takes what `runCommand` takes, and gives what it gives, and the report. */
export async function runLocal(args, options = {}) {
  const { cwd = repository(), script = [say('The answer.')], input = '' } = options;
  const model = await startModel(script);
  const env = { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: model.url, ...options.env };
  const output = { stdout: '', stderr: '' };
  const restore = actAsCommand({ cwd, env, input }, output);
  try {
    const flags = new Options(TASKS);
    const host = await openTerminal(TASKS, flags.read(args), new Printer(args, flags), PROGRAMS);
    const report = await run(host, installFakeCli);
    const log = output.stdout + output.stderr;
    return { ...output, log, report, model, code: EXIT_CODES[report.verdict] };
  } finally {
    restore();
    model.close();
  }
}
