// Runs the real flow and tasks on a real repository, with a fake agent, host and forge.
import type { AnswerFormat, AuditedAgent, InstallAgent } from '../../src/agent/agent.js';
import { parseInputs, type RawInputs } from '../../src/config/inputs.js';
import { createJob } from '../../src/config/job.js';
import type { Occasion } from '../../src/config/task-spec.js';
import type { Host } from '../../src/flow/host.js';
import { run } from '../../src/flow/run.js';
import type { Audit, Files } from '../../src/report/outcome.js';
import { noTokens } from '../../src/report/report.js';
import type { Repository, Source } from '../../src/repository/repository.js';
import * as allTasks from '../../src/tasks/index.js';
import type { Task } from '../../src/tasks/task.js';
import { startDeadline } from '../../src/util/deadline.js';
import { Failure } from '../../src/util/failure.js';
import { redactor } from '../../src/util/redact.js';
import { jumpingClock } from './clock.js';
import { fakeForge, PULL } from './fake-forge.js';
import { copiesOf, numberedLines, repository, tempFolder } from './files.js';
import { PROGRAMS } from './gemini-cli.js';

export const SECRET = 'a-long-secret';
export const TASKS: Task[] = Object.values(allTasks);
export const TRIGGER = {
  sender: 'maintainer',
  isByInsider: true,
  isOfPullRequest: true,
  followsRun: false,
  runUrl: '',
};

export function jobOf(inputs: RawInputs, occasion: Partial<Occasion> = {}, tasks = TASKS) {
  const parsed = parseInputs({ gemini_api_key: SECRET, ...inputs }, tasks);
  return createJob(tasks, parsed, { workspace: process.cwd(), env: {}, ...occasion });
}

/** A host with no forge. `seen` collects what it is given. */
export function plainHost(
  job: Host['job'],
  source: Source,
  seen: { files?: Files; log: string[] },
): Host {
  const print = (line: string) => void seen.log.push(line);
  return {
    job,
    log: { info: print, warning: print, debug() {} },
    redact: redactor([SECRET]),
    deadline: startDeadline(15, jumpingClock()),
    folders: { temp: tempFolder(), cache: '', programs: PROGRAMS },
    locate: async () => ({ commit: 'head', isChange: true, read: async () => ({ source }) }),
    async save(files) {
      seen.files = files;
      return files.patch_file ? { patch_file: 'changes.patch' } : {};
    },
    finish: async (_, publish) => void (await publish()),
  };
}

/** What the model writes. A function also gets the request, and may edit the copy. */
type Reply =
  string | object | Error | ((request: string, repository: Repository) => string | object);

export interface FakeOptions {
  inputs?: Record<string, string>;
  workspace?: string;
  /** One for each attempt. The last one repeats. */
  replies?: Reply[];
  cutShort?: string;
  audit?: Partial<Audit>;
  /** What is shown. By default, the folder. */
  source?: Source;
  /** The forge's own diff of each file. */
  patches?: Map<string, string>;
  host?: Partial<Host>;
  tasks?: Task[];
}

function fakeAgent(options: FakeOptions, repository: Repository, requests: string[]): AuditedAgent {
  const { replies = ['The answer.'], cutShort } = options;
  const nextText = (request: string): string => {
    const next = replies[Math.min(requests.push(request), replies.length) - 1];
    const reply = typeof next === 'function' ? next(request, repository) : next;
    if (reply instanceof Error) throw reply;
    return typeof reply === 'string' ? reply : JSON.stringify(reply);
  };
  return {
    async ask<T>(request: string[], format: AnswerFormat<T>) {
      await repository.whole();
      let message = request.join('');
      for (let repairs = 0; ; repairs++) {
        const reading = await format.read([nextText(message)]);
        const isLast = repairs === format.maxRepairs;
        if ('value' in reading && (isLast || !reading.repair))
          return { ...reading, cutShort, failedEdits: [] };
        if (isLast) throw new Failure(reading.reason);
        message = reading.repair;
      }
    },
    async finish() {
      if (requests.length === 0) return undefined;
      const clean = { violations: [], gaps: [], wasBlocked: false, guards: [], tools: [] };
      const audit = { ...clean, backsAnswers: !options.audit, ...options.audit };
      return { audit, tokens: noTokens(), cliVersion: '1.0.0', notes: [], transcript: 'Talk.' };
    },
  };
}

const app = () => [repository({ 'src/app.js': numberedLines(60) })];

export async function runFake(options: FakeOptions = {}) {
  const { workspace = copiesOf(app)[0], source = { kind: 'folder' } } = options;
  const seen = { requests: [] as string[], log: [] as string[], files: {} as Files };
  const { forge, posts, runs } = fakeForge(options.patches);
  const trigger = { ...TRIGGER, item: PULL };
  const job = await jobOf(
    { prompt: 'Do it.', ...options.inputs },
    { workspace, topic: 'change', trigger },
    options.tasks,
  );
  const host = { ...plainHost(job, source, seen), connect: () => forge, ...options.host };
  const install: InstallAgent = async () => async (materials) =>
    fakeAgent(options, materials.repository, seen.requests);
  const report = await run(host, install);
  return { ...seen, report, runs, posts };
}
