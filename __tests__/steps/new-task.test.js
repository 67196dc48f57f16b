// All that a new task takes, apart from its line in tasks/index.ts and its input's entry in action.yml.
import { choice } from '../../src/config/values.js';
import { buildRequest } from '../../src/prompt/request.js';
import { markdown } from '../../src/tasks/formats/markdown.js';
import { TASKS } from '../support/fakes.js';
import { commentOn } from '../support/life.js';
import { say } from '../support/model.js';
import { issue } from '../support/pull-request.js';
import { runStep } from '../support/step.js';

const summarize = {
  name: 'summarize',
  access: 'read',
  worksOn: ['issue', 'change'],
  inputs: { length: choice(['short', 'long']).prefault('short').describe('how long a summary is') },
  commands: [{ name: 'summarize' }],
  async run(context) {
    const request = await buildRequest(context, `Write a ${context.input.length} summary.`);
    const { value, cutShort } = await context.agent.ask(request, markdown);
    return { title: 'A summary', answer: value, fields: {}, cutShort };
  },
  publish: (_, publisher) => publisher.answer({ byDefault: true }),
};
const tasks = [...TASKS, summarize];

test('its comment command starts it with its input, and gets a reply', async () => {
  const thread = await issue();
  const run = await runStep({
    ...commentOn(thread, 'maintainer', '@gemini-cli /summarize'),
    tasks,
    inputs: { length: 'Long' },
    script: [say('It is about a greeting.')],
  });
  expect(run.report).toMatchObject({ verdict: 'passed', task: 'summarize' });
  expect(run.model.prompt()).toMatch(/Write a long summary[^]*Please say hello/);
  expect(thread.github.comments.at(-1).body).toMatch(/about a greeting[^]*In reply to/);
});

test.each([
  [{ task: 'summarize', length: 'huge' }, /`length`.*short.*long/],
  [{ task: 'plan', length: 'long' }, /`length` is only for `task: summarize`/],
])('its input is checked: %j', async (inputs, message) => {
  const run = await runStep({ ...(await issue()), tasks, inputs });
  expect(run.outputs.error).toMatch(message);
});
