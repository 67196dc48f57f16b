import { isHandWritten, type Repository, type RuleFile } from '../repository/repository.js';
import { clip, KIB } from '../util/text.js';
import { diffSections, HOW_TO_READ, listFiles, type DiffSection } from './diff.js';
import {
  describeQuestion,
  describeRun,
  describeSubject,
  type EndedRun,
  type Question,
  type Subject,
} from './subject.js';
import { UntrustedText } from './untrusted.js';
import { visibleText } from './visible-text.js';

/** This much of each kind goes into a request. The rest goes into files that the model can read. */
const INLINE_BYTES = {
  commits: 20 * KIB,
  fileList: 20 * KIB,
  diff: 400 * KIB,
};
const MAX_COMMIT_MESSAGE_BYTES = 2 * KIB;

export interface RequestContext {
  repository: Repository;
  prompt?: string;
  subject?: Subject;
  question?: Question;
  run?: EndedRun;
  /** From the `rules` input. */
  rules: RuleFile[];
  /** The list of the team's skills. */
  skillList?: string;
  signal: AbortSignal;
}

/** What sets one request apart from others about the same work. */
export interface Specifics {
  /** The part of the change to show. By default, all of it. */
  sections?: DiffSection[];
  /** Comes after the user's prompt. */
  closing?: string;
  /** The JSON Schema of the answer, as text. */
  schema?: string;
}

function describeChange(repository: Repository, untrusted: UntrustedText): string[] {
  const { files = [], commitMessages = [] } = repository.change ?? {};
  const messages = commitMessages.map((message) =>
    visibleText(clip(message.trim(), MAX_COMMIT_MESSAGE_BYTES)),
  );
  const blocks = [];
  if (messages.length > 0) {
    const text = messages.join('\n---\n');
    blocks.push(untrusted.markOrAttach('commit messages', text, INLINE_BYTES.commits));
  }
  const list = listFiles(files, repository);
  blocks.push(untrusted.markOrAttach('list of changed files', list, INLINE_BYTES.fileList));
  return [...blocks, HOW_TO_READ];
}

/**
 * Writes the requests of one task. They all start with the same text, which Google caches, and what
 * differs between them comes last.
 */
export class RequestWriter {
  private constructor(
    private readonly context: RequestContext,
    readonly untrusted: UntrustedText,
    private readonly opening: string[],
    private readonly question: string[],
  ) {}

  static async create(context: RequestContext, instructions: string): Promise<RequestWriter> {
    const { repository, subject, question, run, rules, skillList, signal } = context;
    const untrusted = new UntrustedText(repository);
    const opening = [instructions];
    for (const { path, text } of rules) {
      opening.push(`The maintainers' standing rules, from ${JSON.stringify(path)}:\n${text}`);
    }
    if (skillList) opening.push(skillList);
    if (subject ?? run ?? repository.change) opening.push(untrusted.warning);
    if (subject) opening.push(...(await describeSubject(subject, untrusted, signal)));
    if (repository.change) opening.push(...describeChange(repository, untrusted));
    if (run) opening.push(...describeRun(run, untrusted));
    const asked = question ? await describeQuestion(question, repository, untrusted, signal) : [];
    return new RequestWriter(context, untrusted, opening, asked);
  }

  /** The parts of a first message. The user's prompt is one of them, and is not changed in any way. */
  write({ sections: chosen, closing, schema }: Specifics = {}): string[] {
    const sections = chosen ?? this.#wholeDiff();
    const { repository, prompt } = this.context;
    const blocks = [...this.opening];
    for (const { path, text } of repository.rules.forFiles(
      sections.map((section) => section.path),
    )) {
      const folder = JSON.stringify(repository.toModelPath(path));
      blocks.push(`The maintainers' rules for the files under ${folder}:\n${text}`);
    }
    blocks.push(...this.#showDiff(sections, chosen !== undefined), ...this.question);
    if (prompt) blocks.push('The request, from the person who set up this run:');

    const parts = [`${blocks.join('\n\n')}\n\n`];
    if (prompt) parts.push(prompt);
    if (closing) parts.push(`\n\n${closing}`);
    if (schema) {
      parts.push(
        `\n\nYour final message must be one JSON value that matches this JSON Schema, and nothing else:\n${schema}`,
      );
    }
    return parts;
  }

  /** Puts the whole change in a file that the model can read, and returns its path. */
  attachWholeDiff(): string {
    const texts = this.#wholeDiff().map(({ text }) => text);
    return this.untrusted.attach('diff', texts.join(''));
  }

  #wholeDiff(): DiffSection[] {
    const { repository } = this.context;
    const files = repository.change?.files.filter(isHandWritten) ?? [];
    return files.flatMap((file) => diffSections(file, repository));
  }

  /** Sections that a task has chosen are all shown, since it counts on their being read. */
  #showDiff(sections: DiffSection[], isChosen: boolean): string[] {
    const inline: string[] = [];
    const attached: string[] = [];
    let room = INLINE_BYTES.diff;
    for (const { path, text } of sections) {
      const size = Buffer.byteLength(text);
      if (size <= room || isChosen) {
        inline.push(text);
        room -= size;
      } else {
        const name = JSON.stringify(this.context.repository.toModelPath(path));
        attached.push(`${name} (diff in ${this.untrusted.attach('diff', text)})`);
      }
    }
    const blocks = inline.length > 0 ? [this.untrusted.mark('diff', inline.join(''))] : [];
    if (attached.length === 0) return blocks;
    const label = 'list of diffs that do not fit here, and that you can read in files';
    return [
      ...blocks,
      this.untrusted.markOrAttach(label, attached.join('\n'), INLINE_BYTES.fileList),
    ];
  }
}

/** The request of a task that asks only once. */
export async function buildRequest(
  context: RequestContext,
  instructions: string,
  schema?: string,
): Promise<string[]> {
  const writer = await RequestWriter.create(context, instructions);
  return writer.write({ schema });
}
