import { realpathSync } from 'node:fs';
import path from 'node:path';
import { Failure, Skip } from '../util/failure.js';
import { relativeInside } from '../util/paths.js';
import { code, count, someOf } from '../util/text.js';
import { readChange, type Change } from '../context/change.js';
import { composeRequest } from '../context/request.js';
import { credentialsFile } from '../config/credentials.js';
import { isolatedFolder } from '../agent/gemini/home.js';
import { instructionNames } from '../config/settings.js';
import { diskReader, readPrompt, readShape, type FileReader } from '../options/documents.js';
import type { LeftOut } from '../report/report.js';
import { select } from '../snapshot/select.js';
import { takeSnapshot, type Snapshot } from '../snapshot/snapshot.js';
import { readRuleFile, type Source } from '../snapshot/source.js';
import { lazyStore, readStored } from '../snapshot/store.js';
import type { Task } from '../tasks/task.js';
import type { Job } from './job.js';

/** What Gemini is asked, and what it may see. */
export interface Prepared {
  task: Task;
  request: string[];
  snapshot: Snapshot;
  change?: Change;
  leftOut: LeftOut[];
  notes: string[];
}

const STYLE_GUIDE = '.gemini/styleguide.md';

/** Reads from the checkout, but takes the base's version of a file that the change touches. */
function trustedReader(workspace: string, { checkout, openStore, revision }: Source): FileReader {
  const fromDisk = diskReader(workspace);
  return async (given, input) => {
    const fromWorkspace = path.relative(workspace, path.resolve(workspace, given));
    const file = relativeInside(
      checkout.root,
      path.resolve(realpathSync.native(workspace), fromWorkspace),
    );
    if (!revision || !file) return fromDisk(given, input);

    const store = await openStore();
    const [head, start, base] = await Promise.all(
      [revision.head, revision.mergeBase, revision.rules].map((commit) =>
        readStored(store, commit, file),
      ),
    );
    if (head?.identity === start?.identity) {
      return checkout.isRepository || !base?.content ? fromDisk(given, input) : base.content;
    }
    if (base?.content) return base.content;
    throw new Failure(
      `\`${input}\` ${code(given)} is new in this pull request, which may not write its own instructions: merge the file first, or put its text in the workflow.`,
    );
  };
}

export async function prepare(job: Job, scratch: string, signal: AbortSignal): Promise<Prepared> {
  const { inputs, checkout, workspace, settings } = job.options;
  const openStore = lazyStore(path.join(scratch, 'store'), checkout, signal);
  const {
    subject,
    range,
    revision,
    leftOut = [],
  } = await job.gather({ checkout, openStore, signal });
  const source = { checkout, openStore, revision, signal };

  const read = trustedReader(workspace, source);
  const { prompt, shape } = job.options.documents ?? {
    prompt: await readPrompt(inputs, read),
    shape: await readShape(inputs, read),
  };
  const task = shape ? { ...job.options.task, shape } : job.options.task;

  const selection = await select(source, {
    include: inputs.include,
    exclude: inputs.exclude,
    instructionNames: instructionNames(settings),
    credentialsFile: credentialsFile(process.env),
  });
  const change =
    range && (await readChange(await openStore(), range, checkout.prefix, selection.filter));
  const styleGuide = task.reviews
    ? await readRuleFile(source, STYLE_GUIDE, selection.filter.hides)
    : undefined;
  const { parts, attachments } = await composeRequest(
    { task, prompt, styleGuide, subject, change },
    signal,
  );

  const root = isolatedFolder(path.join(scratch, 'fence'));
  const snapshot = await takeSnapshot({ root, source, selection, attachments });
  // After the snapshot, so that a mistyped `working_directory` is an error and not a quiet skip.
  if (task.reviews && change?.files.length === 0) {
    const rest = change.leftOut.length > 0 ? ' outside those that are left out' : '';
    throw new Skip(`There is nothing to review: no file changed${rest}.`);
  }
  job.log.info(`Snapshot of ${count(snapshot.files.size, 'file')} taken`);

  const strays = snapshot.strayLinks.map((link) => ({
    path: link,
    reason: 'a link that leads out of the snapshot',
  }));
  const unseen =
    change?.files.filter(({ patch }) => patch === undefined).map((file) => file.path) ?? [];
  return {
    notes:
      unseen.length > 0
        ? [`Gemini got no diff of ${someOf(unseen)}: a person must check these.`]
        : [],
    task,
    request: parts,
    snapshot,
    change,
    leftOut: [...leftOut, ...(change?.leftOut ?? []), ...strays],
  };
}
