import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CappedLog } from '../../src/evidence/capped-log.ts';
import { readCoverage } from '../../src/formats/coverage/read.ts';
import { readReportStream } from '../../src/formats/report-file.ts';
import { parseSteps } from '../../src/formats/shell-steps.ts';
import { readLiterals } from '../../src/languages/javascript/runners/config-literals.ts';
import { jest } from '../../src/languages/javascript/runners/jest/jest.ts';
import { hasZstd, sh } from '../bundle/archives.ts';
import { onus } from '../support/cli.ts';
import { tempDir, treeOf, writeFiles } from '../support/repo.ts';

const MB = 2 ** 20;

const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=128' } };
const QUICKLY = { timeout: 30_000 };

function folderWith(files) {
  const dir = tempDir();
  writeFiles(dir, files);
  return dir;
}

const spanOf = (_, index) => ({
  traceId: 'a',
  spanId: `s${index}`,
  parentSpanId: `s${index + 1}`,
  attributes: [{ key: 'code.function', value: { stringValue: `f${index % 2}` } }],
  links: Array(30).fill({}),
});

test.each([
  [
    'a long log',
    () => `<testsuite><testcase><system-out>${'a line of output\n'.repeat(MB)}</system-out></testcase></testsuite>`,
    { cases: 1, passed: 1 },
  ],
  [
    'many failing cases',
    () =>
      `<testsuite>${'<testcase name="a">\n<failure message="b">c</failure>\n</testcase>'.repeat(200_000)}</testsuite>`,
    { failed: 200_000 },
  ],
  [
    'many spans in one list',
    () => ({ resourceSpans: [{ scopeSpans: [{ spans: Array.from({ length: 60_000 }, spanOf) }] }] }),
    { spans: 60_000, calls: 2 },
  ],
])('a report that holds %s is read in a small heap', async (_, content, expected) => {
  const { json } = await onus(folderWith({ report: content() }), ['inspect', '--json', 'report'], SMALL_HEAP);
  expect(json).toMatchObject(expected);
});

test.each([
  ['inspect', '<testsuite>'],
  ['map --coverage', '<coverage>'],
  ['map --traces', '{"resourceSpans":'],
  ['signals ingest', '{"id":'],
])('`%s` refuses a file that is too large or too deep, in a small heap', QUICKLY, async (command, opener) => {
  const dir = folderWith({ large: opener, deep: opener.repeat(MB) });
  truncateSync(join(dir, 'large'), 4096 * MB);
  for (const [file, limit] of Object.entries({ large: '256 MB', deep: '200 levels' })) {
    const { exitCode, stderr } = await onus(dir, [...command.split(' '), file], SMALL_HEAP);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(`over the limit of ${limit}`)]);
  }
});

test.skipIf(!hasZstd)('a bundle of endless members is refused at the limit, in a small heap', QUICKLY, async () => {
  const dir = folderWith({ a: '' });
  const header = Buffer.from(sh('tar -cf - a | head -c 512', dir));
  writeFiles(dir, { 'many.tar': Buffer.alloc(512 * 1000, header) });
  sh('zstd -q many.tar && for n in $(seq 1000); do echo many.tar.zst; done | xargs cat > b.tar.zst', dir);
  const { exitCode, stderr } = await onus(dir, ['bundle', 'verify', 'b.tar.zst'], SMALL_HEAP);
  expect([exitCode, stderr.split('\n').slice(1, -1)]).toEqual([
    1,
    ['file repeated: a', 'archive too large: over the limit of 200,000 members'],
  ]);
});

test('64 MB of a log are kept: its start and its end', () => {
  const log = new CappedLog();
  for (const chunk of [Buffer.from('first'), ...Array(200).fill(Buffer.alloc(MB)), Buffer.from('last')])
    log.write(chunk);
  const kept = log.bytes();
  expect([Math.ceil(kept.length / MB), `${kept.subarray(0, 5)} ${kept.subarray(-4)}`]).toEqual([64, 'first last']);
  expect(kept.includes('bytes cut]')).toBe(true);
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

test('scripts and configs that open what they never close are read in one pass', async () => {
  expect(parseSteps('$('.repeat(MB / 2))).toMatchObject([{ plain: false }]);
  expect(() => parseSteps(`"${'a'.repeat(10 * MB)}"`)).toThrow(/limit of 2 MB/);
  for (const opener of ['/* ', '"\\', '`\\', '[']) {
    const tree = treeOf({ 'jest.config.js': `export default ${opener.repeat(MB / 2)}` });
    expect(await readLiterals(tree, 'jest.config.js')).toEqual([]);
  }
});

test('a Jest pattern that backtracks without end is stopped and named', async () => {
  const path = `${'a'.repeat(60)}.js`;
  const tree = treeOf({ 'package.json': { jest: { testRegex: '(a+)+b' } }, [path]: '' });
  const { isTest } = await jest.layout({ runner: 'jest', cwd: '', args: [], env: {} }, tree);
  expect(() => isTest(path)).toThrow(`pattern /(a+)+b/ takes too long to match /${path}`);
});
