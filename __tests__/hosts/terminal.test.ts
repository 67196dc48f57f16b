import { Options } from '../../src/hosts/terminal/arguments.js';
import { someOf } from '../../src/util/text.js';
import { TASKS } from '../support/fakes.js';

test('an input is named as a flag, and a file never is', () => {
  const message = `Gemini can read ${someOf(['version', 'rules'])}: use \`exclude\`.`;
  expect(new Options(TASKS).inFlagTerms(message)).toBe(
    'Gemini can read `version`, `rules`: use `--exclude`.',
  );
});
