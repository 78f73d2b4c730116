import { describe, expect, test } from 'vitest';
import { runnerFor } from '../../src/languages/runners.ts';
import { pullRequest, reportOn, rowsOf } from '../changes/pull-request.ts';
import { hasEngine } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { invocationOf } from './sandbox.ts';

const SOURCES = ['src/a.ts', 'src/a.test.ts', 'src/b.test.mts', 'test/a.test.ts', 'test/setup.ts', 'test/t.test.d.ts'];

test.each([
  [{ outDir: 'dist' }, ['src'], 'dist/*.test.*js', ['src/a.test.ts', 'src/b.test.mts']],
  [{ outDir: './dist/', rootDir: '.' }, ['src/**/*.ts', 'test'], 'dist/test/*.test.js', ['test/a.test.ts']],
  [{ outDir: 'dist' }, undefined, 'dist/**/a.test.js', ['src/a.test.ts', 'test/a.test.ts']],
  [{ noEmit: true }, undefined, 'dist/**/*.test.js', []],
])('with %j over %j, the script `%s` runs %j', async (compilerOptions, include, pattern, expected) => {
  const files = {
    ...Object.fromEntries(SOURCES.map((path) => [path, ''])),
    'tsconfig.json': { compilerOptions, include },
  };
  const tree = treeOf(Object.fromEntries(Object.entries(files).map(([path, content]) => [`pkg/${path}`, content])));
  for (const runner of ['node:test', 'mocha']) {
    const { isTest } = await runnerFor(runner).layout(invocationOf(runner, [pattern], { cwd: 'pkg' }), tree);
    expect(SOURCES.filter((path) => isTest(`pkg/${path}`))).toEqual(expected);
  }
});

describe.skipIf(!hasEngine)('tests that run as the output of tsc', () => {
  test.each([
    ['node --enable-source-maps --test dist/test/*.test.js', "import { it } from 'node:test';"],
    ["mocha --enable-source-maps 'dist/test/*.test.js'", ''],
  ])('`%s` answers under the names of their sources', async (script, head) => {
    const module = (name, value) => ({ [`src/${name}.ts`]: `export const value: number = ${value};\n` });
    const check = (name, value) => ({
      [`test/${name}.test.ts`]: `${head} import assert from 'node:assert'; import { value } from '../src/${name}.js';
        type Erased = 1;
        it('${name}', () => assert.equal(value, ${value}));`,
    });
    const compilerOptions = { outDir: 'dist', module: 'nodenext', sourceMap: true, noCheck: true, types: [] };
    const repo = pullRequest(
      {
        'package.json': { type: 'module', scripts: { test: `tsc && ${script}` } },
        'tsconfig.json': { compilerOptions, include: ['src', 'test'] },
        ...{ ...module('tax', 1), ...check('tax', 1), ...module('fee', 1), ...check('fee', 1), ...check('far', 1) },
        ...module('far', 1),
      },
      { ...module('tax', 2), ...check('tax', 2), ...module('fee', 2) },
    );
    const report = await reportOn(repo);

    expect(report.behavior.status, report.stderr).toBe('complete');
    expect(report.behavior.selected.map(({ file }) => file).sort()).toEqual(['test/fee.test.ts', 'test/tax.test.ts']);
    expect(rowsOf(report)).toEqual({ test: ['newly-failing', 'changed'] });
    expect(report.changes.map(({ cases }) => cases)).toMatchObject([
      [{ file: 'test/fee.test.ts', name: 'fee', line: 3 }],
      [{ file: 'test/tax.test.ts', name: 'tax' }],
    ]);
  });
});
