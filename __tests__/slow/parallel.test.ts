// No task is as careless as this one, so this drives the real agent and the real CLI from the source.
import { installGemini } from '../../src/agent/factory.js';
import { Repository } from '../../src/repository/repository.js';
import { markdown } from '../../src/tasks/formats/markdown.js';
import { REAL_CLOCK, startDeadline } from '../../src/util/deadline.js';
import { Scratch } from '../../src/util/scratch.js';
import { jobOf } from '../support/fakes.js';
import { repository, tempFolder } from '../support/files.js';
import { PROGRAMS, realCli } from '../support/gemini-cli.js';
import { refuse, say, startModel, write } from '../support/model.js';

test('answers run side by side, and one that fails is still audited', async () => {
  const model = await startModel(({ texts, results }: { texts: string[]; results: string[] }) => {
    if (texts.includes('Good.')) return say('Fine.');
    return results.length === 0 ? write('a.txt', 'x') : refuse(400, 'Bad.');
  });
  const inputs = { prompt: '-', gemini_api_key: 'key', gemini_cli_path: realCli().entry };
  const { gemini, checkout } = (await jobOf(inputs, { workspace: repository() })).setup;
  const folders = { temp: tempFolder(), cache: '', programs: PROGRAMS };
  const { signal } = new AbortController();
  const scratch = new Scratch(tempFolder(), folders);
  const createAgent = await installGemini(
    {
      ...gemini,
      credentials: { service: 'gemini', baseUrl: model.url, apiKey: 'key', customHeaders: {} },
      deadline: startDeadline(60, REAL_CLOCK),
      log: { info() {}, warning() {}, debug() {} },
      redact: (text) => text,
      access: 'read',
      folders,
      scratch,
    },
    signal,
  );
  const lists = { include: [], exclude: [], instructionNames: [] };
  const copy = await Repository.open({
    ...lists,
    checkout,
    source: { kind: 'folder' },
    scratch,
    signal,
    clock: REAL_CLOCK,
  });
  const agent = await createAgent({ repository: copy });

  const asked = [agent.ask(['Bad.'], markdown), agent.ask(['Good.'], markdown)];
  // A careless task does not wait for its answers.
  const [answers, record] = await Promise.all([Promise.allSettled(asked), agent.finish()]);
  model.close();
  expect(answers).toMatchObject([{ status: 'rejected' }, { value: { value: 'Fine.' } }]);
  expect(record?.audit.violations).toEqual([expect.stringContaining('`write_file`')]);
  expect(record?.tokens.total).toBe(240);
});
