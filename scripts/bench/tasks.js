// Each task through the action and the command, and each size that grows.
import { randomUUID } from 'node:crypto';
import {
  commit,
  git,
  manyFiles,
  numberedLines,
  repository,
} from '../../__tests__/support/files.js';
import { lifeOf } from '../../__tests__/support/life.js';
import { escapePlanMode, sayJson } from '../../__tests__/support/model.js';
import { finding, PLAN, pullRequest, reviewOf } from '../../__tests__/support/pull-request.js';
import { answer, firstReview, measure, packed, sourceFiles, warmRunner } from './measure.js';

export const tasks = {
  async tasks() {
    const { viaAction, viaCommand } = await warmRunner();
    for (const size of [500, 30_000]) {
      const origin = packed(repository({ ...sourceFiles(size), 'src/app.js': numberedLines(60) }));
      const pull = await pullRequest({ origin });
      git(origin, 'checkout', '--quiet', 'feature');
      const scripts = {
        ask: [answer],
        plan: [sayJson(PLAN)],
        review: [reviewOf(finding())],
        patch: escapePlanMode,
      };
      for (const [task, script] of Object.entries(scripts)) {
        const args = task === 'review' ? ['--base', 'main'] : ['Do it.'];
        await measure(
          `${task}, action, ${size} files`,
          task === 'review'
            ? firstReview(viaAction, pull, script)
            : viaAction({ workspace: origin, script, inputs: { task } }),
        );
        await measure(
          `${task}, command, ${size} files`,
          viaCommand(['--task', task, ...args], { cwd: origin, script }),
        );
      }
    }
  },

  async scale() {
    const { viaAction } = await warmRunner();
    const workspace = repository();
    for (const size of [10_000, 100_000]) {
      commit(workspace, manyFiles(size));
      packed(workspace);
      await measure(`${size} files`, viaAction({ workspace }));
    }
    const large = await pullRequest({ origin: workspace });
    await measure('Pull request in 100000 files', firstReview(viaAction, large, [reviewOf()]));
    const life = lifeOf(large);
    await measure('A rebase and a push in 100000 files', (nodeFlags) => {
      life.advanceBase({ 'base.js': randomUUID() });
      life.git('rebase', '--quiet', 'main');
      life.push({ 'own.js': randomUUID() });
      return viaAction({ script: [reviewOf()] }, (options) => life.review(options.script, options))(
        nodeFlags,
      );
    });
    for (const size of [300, 3000]) {
      const pull = await pullRequest({
        head: manyFiles(size, (index) => numberedLines(17, `file ${index}`)),
      });
      await measure(`Pull request of ${size} files`, firstReview(viaAction, pull, [reviewOf()]));
    }
    for (const size of [100, 1000]) {
      const message = (line) =>
        `Calling \`items[${line}]\` returns \`Promise<Item>\`, and nothing awaits it, so a **rejection** is lost. Await it, or return it to the caller.`;
      const findings = Array.from({ length: size }, (_, index) =>
        finding({ path: 'long.js', line: index + 1, message: message(index) }),
      );
      // A new pull request each time, since findings that are already posted cost less.
      await measure(`${size} findings`, async (flags) =>
        viaAction({
          ...(await pullRequest({ head: { 'long.js': numberedLines(size) } })),
          script: [reviewOf(...findings)],
        })(flags),
      );
    }
  },
};
