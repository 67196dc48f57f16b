// What the model is asked for in a review, and what is accepted from it.
import * as z from 'zod';
import { SEVERITIES, type Severity } from '../../../report/verdict.js';
import type { Redact } from '../../../util/redact.js';
import { zodFormat, type JsonFormat } from '../../formats/json.js';

const text = z.string().trim().min(1);

const askedFinding = z.object({
  path: z.string(),
  above: z.string(),
  quote: z.string(),
  line: z.int(),
  end_line: z.int().optional(),
  severity: z.enum(SEVERITIES),
  title: text,
  message: text,
  suggestion: z.string().optional(),
});
const askedReview = z.object({ summary: text, findings: z.array(askedFinding) });

const askedLaterReview = askedReview.extend({
  findings: z.array(askedFinding.extend({ id: z.string().optional() })),
  earlier: z.array(z.object({ id: z.string(), status: z.enum(['open', 'fixed']) })),
});

/** The words that models use instead of ours. */
const SYNONYMS: Record<Severity, RegExp> = {
  error: /^(critical|blocker|blocking|fatal|high|severe)$/,
  warning: /^(warn|major|medium|moderate)$/,
  notice: /^(minor|low|info|information|note|nit|suggestion)$/,
};

function toSeverity(given: unknown): unknown {
  const word = String(given).trim().toLowerCase();
  return SEVERITIES.find((severity) => SYNONYMS[severity].test(word)) ?? word;
}

/** Such as `"20"`, `"L20"` or `"20-22"`. */
function toLineNumber(given: unknown): unknown {
  const digits = typeof given === 'string' ? /^\s*L?(\d+)/.exec(given)?.[1] : undefined;
  return digits ? Number(digits) : (given ?? undefined);
}

const optionalText = z.preprocess((given) => given ?? undefined, z.string().optional());

/** Such as `"f2"` or `2`. */
function toId(given: unknown): string | undefined {
  const number = /^\s*#?F?(\d+)\s*$/i.exec(String(given))?.[1];
  return number && `F${number}`;
}

const givenId = z.preprocess(toId, z.string().optional()).optional();
const givenStatus = z.object({ id: givenId, status: z.string().trim().toLowerCase() });

/** A repair costs a whole request, so anything whose meaning is plain is accepted. */
const givenFinding = askedFinding.extend({
  above: optionalText,
  quote: optionalText,
  line: z.preprocess(toLineNumber, z.int().default(0)),
  end_line: z.preprocess(toLineNumber, z.int().optional()),
  severity: z.preprocess(toSeverity, z.enum(SEVERITIES)),
  suggestion: optionalText,
  id: givenId,
});
const givenReview = z.object({
  summary: text,
  findings: z.array(givenFinding),
  earlier: z.array(givenStatus).nullish(),
});

export type GivenFinding = z.output<typeof givenFinding>;
export type GivenReview = z.output<typeof givenReview>;

export function reviewFormat(redact: Redact, hasEarlier: boolean): JsonFormat<GivenReview> {
  return zodFormat(givenReview, redact, hasEarlier ? askedLaterReview : askedReview);
}

const check = z.object({
  disproved: z.array(z.object({ id: z.int(), path: z.string(), quote: text, reason: z.string() })),
});

export function checkFormat(redact: Redact): JsonFormat<z.output<typeof check>> {
  return zodFormat(check, redact);
}
