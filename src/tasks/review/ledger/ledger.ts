import { gunzipSync, gzipSync } from 'node:zlib';
import { clip, KIB } from '../../../util/text.js';
import type { TrackedFinding } from '../finding.js';
import { numberOf } from './reconcile.js';

/** Users keep these, so a later release must still read every earlier version. */
const VERSION = 1;
/** Of each text in the ledger. */
const MAX_TEXT_BYTES = 2 * KIB;

/** What a complete review has seen. */
export interface Checkpoint {
  head: string;
  mergeBase: string;
  /** The changed files whose diff the model did not get. */
  unsent: string[];
  /** A digest of the rules and inputs. */
  setup: string;
}

/** What one review of a pull request hands on to the next. */
export interface Ledger {
  /** The commit that the findings' lines refer to. */
  commit?: string;
  summary?: string;
  findings: TrackedFinding[];
  checkpoint?: Checkpoint;
}

function toStored(finding: TrackedFinding): TrackedFinding {
  const { title, message, quote, suggestion } = finding;
  const short = (text: string): string => clip(text, MAX_TEXT_BYTES);
  return {
    ...finding,
    title: short(title),
    message: short(message),
    quote: quote && short(quote),
    // Half of a suggestion is a wrong one.
    suggestion: suggestion === short(suggestion ?? '') ? suggestion : undefined,
    url: undefined,
  };
}

export function encodeLedger(ledger: Ledger): string {
  const summary = clip(ledger.summary ?? '', 2 * MAX_TEXT_BYTES);
  const findings = ledger.findings
    .toSorted((a, b) => numberOf(a.id) - numberOf(b.id))
    .map(toStored);
  const json = JSON.stringify({ version: VERSION, ...ledger, summary, findings });
  return gzipSync(json).toString('base64');
}

/** Undefined for a version that this release does not know. */
export function decodeLedger(encoded: string): Ledger | undefined {
  const json = gunzipSync(Buffer.from(encoded, 'base64')).toString();
  const { version, ...ledger } = JSON.parse(json) as Ledger & { version: number };
  return version === VERSION ? ledger : undefined;
}
