import { expect, it } from 'vitest';
import { select, selected } from './change.ts';

it('keeps the dots in the name of a Python component', async () => {
  const files = { 'lib/pyproject.toml': '[project]\nname = "Acme.Shop_Core"', 'lib/a.py': 'A = 1' };
  const { components } = await select(files, { 'lib/a.py': ['1', '2'] });
  expect(components.map(({ name }) => name)).toEqual(['acme.shop-core', 'root']);
});

it.each([
  ['./data/sum.js', ['test/run.test.js']],
  ['/data/sum.js', []],
])('takes the literal %s to select %j', async (literal, tests) => {
  const files = { 'data/sum.js': 'export const a = 1;', 'test/run.test.js': `test('it', () => use('${literal}'));` };
  expect(await selected(files, { 'data/sum.js': ['1', '2'] })).toEqual(tests);
});

it("does not take a runner's config for a reader of the tests whose folder it names", async () => {
  const files = {
    'vitest.config.js':
      "import { existsSync } from 'fs'; export default { test: { dir: 'tests', on: existsSync('x') } };",
    'tests/a.test.js': 'test(1);',
    'tests/b.test.js': 'test(1);',
  };
  expect(await selected(files, { 'tests/a.test.js': ['1', '2'] })).toEqual(['tests/a.test.js']);
});
