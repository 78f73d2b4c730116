import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { mapOfFolder, warmMap } from '../../src/jobs/map.ts';
import { source } from '../../src/languages/javascript/source/index.ts';
import { FactsCache } from '../../src/map/graph/facts-cache.ts';
import { onus } from '../support/cli.ts';
import { makeRepo, tempDir, treeOf, writeFiles } from '../support/repo.ts';
import { projectWith, selected, using } from './change.ts';

it('maps symbols, imports, re-exports, calls and components in each language', async () => {
  const dir = tempDir();
  writeFiles(dir, {
    'package.json': { scripts: { test: 'vitest' } },
    'core/package.json': { name: 'core', main: 'dist/index.js' },
    'core/src/index.ts': "export { Cart } from './cart.js';",
    'core/src/cart.ts': 'export class Cart {\n  total() {\n    return 1;\n  }\n}\nexport type Id = string;',
    'app/package.json': { name: 'app', dependencies: { core: '*' } },
    'app/pay.ts': "import { Cart } from 'core';\nexport const pay = () => new Cart();",
    'app/pay.test.ts': using('pay', './pay'),
    'py/a.py': 'from b import RATE\n\nclass Tax:\n    def of(self):\n        return RATE\n',
    'py/b.py': 'RATE = 1\n',
    'go/go.mod': 'module example.com/m\n',
    'go/a.go': 'package m\n\nimport "example.com/m/tax"\n\nfunc Total() int {\n\treturn tax.Rate() + fee()\n}\n',
    'go/b.go': 'package m\n\nfunc fee() int { return 1 }\n',
    'go/tax/tax.go': 'package tax\n\nfunc Rate() int { return 1 }\n',
  });
  const { map: mapOf, testsFor } = await mapOfFolder(dir);
  const map = mapOf();
  expect(map.symbols.map(({ id, kind, line, end }) => `${id} ${kind} ${line}-${end}`)).toEqual([
    'app/pay.ts#pay function 2-2',
    'core/src/cart.ts#Cart class 1-5',
    'core/src/cart.ts#Cart.total method 2-4',
    'core/src/cart.ts#Id type 6-6',
    'go/a.go#Total function 5-7',
    'go/b.go#fee function 3-3',
    'go/tax/tax.go#Rate function 3-3',
    'py/a.py#Tax class 3-5',
    'py/a.py#Tax.of method 4-5',
    'py/b.py#RATE variable 1-1',
  ]);
  expect(
    map.edges.map(({ from, kind, to, confidence, names = [] }) => [from, kind, to, confidence, ...names].join(' ')),
  ).toEqual([
    'app/pay.test.ts imports app/pay.ts static pay',
    'app/pay.test.ts references app/pay.ts#pay static',
    'app/pay.ts imports core/src/index.ts inferred Cart',
    'app/pay.ts#pay calls core/src/cart.ts#Cart static',
    'component:app depends component:core declared',
    'core/src/index.ts reexports core/src/cart.ts static Cart',
    'go/a.go imports go/tax/tax.go static *',
    'go/a.go#Total calls go/b.go#fee static',
    'go/a.go#Total calls go/tax/tax.go#Rate static',
    'py/a.py imports py/b.py static RATE',
    'py/a.py#Tax references py/b.py#RATE static',
  ]);
  for (const query of ['Cart', 'Cart.total', 'total', 'core/src/cart.ts#Cart', 'core/src/cart.ts']) {
    expect(testsFor(query).tests, query).toEqual([{ file: 'app/pay.test.ts', depth: 1 }]);
  }
});

const files = {
  'a.js': 'export const a = 1;',
  'b.js': "export { a } from './a.js';",
  'a.test.js': using('a', './b.js'),
};

it('parses a blob once, and ignores a cache that is damaged or of another version', async () => {
  const [cacheDir, tree] = [tempDir(), treeOf(files)];
  const file = join(cacheDir, 'facts');
  const misses = async () => {
    const cache = new FactsCache(cacheDir);
    for (const [path, entry] of tree.entries) await cache.facts(`moved/${path}`, entry, source);
    return cache.misses;
  };
  await warmMap(projectWith(), tree, cacheDir);
  expect([await misses(), readdirSync(cacheDir)]).toEqual([0, ['facts']]);
  const intact = readFileSync(file, 'utf8');
  for (const damaged of [
    intact.slice(0, -20),
    intact.replaceAll('./b.js', './c.js'),
    intact.replace('facts ', 'facts 0'),
    '',
  ]) {
    writeFileSync(file, damaged);
    expect(await misses()).toBe(3);
    expect(await selected(files, { 'a.js': ['1', '2'] }, { cacheDir })).toEqual(['a.test.js']);
    expect(await misses()).toBeLessThan(2);
  }
  expect(await selected(files, { 'a.js': ['1', '2'] }, { cacheDir: join(file, 'cannot be made') })).toEqual([
    'a.test.js',
  ]);
});

it('selects the same again without parsing', async () => {
  const cacheDir = tempDir();
  const select = () => selected(files, { 'a.js': ['1', '2'] }, { cacheDir });
  const writtenAs = () => statSync(join(cacheDir, 'facts')).ino;
  expect(await select()).toEqual(['a.test.js']);
  const first = writtenAs();
  expect([await select(), writtenAs()]).toEqual([['a.test.js'], first]);
});

it('selects from commits with `onus select`, and parses nothing for a change to documents', async () => {
  const repo = makeRepo({ ...files, 'package.json': { scripts: { test: 'vitest' } } });
  repo.branch('docs', { 'README.md': 'Words.' });
  expect((await onus(repo.dir, ['select'])).stdout).toBe('Nothing changed that a test could notice.\n');
  expect(existsSync(join(repo.dir, '.git/onus/cache/facts'))).toBe(false);
  repo.branch('code', { 'a.js': 'export const a = 2;', 'rates.csv': '1' });
  writeFiles(repo.dir, { 'a.test.js': null });
  expect((await onus(repo.dir, ['select', '--base', 'main', '--head', 'code', '--json'])).json).toMatchObject({
    selected: [{ file: 'a.test.js', changed: false, depth: 0, via: 'a.js', base: true, head: true }],
    truncated: 0,
    widened: [{ path: 'rates.csv', reason: expect.stringContaining('not source code') }],
  });
  expect(existsSync(join(repo.dir, '.git/onus/cache/facts'))).toBe(true);
});
