import { expect, test } from 'vitest';
import { parseSteps } from '../../src/config/shell-steps.ts';
import { readCoverage } from '../../src/formats/coverage.ts';
import { readReportStream } from '../../src/formats/report-file.ts';
import { literalsOf } from '../../src/runners/config-literals.ts';
import { jest } from '../../src/runners/jest.ts';
import { onus } from '../support/cli.ts';
import { tempDir, treeOf, writeFiles } from '../support/repo.ts';

const MB = 2 ** 20;

test('a report that holds a long log is read in a small heap', async () => {
  const dir = tempDir();
  const log = 'a line of output\n'.repeat(MB);
  writeFiles(dir, { 'r.xml': `<testsuite><testcase><system-out>${log}</system-out></testcase></testsuite>` });
  const { json } = await onus(dir, ['inspect', '--json', 'r.xml'], {
    env: { NODE_OPTIONS: '--max-old-space-size=128' },
  });
  expect(json).toMatchObject({ cases: 1, passed: 1 });
});

test('a pipe that never ends is refused at the limit', async () => {
  const chunk = Buffer.alloc(MB);
  async function* endless() {
    for (;;) yield chunk;
  }
  await expect(readReportStream(endless(), 'standard input')).rejects.toThrow(/standard input is over .* 256 MB/);
});

test('a small Go profile cannot claim millions of lines', async () => {
  const blocks = Array.from({ length: 3000 }, (_, index) => `f${index}.go:1.1,99999.1 1 1\n`);
  await expect(readCoverage(Buffer.from(`mode: set\n${blocks.join('')}`), 'c.out')).rejects.toThrow(/span more lines/);
});

test('scripts and configs that open what they never close are read in one pass', () => {
  expect(parseSteps('$('.repeat(MB / 2))).toMatchObject([{ plain: false }]);
  expect(() => parseSteps(`"${'a'.repeat(10 * MB)}"`)).toThrow(/limit of 2 MB/);
  for (const opener of ['/* ', '"\\', '`\\', '[']) {
    const config = `{ a: 'b' } ${opener.repeat(MB / 2)}`;
    expect(literalsOf(config)).toEqual([{ keys: ['a'], value: 'b' }]);
  }
});

test('a Jest pattern that backtracks without end is stopped and named', async () => {
  const path = `${'a'.repeat(60)}.js`;
  const tree = treeOf({ 'package.json': { jest: { testRegex: '(a+)+b' } }, [path]: '' });
  const { isTest } = await jest.layout({ runner: 'jest', cwd: '', args: [], env: {} }, tree);
  expect(() => isTest(path)).toThrow(`pattern /(a+)+b/ takes too long to match /${path}`);
});
