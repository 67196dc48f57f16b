/** Something that we expect to go wrong at times. Each reason is a sentence for the user, with the cause and the cure. */
export class Failure extends Error {
  readonly reasons: string[];

  constructor(...reasons: string[]) {
    super(reasons.join(' '));
    this.reasons = reasons;
  }
}

/** Ends a run before any model call, with the verdict `skipped`. */
export class Skip extends Failure {
  constructor(
    reason: string,
    /** The headline, where the usual one would say too little. */
    readonly title?: string,
  ) {
    super(reason);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export const DISK_FULL =
  'The disk is full: free some space, or shrink the snapshot with `exclude`.';

/** The sentences to show for anything thrown. */
export function reasonsOf(error: unknown): string[] {
  const message = messageOf(error);
  // git, npm, tar and Node each word a full disk in their own way, at any stage.
  if (
    /ENOSPC|EDQUOT|No space left|Disk quota|Wrote only \d+ of|unable to write file/.test(message)
  ) {
    return [DISK_FULL];
  }
  if (error instanceof Failure) return error.reasons;
  return [`Unexpected error (${message}): run again with \`gemini_debug\` and report the log.`];
}
