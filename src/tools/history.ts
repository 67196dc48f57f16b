import * as z from 'zod';
import { visibleText } from '../prompt/visible-text.js';
import type { Repository } from '../repository/repository.js';
import { MAX_RESULT_BYTES, type Tool } from './tool.js';

function pathIn(repository: Repository, given = '.'): string {
  const file = repository.fromModelPath(given);
  if (file === undefined) throw new Error('The path must be inside the project.');
  return file;
}

const logInput = z.object({ path: z.string().optional(), range: z.string().optional() });

export const log: Tool<typeof logInput> = {
  name: 'log',
  description: 'git log. A range is like v1.0..HEAD.',
  input: logInput,
  bind({ repository, untrusted }) {
    const { history } = repository;
    if (!history) return undefined;
    return async ({ path, range }) => {
      const text = await history.log(pathIn(repository, path), range || undefined);
      return untrusted.mark('log', visibleText(text));
    };
  },
};

const showInput = z.object({ revision: z.string(), path: z.string().optional() });

export const show: Tool<typeof showInput> = {
  name: 'show',
  description: "A commit's message and diff or, with path, that file as it was.",
  input: showInput,
  bind({ repository, untrusted }) {
    const { history } = repository;
    if (!history) return undefined;
    return async ({ revision, path }) => {
      const text = await (path
        ? history.showFile(revision, pathIn(repository, path))
        : history.showCommit(revision));
      return untrusted.markOrAttach(path ? 'old file' : 'commit', text, MAX_RESULT_BYTES);
    };
  },
};

const line = z.int().min(1);
const blameInput = z.object({ path: z.string(), start_line: line, end_line: line });

export const blame: Tool<typeof blameInput> = {
  name: 'blame',
  description: 'git blame.',
  input: blameInput,
  bind({ repository, untrusted }) {
    const { history } = repository;
    if (!history) return undefined;
    return async ({ path, start_line: start, end_line: end }) => {
      const text = await history.blame(pathIn(repository, path), start, end);
      return untrusted.markOrAttach('blame', text, MAX_RESULT_BYTES);
    };
  },
};
