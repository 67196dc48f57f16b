import * as z from 'zod';
import { describeSubject } from '../prompt/subject.js';
import { MAX_RESULT_BYTES, type Tool } from './tool.js';

const input = z.object({ number: z.int().min(1) });

export const issue: Tool<typeof input> = {
  name: 'issue',
  description: 'An issue or pull request of this repository, with its comments.',
  input,
  bind({ readItem, untrusted }) {
    if (!readItem) return undefined;
    return async ({ number }, signal) => {
      const subject = await readItem(number);
      const blocks = await describeSubject(subject, untrusted, signal, MAX_RESULT_BYTES / 2);
      const text = [`This ${subject.kind} is ${subject.state}.`, ...blocks].join('\n\n');
      return untrusted.markOrAttach(`${subject.kind} #${number}`, text, MAX_RESULT_BYTES);
    };
  },
};
