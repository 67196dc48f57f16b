// No task is as careless as this one, so this drives the real agent and the real CLI from the source.
import { installGemini } from '../../src/agent/factory.js';
import { loadConfig } from '../../src/config/config.js';
import { Repository } from '../../src/repository/repository.js';
import { markdown } from '../../src/tasks/formats/markdown.js';
import { Scratch } from '../../src/util/scratch.js';
import { repository, tempFolder } from '../support/files.js';
import { realCli } from '../support/gemini-cli.js';
import { refuse, say, startModel, write } from '../support/model.js';

test('answers run side by side, and one that fails is still audited', async () => {
  const model = await startModel(({ texts, results }: { texts: string[]; results: string[] }) => {
    if (texts.includes('Good.')) return say('Fine.');
    return results.length === 0 ? write('a.txt', 'x') : refuse(400, 'Bad.');
  });
  const inputs = { prompt: '-', gemini_api_key: 'key', gemini_cli_path: realCli().entry };
  const { gemini, checkout } = await loadConfig(inputs, { workspace: repository() });
  const { signal } = new AbortController();
  const scratch = new Scratch(tempFolder());
  const createAgent = await installGemini(
    {
      ...gemini,
      credentials: { service: 'gemini', baseUrl: model.url, apiKey: 'key', customHeaders: {} },
      deadline: { work: signal, model: signal, modelEndsAt: 1e9 } as never,
      log: { info() {}, warning() {}, debug() {} },
      redact: (text) => text,
      access: 'read',
      cache: '',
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
