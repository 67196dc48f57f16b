import { audit, type Audit } from '../audit/audit.js';
import { reasonsOf } from '../base/failure.js';
import { code, oneLine } from '../base/text.js';
import { locator } from '../context/locate.js';
import type { Message } from '../gemini/delivery.js';
import type { SearchEndpoint } from '../gemini/home.js';
import type { Cli } from '../gemini/install.js';
import { coreTools, SEARCH } from '../gemini/policy.js';
import { runTurn, type Turn } from '../gemini/turn.js';
import { protectedAmong } from '../snapshot/patch.js';
import { changesSince } from '../snapshot/scan.js';
import { takeSnapshot, type Snapshot } from '../snapshot/snapshot.js';
import { readAnswer, repairRequest } from '../tasks/shape.js';
import type { Answer } from '../tasks/task.js';
import type { Job } from './job.js';
import type { Prepared } from './prepare.js';

const MOST_REPAIRS = 2;
/** Below this many files, the CLI's own search is about as quick as starting ours. */
const FILES_WORTH_SERVING_SEARCH = 2_000;

/** Everything that happened once Gemini had started. */
export interface Conversation {
  turns: Turn[];
  audit: Audit;
  snapshot: Snapshot;
  changed: string[];
  answer?: Answer;
  /** Why there is no answer. */
  faults: string[];
  notes: string[];
}

interface Stage {
  job: Job;
  prepared: Prepared;
  cli: Cli;
  scratch: string;
  search?: SearchEndpoint;
}

/** Runs the CLI once, and audits the conversation so far. */
async function takeTurn(
  stage: Stage,
  state: Conversation,
  messages: Message[],
  models: (string | undefined)[],
): Promise<Turn> {
  const { job, prepared, cli, scratch, search } = stage;
  const { inputs, credentials, settings } = job.options;
  const edits = prepared.task.edits ?? false;
  const { snapshot, turns } = state;
  const turn = await runTurn({
    ...job,
    cli,
    scratch,
    snapshot,
    messages,
    model: models[0],
    hasFallback: models.length > 1,
    configuration: { edits, credentials, settings, search, maxTurns: inputs.max_turns },
  });
  turns.push(turn);

  const judgeWith = (forbidden: string[]): Audit =>
    audit({
      turns: turns.map(({ evidence }) => evidence),
      allowedTools: [...coreTools(edits), ...(search ? [SEARCH.name] : [])],
      edits,
      snapshot: { files: snapshot.files.size, changed: state.changed, forbidden },
    });
  try {
    state.changed = changesSince(snapshot.files, snapshot.root);
    state.audit = judgeWith(edits ? await protectedAmong(state.changed, snapshot) : state.changed);
  } catch (error) {
    // A snapshot that cannot be checked is an error, but what the tools did still counts.
    state.audit = { ...judgeWith([]), guards: [] };
    throw error;
  }
  return turn;
}

/** Asks the first of `models` until it gives a valid answer. Returns whether the next should take over. */
async function askModel(
  stage: Stage,
  state: Conversation,
  models: (string | undefined)[],
): Promise<boolean> {
  const { job, prepared } = stage;
  const messages: Message[] = [{ role: 'user', parts: prepared.request }];
  for (let repairs = 0; ; repairs++) {
    const { fault, response } = await takeTurn(stage, state, messages, models);
    const { violations, gaps } = state.audit;
    state.faults = fault ? [fault.reason] : [];
    if (fault) return Boolean(fault.busy) && violations.length === 0 && models.length > 1;
    if (violations.length + gaps.length > 0) return false;

    const locate = locator(state.snapshot, prepared.change);
    const reading = await readAnswer(response, prepared.task.shape, { locate, redact: job.redact });
    if ('answer' in reading) {
      state.answer = reading.answer;
      return false;
    }
    const problems = oneLine(job.redact(reading.problems.join('; ')));
    if (repairs === MOST_REPAIRS) {
      state.faults = [
        `The answer still had the wrong shape after ${MOST_REPAIRS} repair turns (${problems}): make the prompt or the schema clearer, or try another \`gemini_model\`.`,
      ];
      return false;
    }
    job.log.info(`Asking for a repair: ${problems}`);
    messages.push(
      { role: 'gemini', parts: [response] },
      { role: 'user', parts: [repairRequest(reading.problems)] },
    );
  }
}

async function startSearch({
  snapshot,
}: Prepared): Promise<(SearchEndpoint & { close(): void }) | undefined> {
  if (snapshot.files.size < FILES_WORTH_SERVING_SEARCH) return undefined;
  const [{ serveSearch }, { grep }] = await Promise.all([
    import('../gemini/search.js'),
    import('../snapshot/grep.js'),
  ]);
  return serveSearch((pattern, glob, signal) => grep(snapshot, pattern, glob, signal));
}

/** Gets an answer, with repair turns and the fallback model. Once Gemini has run, it does not throw. */
export async function converse(
  job: Job,
  prepared: Prepared,
  cli: Cli,
  scratch: string,
): Promise<Conversation> {
  const { gemini_model: first, fallback_model: fallback } = job.options.inputs;
  const search = await startSearch(prepared);
  const stage = { job, prepared, cli, scratch, search };
  const state: Conversation = {
    turns: [],
    audit: { violations: [], gaps: [], guards: [], tools: [] },
    snapshot: prepared.snapshot,
    changed: [],
    faults: [],
    notes: [],
  };
  try {
    job.log.info(`Running Gemini CLI ${cli.version}: ${prepared.task.name}`);
    if (await askModel(stage, state, fallback ? [first, fallback] : [first])) {
      const note = `The first model was out of quota or overloaded, so ${code(fallback ?? '')} took over.`;
      job.log.info(note);
      state.notes.push(note);
      if (state.changed.length > 0) state.snapshot = await takeSnapshot(state.snapshot);
      await askModel(stage, state, [fallback]);
    }
  } catch (error) {
    state.faults = reasonsOf(error);
  } finally {
    search?.close();
  }
  return state;
}
