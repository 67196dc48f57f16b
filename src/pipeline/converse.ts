import type { Answer as AgentAnswer, AnswerFormat } from '../agent/agent.js';
import type { Evidence } from '../agent/audit/audit.js';
import { GeminiAgent, type AgentRecord } from '../agent/gemini-agent.js';
import type { Cli } from '../agent/gemini/install.js';
import { locator } from '../context/locate.js';
import { protectedAmong } from '../snapshot/patch.js';
import { changesSince } from '../snapshot/scan.js';
import { accountOfEdits, markdown } from '../tasks/formats.js';
import { readAnswer, repairRequest } from '../tasks/shape.js';
import type { Answer } from '../tasks/task.js';
import { TOOLS } from '../tools/index.js';
import { serveTools } from '../tools/server.js';
import { reasonsOf } from '../util/failure.js';
import { oneLine } from '../util/text.js';
import type { Job } from './job.js';
import type { Prepared } from './prepare.js';

const MAX_REPAIRS = 2;
/** As long as Gemini CLI waits for the next byte. */
const SILENCE_MS = 300_000;

/** Everything that happened once Gemini had started. */
export interface Conversation extends AgentRecord {
  changed: string[];
  answer?: AgentAnswer<Answer>;
  /** Why there is no answer. */
  faults: string[];
}

function formatOf({ redact }: Job, { task, snapshot, change }: Prepared): AnswerFormat<Answer> {
  const hasEdits = (): boolean => changesSince(snapshot.files, snapshot.root).length > 0;
  const prose = task.edits ? accountOfEdits(hasEdits) : markdown;
  return {
    maxRepairs: task.shape ? MAX_REPAIRS : prose.maxRepairs,
    async read(texts, repairs) {
      if (!task.shape) {
        const reading = await prose.read(texts, repairs);
        return 'value' in reading ? { value: { markdown: redact(reading.value) } } : reading;
      }
      const locate = locator(snapshot, change);
      const reading = await readAnswer(texts.at(-1) ?? '', task.shape, { locate, redact });
      if ('answer' in reading) return { value: reading.answer };
      const problems = oneLine(redact(reading.problems.join('; ')));
      return {
        repair: repairRequest(reading.problems),
        reason: `The answer had the wrong shape (${problems}): make the prompt or the schema clearer, or try another \`gemini_model\`.`,
      };
    },
  };
}

/** Gets an answer, and audits the run. Once Gemini has run, it does not throw. */
export async function converse(
  job: Job,
  prepared: Prepared,
  cli: Cli,
  scratch: string,
): Promise<Conversation> {
  const { inputs, credentials, settings } = job.options;
  const { task, snapshot, request } = prepared;
  const tools = TOOLS.filter((tool) => tool.isUseful(snapshot));
  const toolServer = tools.length > 0 ? await serveTools(tools, snapshot) : undefined;
  const agent = new GeminiAgent({
    ...job,
    ...{ cli, credentials, settings, snapshot, scratch, toolServer },
    model: inputs.gemini_model ?? (process.env.GEMINI_MODEL || settings?.model?.name),
    fallback: inputs.fallback_model,
    policy: { access: task.edits ? 'edit' : 'read', tools },
    limits: {
      maxTurns: inputs.max_turns,
      maxTokens: inputs.max_tokens,
      endsAt: job.endsAt,
      silenceMs: settings?.model?.requestTimeoutMs ?? SILENCE_MS,
    },
  });

  job.log.info(`Running Gemini CLI ${cli.version}: ${task.name}`);
  if (job.onWaiting) setTimeout(job.onWaiting, 100);
  let answer: AgentAnswer<Answer> | undefined;
  let changes: Evidence['snapshot'];
  const faults: string[] = [];
  try {
    answer = await agent.ask(request, formatOf(job, prepared));
  } catch (error) {
    faults.push(...reasonsOf(error));
  }
  await toolServer?.close();
  try {
    const changed = changesSince(snapshot.files, snapshot.root);
    const forbidden = task.edits ? await protectedAmong(changed, snapshot) : changed;
    changes = { files: snapshot.files.size, changed, forbidden };
  } catch (error) {
    faults.push(...reasonsOf(error));
  }
  return { ...(await agent.finish(changes)), changed: changes?.changed ?? [], answer, faults };
}
