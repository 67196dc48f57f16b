import type { Exit } from '../base/process.js';
import { code, oneLine } from '../base/text.js';
import type { CliEvent } from './events.js';
import { findResults, type CliResult } from './result.js';

/** Why a turn has no complete answer. */
export interface Fault {
  /** One sentence, with the cause and the cure. */
  reason: string;
  /** Quota or overload: another model may do better. */
  busy?: boolean;
}

export type ApiError = Pick<Extract<CliEvent, { type: 'apiError' }>, 'status' | 'message'>;

const DEBUG = 'run again with `gemini_debug` to see its output';
const DAILY_QUOTA = /PerDay|daily quota/i;

/** The API's own words, out of the layers of JSON that wrap them. */
function said(message: string): string {
  const unwrapped = message.replace(/\\+n/g, ' ').replace(/\\+"/g, '"');
  const inner = [...unwrapped.matchAll(/"message":\s*"([^"{][^"]*)"/g)].at(-1)?.[1];
  return oneLine(inner ?? message, 200);
}

export function isDailyQuota({ message }: ApiError): boolean {
  return DAILY_QUOTA.test(message);
}

export function apiFault(error: ApiError): Fault {
  const { status, message } = error;
  const detail = `(${status ? `HTTP ${status}: ` : ''}${said(message)})`;
  if (isDailyQuota(error)) {
    return {
      busy: true,
      reason: `The model's daily quota is used up ${detail}: wait for the reset, raise the quota, or set \`fallback_model\`.`,
    };
  }
  if (status === 429) {
    return {
      busy: true,
      reason: `The model is rate limited ${detail}: run again later, raise the quota, or set \`fallback_model\`.`,
    };
  }
  if (status >= 500) {
    return {
      busy: true,
      reason: `The model is overloaded or down ${detail}: run again later, or set \`fallback_model\`.`,
    };
  }
  if (status === 404) {
    return {
      reason: `The model was not found ${detail}: correct \`gemini_model\`, and \`gcp_location\` on Vertex AI.`,
    };
  }
  if (status === 401 || status === 403 || /API.key|credential|invalid_grant/i.test(message)) {
    return {
      reason: `Google refused the credentials ${detail}: check the key or token, and that it may use this model.`,
    };
  }
  if (status === 0) {
    return {
      reason: `The connection to the model failed ${detail}: check the network, any proxy with its CA, and the base URL.`,
    };
  }
  return {
    reason: `The model's API refused the request ${detail}: check \`gemini_model\`, \`settings\` and the prompt's size.`,
  };
}

export interface Ending {
  exit: Exit;
  result?: CliResult;
  /** How the model's last reply ended. */
  finishReasons?: string[];
  /** An API error that no reply has followed. */
  apiError?: ApiError;
}

function exitFault({ exit, apiError }: Ending): Fault {
  const error = findResults(exit.stderr).at(-1)?.error;
  if (exit.status === 53) return { reason: TURN_LIMIT };
  if (exit.status === 41) {
    const why = said(error?.message ?? exit.stderr.trim().split('\n').at(-1) ?? '');
    return { reason: `Gemini CLI could not sign in (${why}): check the credentials.` };
  }
  if (apiError) return apiFault(apiError);
  if (error && Number(error.code) >= 400)
    return apiFault({ status: Number(error.code), message: error.message });
  const why = error?.message ?? exit.stderr.match(/^.*(Error|error occurred)\b.*$/gm)?.at(-1);
  return {
    reason: `Gemini CLI crashed with status ${exit.status}${why ? ` (${said(why)})` : ''}: ${DEBUG}.`,
  };
}

const TURN_LIMIT =
  'Gemini reached the turn limit before it answered: raise `max_turns`, or narrow the task.';

/** The CLI exits with 0 on all of these. */
function answerFault(result: CliResult, finishReasons: string[]): string | undefined {
  const complaints = [result.error?.message ?? [], result.warnings].flat().join(' ');
  if (/loop detected/i.test(complaints)) {
    return 'Gemini was stopped for going round in a loop: make the prompt more specific, or try another `gemini_model`.';
  }
  if (/session turns/i.test(complaints)) return TURN_LIMIT;
  if (finishReasons.includes('length')) {
    return "The answer was cut off at the model's output limit: ask for less, or raise `maxOutputTokens` in `settings`.";
  }
  if (finishReasons.includes('content_filter') || /safety|recitation|blocked/i.test(complaints)) {
    return "Google's safety filters blocked the answer: reword the prompt, or `exclude` the files that set them off.";
  }
  if (!result.response?.trim()) {
    return 'The model gave an empty answer: run again, shorten the prompt, or try another `gemini_model`.';
  }
  if (complaints) return `Gemini CLI reported a problem (${said(complaints)}): run again.`;
  // The CLI logs one reason for each event of a stream.
  if (finishReasons.length === 0 || finishReasons.some((reason) => reason !== 'stop')) {
    return `The answer did not end normally (finish reason ${code(finishReasons.join() || 'unknown')}): run again.`;
  }
  return undefined;
}

/** Undefined only on positive evidence of a complete answer. */
export function findFault(ending: Ending): Fault | undefined {
  const { exit, result, finishReasons = [], apiError } = ending;
  if (exit.overflowed)
    return { reason: `Gemini CLI flooded its output and was stopped: ${DEBUG}.` };
  if (exit.status !== 0) return exitFault(ending);
  if (!result) return { reason: `Gemini CLI printed no JSON result: ${DEBUG}.` };
  if (apiError && !result.response?.trim()) return apiFault(apiError);
  const reason = answerFault(result, apiError ? [] : finishReasons);
  return reason ? { reason } : undefined;
}
