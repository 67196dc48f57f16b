import { inFlagTerms } from '../../src/hosts/terminal/arguments.js';
import { someOf } from '../../src/util/text.js';

test('an input is named as a flag, and a file never is', () => {
  const message = `Gemini can read ${someOf(['version', 'rules'])}: use \`exclude\`.`;
  expect(inFlagTerms(message)).toBe('Gemini can read `version`, `rules`: use `--exclude`.');
});
