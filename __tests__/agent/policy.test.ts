import { parse } from 'smol-toml';
import { findPolicyGap, toToml } from '../../src/agent/gemini/policy.js';
import { log } from '../../src/tools/index.js';

const READS = ['read_file', 'list_directory', 'glob', 'grep_search'];
const EDITS = [...READS, 'write_file', 'replace'];
const exit = (result: string) => [
  { name: 'exit_plan_mode', args: {}, status: 'ran' as const, result },
];

test('the read-only policy denies the exit from Plan Mode, and all but reads in it', () => {
  expect(parse(toToml({ access: 'read', tools: [] })).rule).toMatchObject([
    { toolName: 'exit_plan_mode', modes: ['plan'], decision: 'deny', priority: 999 },
    { toolName: READS, modes: ['plan'], decision: 'allow', priority: 990 },
    { toolName: '*', decision: 'deny', priority: 980 },
  ]);
});

test.each([
  ['read', READS, [], /^$/],
  ['read', [...READS, 'mcp_repo_log'], [], /^$/],
  ['read', [...READS, 'google_web_search'], [], /did not load the policy/],
  ['read', [...READS, 'mcp_other_tool'], [], /did not load the policy/],
  ['read', [], [], /did not confirm Plan Mode/],
  ['edit', [...EDITS, 'exit_plan_mode'], [], /^$/],
  ['edit', EDITS, [], /did not confirm Plan Mode/],
  ['edit', EDITS, exit('Plan file is empty.'), /did not confirm Plan Mode/],
  ['edit', EDITS, exit('Plan approved. Switching'), /^$/],
  ['edit', [...EDITS, 'run_shell_command'], exit('Plan approved.'), /did not load the policy/],
] as const)('with %s access, an offer of %j after %j', (access, offered, calls, gap) => {
  expect(findPolicyGap({ access, tools: [log] }, [...offered], [...calls]) ?? '').toMatch(gap);
});
