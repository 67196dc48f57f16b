// A fake Host and a fake Agent, which run the real flow and the real tasks in a few milliseconds.
import type { AnswerFormat, AuditedAgent } from '../../src/agent/agent.js';
import { loadConfig } from '../../src/config/config.js';
import type { Assignment } from '../../src/prepare.js';
import type { Audit, Files } from '../../src/report/outcome.js';
import { noTokens } from '../../src/report/report.js';
import type { Repository } from '../../src/repository/repository.js';
import { run, type Host } from '../../src/run.js';
import type { Effect } from '../../src/tasks/effect.js';
import { Failure } from '../../src/util/failure.js';
import { redactor } from '../../src/util/redact.js';
import { numberedLines, repository, tempFolder } from './files.js';

export const SECRET = 'a-long-secret';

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
  context?: Partial<Assignment>;
  host?: Partial<Host>;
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
      await repository.finishCopy();
      let message = request.join('');
      for (let repairs = 0; ; repairs++) {
        const reading = await format.read([nextText(message)]);
        const isLast = repairs === format.maxRepairs;
        if ('value' in reading && (isLast || !reading.repair))
          return { ...reading, cutShort, failedEdits: [], attempts: [], tokens: noTokens() };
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

export async function runFake(options: FakeOptions = {}) {
  const { workspace = repository({ 'src/app.js': numberedLines(60) }) } = options;
  const seen = { calls: [] as string[], requests: [] as string[], effects: [] as Effect[] };
  let files: Files = {};
  const { signal } = new AbortController();
  const host: Host = {
    log: { info() {}, warning() {}, debug() {} },
    redact: redactor([SECRET]),
    async start() {
      seen.calls.push('start');
      const inputs = { gemini_api_key: SECRET, prompt: 'Do it.', ...options.inputs };
      const config = await loadConfig(inputs, { workspace, topic: 'change' });
      const deadline = {
        work: signal,
        publish: signal,
        model: signal,
        modelEndsAt: Infinity,
        remainingMs: () => Infinity,
        cancelled: () => false,
      };
      return { ...config, deadline, folders: { temp: tempFolder(), cache: '' } };
    },
    async gather() {
      seen.calls.push('gather');
      return { source: { kind: 'folder' }, ...options.context };
    },
    async save(given) {
      seen.calls.push('save');
      files = given;
      return given.patch && 'changes.patch';
    },
    async publish(_, effects) {
      seen.calls.push('publish');
      seen.effects = effects;
    },
    ...options.host,
  };
  const report = await run(
    host,
    async () =>
      async ({ repository: copy }) =>
        fakeAgent(options, copy, seen.requests),
  );
  return { ...seen, report, files };
}
