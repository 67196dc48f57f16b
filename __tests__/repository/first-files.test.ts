import { createFilter } from '../../src/repository/filter.js';
import { openOrigin } from '../../src/repository/origin.js';
import { findFirstFiles } from '../../src/repository/snapshot/first-files.js';
import { select } from '../../src/repository/snapshot/select.js';
import { findCheckout } from '../../src/repository/source.js';
import { REAL_CLOCK } from '../../src/util/deadline.js';
import { repository, tempFolder } from '../support/files.js';

const NAMES = ['GEMINI.md'];
const OUT = { link: '/outside' };

describe.each(['committed', 'folder'] as const)('from what is %s', (kind) => {
  test.each([
    [
      { 'GEMINI.md': '@d/a.md @scope/x', 'd/a.md': '@b.md', 'd/b.md': '@a.md', other: OUT },
      ['GEMINI.md', 'd/a.md', 'd/b.md'],
    ],
    [
      { 'GEMINI.md': { link: 'd/a.md' }, 'd/a.md': '@b.md', 'b.md': '', 'd/b.md': '' },
      ['GEMINI.md', 'd/a.md', 'b.md'],
    ],
    [{ 'GEMINI.md': OUT }, undefined],
    [{ 'GEMINI.md': { link: 'x/../a.md' }, 'a.md': '', x: OUT }, undefined],
    [{ 'GEMINI.md': '@docs/secret.md', docs: OUT }, undefined],
    [{ 'GEMINI.md': '@DOCS/secret.md', docs: OUT }, undefined],
    [{ 'GEMINI.md': '@a.md', 'a.md': OUT }, undefined],
    [{ 'GEMINI.md': '@../repository/a.md', 'a.md': OUT }, undefined],
  ])('of %j, the CLI can start with %j', async (files, expected) => {
    const checkout = findCheckout(repository({ 'rest.js': '', ...files }), '.');
    const { signal } = new AbortController();
    const { origin } = await openOrigin(checkout, { kind }, tempFolder(), {
      signal,
      clock: REAL_CLOCK,
    });
    const filter = createFilter({
      prefix: '',
      include: [],
      exclude: [],
      ignoreFiles: [],
      secretFiles: [],
    });
    expect(await findFirstFiles(await select(origin, filter, NAMES), origin, NAMES)).toEqual(
      expected,
    );
  });
});
