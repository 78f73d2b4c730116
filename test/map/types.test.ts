import { describe, expect, it } from 'vitest';
import { selected } from './change.ts';

const typed = (names, from = './index') => `import type { ${names} } from '${from}';\nlet value: ${names};\n`;

const files = {
  'id.ts': 'export type Id = string;\nexport type Count = number;\n',
  'user.ts': "import { type Id } from './id';\nexport interface User { id: Id }\n",
  'total.ts': 'export function total() {\n  return 1;\n}\n',
  'index.ts': "export type * from './id';\nexport type { User as Member } from './user';\nexport * from './total';\n",
  'count.test-d.ts': typed('Count'),
  'id.test-d.ts': typed('Id'),
  'member.test.ts': typed('Member'),
  'total.test-d.ts': "import { total } from './index';\nconst one: number = total();\n",
};
const EVERY_TEST = Object.keys(files).filter((path) => path.includes('.test'));
const ID = { 'id.ts': ['string', 'symbol'] };
const inOneCheck = (more, edits) => selected({ ...files, ...more }, edits, { typeChecks: [() => true] });

it('where each test checks what it loads, types select every checked test that imports them', async () => {
  expect(await selected(files, ID)).toEqual(['count.test-d.ts', 'id.test-d.ts', 'total.test-d.ts']);
});

describe('where one check covers the program', () => {
  it.each([
    ['a type selects its users, through other types and new names', ID, ['id.test-d.ts', 'member.test.ts']],
    ['a body selects those who may infer from it', { 'total.ts': ['1', "'1'"] }, ['total.test-d.ts']],
    ['a removed type selects those who still name it', { 'id.ts': ['Count', 'Amount'] }, ['count.test-d.ts']],
    [
      'an overload selects the users of its function',
      { 'total.ts': ['export', 'export function total(): number;\nexport'] },
      ['total.test-d.ts'],
    ],
    ['a comment selects nothing', { 'id.ts': ['export', '// Ids.\nexport'] }, []],
    ['a global selects everything', { 'globals.ts': 'export {};\ndeclare global { var a: 1 }\n' }, EVERY_TEST],
    ['so does a new script', { 'globals.ts': 'interface Array<T> { last: T }\n' }, EVERY_TEST],
    ['and a declaration file', { 'globals.d.ts': 'declare const a: 1;\n' }, EVERY_TEST],
    ['and an import that is there for its effect', { 'user.ts': ['import', "import 'reset';\nimport"] }, EVERY_TEST],
  ])('%s', async (_, edits, expected) => {
    expect(await inOneCheck({}, edits)).toEqual(expected);
  });

  it('one type test starts the check for a change that none of them uses', async () => {
    const found = await inOneCheck({}, { 'user.ts': ['id: Id', 'key: Id'] });
    expect(found).toEqual([expect.stringContaining('.test-d.'), 'member.test.ts']);
  });

  it('also for an edited test that only runs', async () => {
    const found = await inOneCheck({}, { 'member.test.ts': ['let value', 'const value = 1;\nlet other'] });
    expect(found).toEqual([expect.stringContaining('.test-d.'), 'member.test.ts']);
  });

  it('also for a source that only other tests import', async () => {
    const more = { 'own.ts': 'export type Own = string;\n', 'own.test.ts': typed('Own', './own') };
    const found = await inOneCheck(more, { 'own.ts': ['string', 'number'] });
    expect(found).toEqual([expect.stringContaining('.test-d.'), 'own.test.ts']);
  });

  it.each([
    ['a namespace', {}, "import type * as all from './index';\nlet id: all.Id;\n"],
    ['an import inside a type', {}, "export {};\nlet id: import('./index').Id;\n"],
    ['a comment in JavaScript', { 'a.js': "/** @type {import('./id').Id} */\nexport let A;\n" }, typed('A', './a.js')],
    ['an import that cannot be found', {}, typed('A', './generated')],
    [
      'a statement that narrows a value',
      { 'a.ts': "import type { Id } from './id';\nlet a: 1 | string;\na = '' as Id;\nexport const A = a;\n" },
      typed('A', './a'),
    ],
    [
      'a global that nothing imports',
      { 'globals.ts': "import type { Id } from './id';\ndeclare global { var id: Id }\n" },
      'export const own = id;\n',
    ],
  ])('types are followed through %s', async (_, more, test) => {
    expect(await inOneCheck({ ...more, 'other.test-d.ts': test }, ID)).toContain('other.test-d.ts');
  });
});
