import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../src/core/errors.ts';
import { countCoverage, readCoverage } from '../../src/formats/coverage/read.ts';
import { inspectFile } from '../../src/jobs/inspect.ts';
import { readCalls } from '../../src/jobs/signals.ts';
import { at, chainOf } from '../map/spans.ts';
import { CORPUS, onus } from '../support/cli.ts';
import { tempDir, writeFiles } from '../support/repo.ts';

const statement = (line) => ({ start: { line, column: 0 }, end: { line: line + 1, column: 0 } });
const LINES = { files: 1, linesFound: 2, linesHit: 1 };
const SAMPLES = {
  lcov: [
    'TN:\nSF:a.js\nDA:1,0\nDA:2,0\nLH:9\nend_of_record\nSF:a.js\nDA:1,1e+3,abc\nend_of_record\n',
    { format: 'lcov', ...LINES },
  ],
  cobertura: [
    '<coverage>\n<class filename="a.py"><methods><line number="9" hits="1"/></methods>\n<lines><line number="1" hits="2"/><line number="2" hits="0"/></lines></class></coverage>\n',
    { format: 'cobertura', ...LINES },
  ],
  jacoco: [
    '<report><group><package name="p">\n<sourcefile name="A.java"><line nr="1" ci="3"/><line nr="2" mi="1" ci="0"/></sourcefile></package></group></report>\n',
    { format: 'jacoco', ...LINES },
  ],
  istanbul: [
    JSON.stringify(
      { 'a.js': { statementMap: { 0: statement(1), 1: statement(1), 2: statement(3) }, s: { 0: 0, 1: 2, 2: 0 } } },
      null,
      1,
    ),
    { format: 'istanbul', ...LINES },
  ],
  go: [
    'mode: set\nm/a.go:1.1,2.2 3 0\nm/a.go:3.1,4.2 1 0\nmode: set\nm/a.go:1.1,2.2 3 1\n',
    { format: 'go', files: 1, statements: 4, statementsHit: 3 },
  ],
  otlp: [
    chainOf({}, at('a.js', 'f'), { 'code.function.name': 'g' }),
    { kind: 'otlp', spans: 3, spansWithCode: 2, calls: 2 },
  ],
  signals: ['{"id":"d1","kind":"deploy"}\n', { kind: 'signals', signals: 1, traces: 0 }],
  junit: [
    '<testsuite>\n<testcase/><testcase><failure/></testcase></testsuite>',
    { cases: 2, passed: 1, failed: 1, skipped: 0 },
  ],
  devcontainer: [
    '// Ours.\n{ "image": "node", "postCreateCommand": "x", }',
    { image: 'node', compose: false, commands: ['postCreateCommand'] },
  ],
};

function inspect(content) {
  const dir = tempDir();
  writeFiles(dir, { file: content });
  return inspectFile(join(dir, 'file'));
}

describe.each(Object.entries(SAMPLES))('%s', (_, [text, expected]) => {
  it('is told by its content, however it was saved', async () => {
    const saved = [
      text,
      `\ufeff${text}`,
      `\n\n${text.replaceAll('\n', '\r\n\r\n')}`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    for (const content of saved) expect(await inspect(content)).toMatchObject(expected);
  });
});

it.each([
  ['', /empty file/],
  ['Coverage: 80%', /not a JUnit, coverage/],
  ['SF:a.js\nDA:1,1\n', /cut short/],
  ['SF:a.js\nDA:1\nend_of_record', /line 2: expected DA/],
  ['mode: set\nm/a.go:1.1,2', /line 2: not a block/],
  ['mode: set\nm/a.go:1.1,999999999.1 1 1', /line 2: its blocks span more lines/],
  ['SF:a.js\nDA:1,1\nSF:b.js\nend_of_record', /line 3: .*cut short/],
  ['<coverage><class filename="a">', /not well-formed/],
  ['<coverage><project/></coverage>', /Clover/],
  ['<coverage><class filename="a"><lines><line hits="1"/></lines></class></coverage>', /not a number/],
  ['{"total":{"lines":{"pct":80}}}', /summary/],
  ['{"a.js":{"statementMap":{', /cut short/],
  [SAMPLES.otlp[0].slice(0, -9), /line 3: .*cut short/],
  ['{"resourceSpans":{}}', /must be a list/],
  [`{"resourceSpans":${'['.repeat(300)}`, /200 levels/],
])('refuses %j with the cause', async (content, cause) => {
  await expect(inspect(content)).rejects.toThrow(cause);
});

it('refuses a file over the limit without reading it, and exits 1', async () => {
  const dir = tempDir();
  writeFiles(dir, { huge: 'SF:a', good: SAMPLES.lcov[0] });
  truncateSync(join(dir, 'huge'), 257 * 2 ** 20);
  const [huge, good] = await Promise.all([onus(dir, ['inspect', 'huge']), onus(dir, ['inspect', '--json', 'good'])]);
  expect(huge).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringContaining('256 MB') });
  expect(good.json).toMatchObject(SAMPLES.lcov[1]);
});

it('reads a damaged file or refuses it, and never crashes', async () => {
  const sample = fc.constantFrom(...Object.values(SAMPLES).map(([text]) => text));
  const patch = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('null', '[]', '{}', '"', '-1', '\n'));
  await fc.assert(
    fc.asyncProperty(sample, fc.nat(), fc.nat(8), patch, async (text, start, length, inserted) => {
      const bytes = Buffer.from(
        text.slice(0, start % text.length) + inserted + text.slice((start % text.length) + length),
      );
      const results = await Promise.allSettled([
        readCoverage(bytes, 'f').then(countCoverage),
        readCalls([{ name: 'f', bytes }]),
      ]);
      for (const { reason } of results.filter(({ status }) => status === 'rejected'))
        expect(reason).toBeInstanceOf(UserError);
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

const expectations = join(CORPUS, 'expected.json');

it.skipIf(!existsSync(expectations))('reads every public sample as expected', async () => {
  for (const [name, expected] of Object.entries(JSON.parse(readFileSync(expectations, 'utf8')))) {
    const reading = inspectFile(join(CORPUS, name));
    if (expected.invalid) await expect(reading, name).rejects.toThrow(UserError);
    else expect(await reading, name).toMatchObject(expected);
  }
});
