import { audit } from '../../src/audit/audit.js';
import { judge } from '../../src/audit/verdict.js';

const clean = {
  counted: [],
  logged: [],
  refusedEdits: [],
  approvalMode: 'plan',
  policyLoaded: true,
  failed: false,
};
const use = (name, success, fail) => [{ name, success, fail }];

function verdictOf(turns, { faults = [], severities = [], failOn = 'never', forbidden = [] } = {}) {
  const evidence = {
    turns: turns.map((turn) => ({ ...clean, ...turn })),
    allowedTools: ['read_file'],
    edits: false,
    snapshot: { files: 1, changed: forbidden, forbidden },
  };
  return judge({ audit: audit(evidence), faults, severities, failOn }).verdict;
}

test.each([
  ['reads', [{ counted: use('read_file', 3, 1) }], {}, 'passed'],
  ['a blocked unknown tool', [{ counted: use('web_fetch', 0, 1) }], {}, 'passed'],
  ['an unknown tool that ran', [{ counted: use('web_fetch', 1, 0) }], {}, 'violation'],
  ['a blocked write in the counts alone', [{ counted: use('replace', 0, 1) }], {}, 'violation'],
  ['a blocked write in the log alone', [{ logged: use('replace', 0, 1) }], {}, 'violation'],
  [
    'a write, and then a fault',
    [{ logged: use('write_file', 0, 1), counted: undefined }],
    { faults: ['x'] },
    'violation',
  ],
  ['a changed snapshot', [{}], { forbidden: ['a'] }, 'violation'],
  ['no counts', [{ counted: undefined }], {}, 'error'],
  ['no counts before a repair', [{ counted: undefined }, {}], {}, 'error'],
  [
    'no counts from a model that was replaced',
    [{ counted: undefined, failed: true }, {}],
    {},
    'passed',
  ],
  ['no mode', [{ approvalMode: undefined }], {}, 'error'],
  ['no policy in an earlier turn', [{ policyLoaded: false, failed: true }, {}], {}, 'error'],
  ['a finding below fail_on', [{}], { severities: ['notice'], failOn: 'warning' }, 'passed'],
  ['a finding above fail_on', [{}], { severities: ['error'], failOn: 'warning' }, 'findings'],
])('%s', (_, turns, rest, verdict) => expect(verdictOf(turns, rest)).toBe(verdict));
