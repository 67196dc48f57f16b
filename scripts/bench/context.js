// History, logs, threads and triage, each on a small input and on a large one.
import { git, numberedLines, repository, writeFiles } from '../../__tests__/support/files.js';
import { startGitHub } from '../../__tests__/support/github.js';
import { addCommits } from '../../__tests__/support/history.js';
import { commentOn, newComment } from '../../__tests__/support/life.js';
import { call, sayJson } from '../../__tests__/support/model.js';
import { issue, reviewOf, shallowCheckout } from '../../__tests__/support/pull-request.js';
import { jobLog, step, workflowRun } from '../../__tests__/support/workflow-run.js';
import { answer, measure, packed, sourceFiles, warmRunner } from './measure.js';

export const context = {
  async history() {
    const { viaAction, viaCommand } = await warmRunner();
    const script = [
      call('mcp_repo_blame', { path: 'app.js', start_line: 1, end_line: 100 }),
      answer,
    ];
    for (const size of [50, 50_000]) {
      // Every tenth commit changes one of the file's last 100 lines, so its first 100 are the oldest.
      const lines = numberedLines(200).split('\n');
      const origin = repository({ 'app.js': lines.join('\n') });
      git(origin, 'tag', 'first');
      addCommits(origin, size, (index) => {
        if (index % 10 > 0) return { [`src/file${index % 500}.js`]: `${index}\n` };
        lines[100 + ((index / 10) % 100)] = `changed ${index}`;
        return { 'app.js': lines.join('\n') };
      });
      const workspace = shallowCheckout(packed(origin), git(origin, 'rev-parse', 'HEAD'));
      const github = await startGitHub({ origin });
      await measure(
        `Blame in ${size} commits, action, shallow`,
        viaAction({ workspace, github, script }),
      );
      await measure(
        `Blame in ${size} commits, command`,
        viaCommand(['Who?'], { cwd: origin, script }),
      );
      const back = Math.min(size, 2_000);
      const inputs = { base: git(origin, 'rev-parse', `HEAD~${back}`) };
      await measure(
        `\`base\` ${back} commits back, action, shallow`,
        viaAction({ workspace, github, inputs }),
      );
    }
  },

  async logs() {
    const { viaAction } = await warmRunner();
    const output = Array.from(
      { length: 1_000 },
      (_, index) => `ok  \tpackage${index}\t${'.'.repeat(52)}`,
    );
    const whole = step('go test', output);
    const piece = whole.slice(whole.indexOf('\n') + 1);
    for (const megabytes of [0.1, 200]) {
      const pieces = Array(Math.round((megabytes * 1e6) / piece.length)).fill(piece);
      const log = jobLog(whole, ...pieces, step('report', ['FAIL'], { fails: true }));
      const ended = await workflowRun([{ name: 'test', conclusion: 'failure', log }]);
      await measure(
        `A job log of ${megabytes} MB`,
        viaAction({ ...ended, inputs: { prompt: 'Why?' } }),
      );
    }
  },

  async threads() {
    const { viaAction } = await warmRunner();
    const text = `It fails here too:\n\n\`\`\`\n${numberedLines(20, 'at frame')}\`\`\`\n\nSee **the log** above.`;
    for (const size of [10, 1_000]) {
      const { github } = await issue();
      const user = { login: 'visitor', type: 'User' };
      for (let index = 0; index < size; index++)
        github.comments.push(newComment(github, user, text));
      await measure(
        `A question after ${size} comments`,
        viaAction(commentOn({ github }, 'maintainer', '@gemini-cli Why?')),
      );
    }
  },

  async triage() {
    const { viaAction } = await warmRunner();
    const script = [sayJson({ labels: [], reason: 'None fits.' })];
    for (const size of [1, 20]) {
      const issues = Array.from({ length: size - 1 }, (_, index) => ({
        number: index + 2,
        title: 'Parser crash',
        body: '',
      }));
      const { github } = await issue({ github: { issues, labels: [{ name: 'bug' }] } });
      const inputs = { task: 'triage', labels: '*' };
      await measure(
        `Triage of ${size} issue(s)`,
        viaAction({ github, event: { name: 'schedule' }, inputs, script }),
      );
    }
  },

  async staged() {
    const { viaCommand } = await warmRunner();
    for (const size of [500, 30_000]) {
      const cwd = writeFiles(packed(repository(sourceFiles(size))), { 'new.js': 'added();\n' });
      git(cwd, 'add', 'new.js');
      await measure(
        `--staged in ${size} files`,
        viaCommand(['--staged'], { cwd, script: [reviewOf()] }),
      );
    }
  },

  async skills() {
    const { viaAction } = await warmRunner();
    for (const size of [1, 100]) {
      const files = Array.from({ length: size * 10 }, (_, index) => {
        const folder = `.agents/skills/skill${Math.floor(index / 10)}`;
        const header = `---\nname: skill${index}\ndescription: Use it for task ${index}.\n---\n`;
        return [`${folder}/${index % 10 ? index : 'SKILL'}.md`, header + numberedLines(200)];
      });
      const workspace = packed(repository(Object.fromEntries(files)));
      await measure(`${size} skill(s) of ten files`, viaAction({ workspace }));
    }
  },
};
