import { SEVERITIES, type Severity } from '../../report/verdict.js';

export interface Finding {
  /** From the repository's root when `resolved`, else as the model gave it. */
  path: string;
  line: number;
  end_line?: number;
  /** Just past the last character of the last line. */
  end_column?: number;
  severity: Severity;
  title: string;
  message: string;
  /** The code that the model says is at fault. */
  quote?: string;
  suggestion?: string;
  /** The suggestion is sure to replace exactly these lines. */
  exactSuggestion?: boolean;
  /** The file and the lines exist. */
  resolved: boolean;
  /** The change deletes the file, so the lines are those of its old text. */
  deleted?: boolean;
  /** The diff shows the lines, so they can have an inline comment. */
  inDiff?: boolean;
  url?: string;
  /** Names the line by its text, so it stays the same when the line moves. */
  fingerprint?: string;
  /** The text of those lines, by which a later run finds them again. */
  code?: string;
  /** On a pull request: `F1`, `F2` and so on. */
  id?: string;
}

/** A pull request's finding, followed from push to push. */
export interface TrackedFinding extends Finding {
  id: string;
  state: 'new' | 'open' | 'fixed' | 'dismissed';
  /** Names its inline comment. */
  key: string;
  /** The commit that it was first found in, and when, in seconds. */
  foundIn: string;
  foundAt: number;
  fixedIn?: string;
  dismissal?: { by: string; reason: string };
}

/** How much of a change a review has seen. */
export interface Coverage {
  changed: number;
  reviewed: number;
  /** Hand-written files that a failure or a limit left out. */
  unreviewed: string[];
  /** Set when only what changed since this commit was reviewed. */
  since?: string;
}

export function locationOf({ path, line, end_line: end }: Finding): string {
  return `${path}:${line}${end && end !== line ? `-${end}` : ''}`;
}

/** Numbers the findings on each line, from 1, for formats that would take those for one. */
export function withOccurrences(findings: Finding[]): [Finding, number][] {
  const occurrences = new Map<string | undefined, number>();
  return findings.map((finding) => {
    const occurrence = (occurrences.get(finding.fingerprint) ?? 0) + 1;
    occurrences.set(finding.fingerprint, occurrence);
    return [finding, occurrence];
  });
}

export function mostSevereFirst(a: Finding, b: Finding): number {
  return SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity);
}

export function stands({ state }: TrackedFinding): boolean {
  return state === 'new' || state === 'open';
}
