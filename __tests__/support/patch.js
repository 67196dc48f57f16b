import { call, leavePlanMode, say } from './model.js';

export const replace = (file_path, old_string, new_string) =>
  call('replace', { file_path, old_string, new_string, instruction: 'Edit.' });

/** Gives a function that has `run` make a patch of these edits. */
export const patchingWith =
  (run) =>
  (edits, { inputs, ...options } = {}) =>
    run({
      ...options,
      inputs: { task: 'patch', prompt: 'Do it.', ...inputs },
      script: [...leavePlanMode, ...edits, say('Changed it.')],
    });
