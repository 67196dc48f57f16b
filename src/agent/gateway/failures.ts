import * as z from 'zod';
import { Failure } from '../../util/failure.js';
import { oneLine, tryJson } from '../../util/text.js';

/** The kind decides whether to ask again, to wait, or to try another model. */
export type FailureKind =
  | 'unreachable'
  | 'broken'
  | 'empty'
  | 'filtered'
  | 'tooLong'
  | 'rateLimit'
  | 'overloaded'
  | 'noQuota'
  | 'notFound'
  | 'badRequest'
  | 'refused';

/** One request to the model gave no usable reply. */
export class ModelFailure extends Failure {
  constructor(
    readonly kind: FailureKind,
    reason: string,
    /** How long the API asks us to wait. */
    readonly retryAfterMs?: number,
  ) {
    super(reason);
  }
}

// https://google.aip.dev/193
const apiError = z.object({
  error: z.object({
    code: z.number().optional(),
    message: z.string(),
    details: z.array(z.object({ retryDelay: z.string().optional() })).catch([]),
  }),
});

export function parseApiError(body: string): z.output<typeof apiError>['error'] | undefined {
  // A streaming method may put its error in a list.
  const [first] = [tryJson(body)].flat();
  return apiError.safeParse(first).data?.error;
}

interface Cause {
  kind: FailureKind;
  /** `body` is the whole response, since the cause is often in its details alone. */
  applies(status: number, body: string): boolean;
  what: string;
  cure: string;
}

/** The first that applies is the one. The quota signs are those that Gemini CLI itself goes by. */
const CAUSES: Cause[] = [
  {
    kind: 'refused',
    applies: (_, body) => /location is not supported/i.test(body),
    what: 'Google does not offer the Gemini API where this runner is',
    cure: 'use a runner in a supported region, or sign in through Vertex AI',
  },
  {
    kind: 'refused',
    applies: (_, body) => /SERVICE_DISABLED|BILLING_DISABLED/.test(body),
    what: "The model's API, or billing, is not enabled in the Google Cloud project",
    cure: 'enable it there',
  },
  {
    kind: 'refused',
    applies: (_, body) => /spend(ing)? cap|credits are depleted/i.test(body),
    what: "The project's spending limit is reached",
    cure: 'raise it in the billing settings',
  },
  {
    kind: 'refused',
    applies: (_, body) => /exceeds the maximum number of tokens/i.test(body),
    what: "The conversation has outgrown the model's context window",
    cure: 'narrow the task, or `exclude` large files',
  },
  {
    kind: 'noQuota',
    applies: (status, body) => status === 429 && /limit: 0(?![\d.])/.test(body),
    what: 'The project has no quota for this model',
    cure: 'enable billing, or choose another `gemini_model`',
  },
  {
    kind: 'noQuota',
    applies: (status, body) => status === 429 && /PerDay|daily|QUOTA_EXHAUSTED/i.test(body),
    what: "The model's daily quota is used up",
    cure: 'wait for the reset, raise the quota, or set `fallback_model`',
  },
  {
    kind: 'rateLimit',
    applies: (status) => status === 429,
    what: 'The model is rate limited',
    cure: 'run again later, raise the quota, or set `fallback_model`',
  },
  {
    kind: 'overloaded',
    applies: (status) => status >= 499 || status === 408,
    what: 'The model is overloaded or down',
    cure: 'run again later, or set `fallback_model`',
  },
  {
    kind: 'notFound',
    applies: (status) => status === 404,
    what: 'The model was not found',
    cure: 'correct `gemini_model` or `fallback_model`, and `gcp_location` on Vertex AI',
  },
  {
    kind: 'refused',
    applies: (status, body) => status === 401 || status === 403 || /API.key/i.test(body),
    what: 'Google refused the credentials',
    cure: 'check the key or token, and that it may use this model',
  },
  {
    kind: 'refused',
    applies: (status) => status < 400,
    what: "The model's address sent the request elsewhere",
    cure: 'give the final address as the base URL',
  },
];

const ANY_OTHER_CAUSE: Omit<Cause, 'applies'> = {
  kind: 'badRequest',
  what: "The model's API refused the request",
  cure: "check `gemini_model`, `settings` and the prompt's size",
};

/** `retryAfter` is the header of that name, which gateways in front of Google use. */
export function httpFailure(status: number, body: string, retryAfter?: string): ModelFailure {
  const error = parseApiError(body);
  const { kind, what, cure } =
    CAUSES.find((cause) => cause.applies(status, body)) ?? ANY_OTHER_CAUSE;
  const pageTitle = /<title>([^<]*)/.exec(body)?.[1];
  const said = oneLine(error?.message ?? pageTitle ?? body, 200);
  const delay = error?.details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? retryAfter;
  const retryAfterMs = parseFloat(delay ?? '') * 1000 || undefined;
  return new ModelFailure(kind, `${what} (HTTP ${status}: ${said}): ${cure}.`, retryAfterMs);
}

export function connectionFailure(kind: 'unreachable' | 'broken', said: string): ModelFailure {
  return new ModelFailure(
    kind,
    `The connection to the model failed (${oneLine(said, 200)}): check the network, any proxy with its CA, and the base URL.`,
  );
}
