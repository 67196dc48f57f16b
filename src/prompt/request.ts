import { setImmediate as nextTick } from 'node:timers/promises';
import type { Repository, RuleFile } from '../repository/repository.js';
import { clip, KIB } from '../util/text.js';
import { diffSections, handWritten, HOW_TO_READ, listFiles, type DiffSection } from './diff.js';
import { UntrustedText } from './untrusted.js';
import { visibleText } from './visible-text.js';

/** This much of each kind goes into a request. The rest goes into files that the model can read. */
const INLINE_BYTES = {
  discussion: 100 * KIB,
  commits: 20 * KIB,
  issue: 20 * KIB,
  fileList: 20 * KIB,
  diff: 400 * KIB,
};
const MAX_COMMIT_MESSAGE_BYTES = 2 * KIB;

export interface Comment {
  author: string;
  body: string;
  /** The file and line of a review comment. */
  place?: string;
}

export interface LinkedIssue {
  number: number;
  title: string;
  body: string;
}

/** A pull request or an issue. Anyone may have written any of it. */
export interface Subject {
  kind: 'pull request' | 'issue';
  title: string;
  body: string;
  discussion: Comment[];
  /** The issues that a pull request closes. */
  closes?: LinkedIssue[];
}

export interface RequestContext {
  repository: Repository;
  prompt?: string;
  subject?: Subject;
  /** From the `rules` input. */
  rules: RuleFile[];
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

async function describeSubject(
  { kind, title, body, discussion, closes = [] }: Subject,
  untrusted: UntrustedText,
  signal: AbortSignal,
): Promise<string[]> {
  const comments: string[] = [];
  for (const comment of discussion) {
    // Parsing a long discussion must not keep the deadline from firing.
    await nextTick();
    signal.throwIfAborted();
    const where = comment.place ? ` on ${JSON.stringify(comment.place)}` : '';
    comments.push(`${comment.author} wrote${where}:\n${visibleText(comment.body)}`);
  }
  const blocks = [
    untrusted.mark(`${kind} title`, visibleText(title)),
    untrusted.mark(`${kind} body`, visibleText(body)),
  ];
  for (const issue of closes) {
    const text = `${visibleText(issue.title)}\n\n${visibleText(issue.body)}`;
    const label = `issue #${issue.number}, which this closes`;
    blocks.push(untrusted.markOrAttach(label, text, INLINE_BYTES.issue));
  }
  if (comments.length > 0) {
    blocks.push(
      untrusted.markOrAttach('discussion', comments.join('\n\n'), INLINE_BYTES.discussion),
    );
  }
  return blocks;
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
  ) {}

  static async create(context: RequestContext, instructions: string): Promise<RequestWriter> {
    const { repository, subject, rules, signal } = context;
    const untrusted = new UntrustedText(repository);
    const opening = [instructions];
    for (const { path, text } of rules) {
      opening.push(`The maintainers' standing rules, from ${JSON.stringify(path)}:\n${text}`);
    }
    if (subject ?? repository.change) opening.push(untrusted.warning);
    if (subject) opening.push(...(await describeSubject(subject, untrusted, signal)));
    if (repository.change) opening.push(...describeChange(repository, untrusted));
    return new RequestWriter(context, untrusted, opening);
  }

  /** The parts of a first message. The user's prompt is one of them, and is not changed in any way. */
  write({ sections: chosen, closing, schema }: Specifics = {}): string[] {
    const sections = chosen ?? this.#wholeDiff();
    const { repository, prompt } = this.context;
    const blocks = [...this.opening];
    for (const { path, text } of repository.rulesFor(sections.map((section) => section.path))) {
      const folder = JSON.stringify(repository.toModelPath(path));
      blocks.push(`The maintainers' rules for the files under ${folder}:\n${text}`);
    }
    blocks.push(...this.#showDiff(sections, chosen !== undefined));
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
    const files = handWritten(repository.change?.files ?? []);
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
