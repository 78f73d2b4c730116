import { expect, test } from 'vitest';
import { codeOf, fn } from './changes.ts';

async function changedLines(base, head) {
  const asFiles = (side) => (typeof side === 'string' ? { 'a.js': side } : side);
  const { event } = await codeOf(asFiles(base), asFiles(head));
  return event.files.flatMap(({ sites }) => sites.map(({ line }) => line));
}

const BODY = ['const tax = n * 2;', 'if (tax > 9) {', 'return 9;', '}', 'return tax;'];
const IGNORE = '/* istanbul ignore next */';

test.each([
  ['a reformat', fn('due', ...BODY), `// Tax.\nfunction due(n){const tax=n*2\nif(tax>9) return 9\nreturn (tax)}`],
  ['a renamed function', fn('due', ...BODY), fn('owed', ...BODY)],
  ['a move to another file', { 'a.js': fn('due', ...BODY) }, { 'b.js': fn('due', ...BODY) }],
  ['a release', { 'a.py': '__version__ = "1.0"\n' }, { 'a.py': '__version__ = "1.1.dev0"\n' }],
  ['logging', fn('due', ...BODY), fn('due', 'console.log(n);', ...BODY)],
  [
    'a reworded error',
    fn('due', "throw new Error('Too few items');"),
    fn('due', "throw new Error('Not enough items');"),
  ],
  ['an edit under an old exclusion', `${IGNORE}\n${fn('due', 'return 1;')}`, `${IGNORE}\n${fn('due', 'return 2;')}`],
  ['an edit to an excluded statement', fn('due', `${IGNORE} return 1;`), fn('due', `${IGNORE} return 2;`)],
  ['an edit to generated code', `// @generated\n${fn('due', 'return 1;')}`, `// @generated\n${fn('due', 'return 2;')}`],
])('%s asks nothing of the tests', async (_, base, head) => {
  expect(await changedLines(base, head)).toEqual([]);
});

test.each([
  ['an edit inside a branch', fn('due', ...BODY), fn('due', ...BODY.with(2, 'return 8;')), [4]],
  ['an edit to a condition', fn('due', ...BODY), fn('due', ...BODY.with(1, 'if (tax > 8) {')), [3]],
  ['an edit to a renamed function', fn('due', ...BODY), fn('owed', ...BODY.with(2, 'return 8;')), [4]],
  [
    'a new branch like the line after it',
    fn('due', 'return 0;'),
    fn('due', 'if (n) {', 'return 0;', '}', 'return 0;'),
    [2, 3],
  ],
  ['a new arm', fn('due', 'return n ? 1 : 2;'), fn('due', 'return n', '? 1', ': 3;'), [2, 4]],
  ['an exclusion that the change adds', fn('due', 'return 1;'), fn('due', `${IGNORE} return 2;`), [2]],
  ['a file newly called generated', fn('due', 'return 1;'), `// @generated\n${fn('due', 'return 2;')}`, [3]],
])('%s is a change', async (_, base, head, lines) => {
  expect(await changedLines(base, head)).toEqual(lines);
});

test('a file that cannot be watched is named with the reason', async () => {
  const { event } = await codeOf({}, { 'a.js': 'function (', 'b.vue': '<p/>' });
  expect(event.unwatched).toEqual([
    { path: 'a.js', reason: 'Onus cannot parse it' },
    { path: 'b.vue', reason: 'Onus cannot watch this kind of file' },
  ]);
});
