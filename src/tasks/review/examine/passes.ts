import pLimit from 'p-limit';
import type { DiffSection } from '../../../prompt/diff.js';
import type { RequestWriter } from '../../../prompt/request.js';
import { settle } from '../../../util/async.js';
import { reasonsOf } from '../../../util/failure.js';
import { MAX_AT_ONCE, type TaskContext } from '../../task.js';
import type { Anchors } from '../anchor/anchor.js';
import type { Finding } from '../finding.js';
import type { ReviewInput } from '../result.js';
import { checkFormat, reviewFormat, type GivenReview } from './answer.js';
import { CHECK, EMPHASES } from './instructions.js';
import { merge } from './merge.js';

/** Some files, and what their reviewer must know besides. */
export interface Group {
  sections: DiffSection[];
  briefing: string[];
  hasEarlier: boolean;
}

/** What the model says of earlier findings. */
type Statuses = NonNullable<GivenReview['earlier']>;

/** What became of one group of files. */
export interface GroupResult {
  sections: DiffSection[];
  summary?: string;
  findings: Finding[];
  statuses: Statuses;
  /** What was thrown by each pass that gave no answer. */
  errors: unknown[];
  /** A note from each pass that a limit cut short. */
  cutShort: string[];
  notes: string[];
}

interface Pass {
  summary: string;
  findings: Finding[];
  statuses: Statuses;
  cutShort?: string;
}

/** Runs the model over groups of files, side by side. */
export class Passes {
  readonly #limit = pLimit(MAX_AT_ONCE);
  readonly #errors: unknown[] = [];
  #hasAnswer = false;

  constructor(
    private readonly context: TaskContext<ReviewInput>,
    private readonly writer: RequestWriter,
    private readonly anchors: Anchors,
  ) {}

  async review(group: Group): Promise<GroupResult> {
    const isThorough = this.context.input.effort === 'thorough';
    const emphases = isThorough ? EMPHASES : [''];
    const outcomes = await Promise.all(
      emphases.map((emphasis) => settle(this.#limit(() => this.#pass(group, emphasis)))),
    );
    const passes = outcomes.flatMap(({ value }) => value ?? []);
    const result: GroupResult = {
      sections: group.sections,
      summary: passes[0]?.summary,
      statuses: passes.flatMap(({ statuses }) => statuses),
      findings: merge(passes.map(({ findings }) => findings)),
      errors: outcomes.filter(({ value }) => !value).map(({ error }) => error),
      cutShort: passes.flatMap(({ cutShort }) => cutShort ?? []),
      notes: [],
    };
    if (!isThorough || result.findings.length === 0) return result;

    const { value, error } = await settle(this.#limit(() => this.#disprove(result)));
    if (value) return { ...result, findings: value };
    return { ...result, notes: [`Some findings were not checked. ${reasonsOf(error).join(' ')}`] };
  }

  async #pass({ sections, briefing, hasEarlier }: Group, emphasis: string): Promise<Pass> {
    // When a whole round has failed, as with a wrong key, the rest would only fail more slowly.
    if (!this.#hasAnswer && this.#errors.length >= MAX_AT_ONCE) throw this.#errors[0];
    const format = reviewFormat(this.context.redact, hasEarlier);
    const closing = [...briefing, emphasis].filter(Boolean).join('\n\n');
    const request = this.writer.write({ sections, closing, schema: format.schema });
    try {
      const { value, cutShort } = await this.context.agent.ask(request, format);
      this.#hasAnswer = true;
      const findings = await Promise.all(value.findings.map((one) => this.anchors.place(one)));
      return { summary: value.summary, findings, statuses: value.earlier ?? [], cutShort };
    } catch (error) {
      this.#errors.push(error);
      throw error;
    }
  }

  /** The findings that the code does not disprove. A disproof must quote code that is really there. */
  async #disprove({ sections, findings }: GroupResult): Promise<Finding[]> {
    const { agent, repository, redact } = this.context;
    const listed = findings.map(({ path, line, quote, title, message }, index) => ({
      id: index + 1,
      path: repository.toModelPath(path),
      line,
      quote,
      title,
      message,
    }));
    const format = checkFormat(redact);
    const closing = `${CHECK}\n\n${this.writer.untrusted.mark('findings', JSON.stringify(listed))}`;
    const request = this.writer.write({ sections, closing, schema: format.schema });
    const { value } = await agent.ask(request, format);
    const disproved = new Set<number>();
    for (const { id, path, quote } of value.disproved) {
      if (await this.anchors.hasQuote(path, quote)) disproved.add(id);
    }
    return findings.filter((_, index) => !disproved.has(index + 1));
  }
}
