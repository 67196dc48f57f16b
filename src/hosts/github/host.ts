import os from 'node:os';
import path from 'node:path';
import { parseInputs } from '../../config/inputs.js';
import { createJob } from '../../config/job.js';
import { findSecrets } from '../../config/secrets.js';
import type { Occasion } from '../../config/task-spec.js';
import type { Host } from '../../flow/host.js';
import { EXIT_CODES } from '../../report/verdict.js';
import type { Task } from '../../tasks/task.js';
import { startDeadline } from '../../util/deadline.js';
import { createLog } from '../../util/log.js';
import { redactor } from '../../util/redact.js';
import { annotateLines, annotateResult, maskSecrets } from './annotations.js';
import { Api } from './api.js';
import { readEvent, type Event } from './event.js';
import { connector } from './forge.js';
import { Outputs } from './outputs.js';
import { mistypedNames, readInputs, type Runner } from './runner.js';
import { locate } from './target.js';

/** The file name for each output that is a file. */
function fileNames(tasks: Task[]): Record<string, string> {
  const files = tasks.flatMap((task) => Object.entries(task.files ?? {}));
  const named = files.flatMap(([output, { name }]) => (name ? [[output, name] as const] : []));
  return { transcript_file: 'transcript.md', ...Object.fromEntries(named) };
}

function occasionOf({ about, run, trigger }: Event, env: NodeJS.ProcessEnv): Occasion {
  const kind = about?.kind ?? (run && 'pull request');
  return {
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    env,
    topic: kind && (kind === 'issue' ? 'issue' : 'change'),
    trigger,
    fetchesFiles: kind === 'pull request' || kind === 'merge group',
  };
}

/** A step in a GitHub workflow. */
export async function openStep(tasks: Task[], runner: Runner): Promise<Host> {
  const { env } = runner;
  const raw = readInputs(env);
  const parsed = parseInputs(raw, tasks);
  const inputs = parsed.values;
  const event = readEvent(inputs, env);
  const validate = (): string[] => mistypedNames(raw, Object.keys(inputs));
  const job = await createJob(tasks, parsed, { ...occasionOf(event, env), validate });

  const secrets = findSecrets(raw, env);
  const redact = redactor(secrets);
  // Kept for the end, where they are annotated beside the verdict.
  const warnings = new Set<string>();
  const debugging = env.RUNNER_DEBUG === '1' || inputs.gemini_debug;
  const log = createLog({
    print: runner.print,
    warn: (line) => warnings.add(line),
    debugging,
    redact,
  });

  const deadline = startDeadline(inputs.timeout_minutes, runner.clock);
  const addresses = {
    apiUrl: env.GITHUB_API_URL,
    graphqlUrl: env.GITHUB_GRAPHQL_URL ?? '/graphql',
  };
  const connection = { ...addresses, token: inputs.github_token, repo: event.repo, deadline };
  const temp = env.RUNNER_TEMP ?? os.tmpdir();
  const cache = env.RUNNER_TOOL_CACHE ?? path.join(temp, 'tool-cache');
  const outputs = new Outputs(fileNames(tasks), temp, runner, log);

  return {
    job,
    log,
    redact,
    deadline,
    folders: { temp, cache, programs: runner.programs },
    connect: connector(connection, event.trigger.runUrl),
    locate: (signal) => locate(event, job, new Api(connection, signal), redact),
    save: (files) => outputs.save(files),
    // Report first, fail last: the outputs, then the forge, then the step's colour.
    async finish(presentation, publish) {
      const { report, annotations } = presentation;
      const core = await runner.core();
      maskSecrets(core, secrets);
      const unwritten = await outputs.write(presentation);
      const { isInCheck, failures: unpublished } = await publish();
      const failures = [...unwritten, ...unpublished];
      annotateResult(core, report, [...warnings], failures);
      if (!isInCheck) annotateLines(core, annotations);
      runner.exit(EXIT_CODES[report.verdict] === 0 && failures.length === 0 ? 0 : 1);
    },
  };
}
