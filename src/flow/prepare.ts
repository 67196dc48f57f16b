// Collects all that a task works with: the discussion, a copy of the repository, and the prompt.
import { instructionNames } from '../agent/gemini/settings.js';
import { credentialsFile } from '../config/credentials.js';
import type { Setup } from '../config/job.js';
import { loadPrompt } from '../config/prompt.js';
import { isForbidden, type Post } from '../forge/forge.js';
import { loginAmong, threadOf } from '../forge/posts.js';
import { itemReader, toQuestion, toSubject } from '../forge/subject.js';
import { offerSkills, readSkills } from '../prompt/skills.js';
import type { LeftOut } from '../report/report.js';
import { Repository, type Source } from '../repository/repository.js';
import type { TaskContext } from '../tasks/task.js';
import { settle, untilAborted } from '../util/async.js';
import { messageOf } from '../util/failure.js';
import type { Scratch } from '../util/scratch.js';
import { count, someOf } from '../util/text.js';
import type { Scene } from './begin.js';
import type { Host } from './host.js';

const MAX_NAMES_LOGGED = 50;

/** What the report says of how the task's context was put together. */
interface Remarks {
  notes: string[];
  leftOut: LeftOut[];
}

export interface Prepared extends Remarks {
  context: Omit<TaskContext, 'agent'>;
}

type Said = Pick<TaskContext, 'subject' | 'question' | 'known'> & Remarks;

/** The run goes on without any part of the discussion that the forge does not give, and says so. */
async function readDiscussion({ job, log }: Host, scene: Scene): Promise<Said> {
  const { forge, posts: listing, target } = scene;
  const { item } = target;
  if (!forge || !listing || !item) return { notes: [], leftOut: [] };
  const withLogin = async (posts: Post[]): Promise<[Post[], string?]> => [
    posts,
    await loginAmong(posts, forge),
  ];
  const [listed, closes, reading = {}] = await Promise.all([
    settle(listing.then(withLogin)),
    item.kind === 'pull request' ? settle(forge.discussion(item).closes()) : undefined,
    scene.reading,
  ]);

  const notes = [...(reading.notes ?? [])];
  const leftOut: LeftOut[] = [];
  if (listed.error) {
    // A missing permission is the workflow's to mend. Anything else will pass.
    if (isForbidden(listed.error)) log.warning(listed.error.message);
    notes.push(`Gemini did not get the discussion. ${messageOf(listed.error)}`);
    leftOut.push({ path: 'discussion', reason: 'could not be read' });
  }
  if (closes?.error) leftOut.push({ path: 'linked issues', reason: messageOf(closes.error) });

  // Only the comment that asked is a request. The rest is data.
  const [posts, login] = listed.value ?? [[]];
  const asker = job.request === undefined ? undefined : job.occasion.trigger?.post;
  const question = asker && toQuestion(asker, job.request ?? '', posts, login);
  const others = (reading.posts ?? posts).filter(
    (post) => !asker || threadOf(post) !== threadOf(asker),
  );
  const subject = { ...toSubject(item, others, login), closes: closes?.value };
  return { subject, question, known: reading.known, notes, leftOut };
}

async function openRepository(
  { job, log, deadline }: Host,
  { checkout, gemini }: Setup,
  source: Source,
  scratch: Scratch,
  signal: AbortSignal,
): Promise<Repository> {
  const { inputs, task, occasion } = job;
  const repository = await Repository.open({
    checkout,
    // A change that is being judged must not choose its own rules.
    source: { base: inputs.base, takesRulesFromBase: task.judgesCommit, ...source },
    include: inputs.include,
    exclude: inputs.exclude,
    instructionNames: instructionNames(gemini.settings),
    credentialsFile: credentialsFile(occasion.env),
    scratch,
    signal,
    clock: deadline.clock,
  });
  log.info(`Snapshot of ${count(repository.fileCount, 'file')} taken`);
  const { untracked } = repository;
  if (untracked.length > 0) {
    const names = someOf(untracked, MAX_NAMES_LOGGED);
    log.info(`Gemini can read ${count(untracked.length, 'untracked file')}: ${names}`);
  }
  return repository;
}

export async function prepare(
  host: Host,
  scene: Scene,
  scratch: Scratch,
  signal: AbortSignal,
): Promise<Prepared> {
  const { job, redact, deadline } = host;
  const { setup, target, commit, forge } = scene;
  const reads = Promise.all([target.read(commit), readDiscussion(host, scene)]);
  const [located, said] = await untilAborted(reads, signal);
  const repository = await openRepository(host, setup, located.source, scratch, signal);
  const [rules, skills, prompt] = await Promise.all([
    repository.rules.readPatterns(job.inputs.rules, job.occasion.workspace),
    readSkills(repository),
    loadPrompt(job, setup.prompt, said.question, repository),
  ]);

  const context = {
    job,
    setup,
    input: job.inputs,
    known: said.known,
    forge,
    readItem: forge && itemReader(forge),
    repository,
    subject: said.subject,
    run: located.run,
    prompt: prompt.prompt,
    question: prompt.question,
    rules: rules.files,
    skills: skills.skills,
    skillList: offerSkills(skills.skills, repository),
    redact,
    signal: deadline.work,
  };
  const parts = [said, located, repository, rules, skills, prompt];
  return { context, notes: parts.flatMap(({ notes = [] }) => notes), leftOut: said.leftOut };
}
