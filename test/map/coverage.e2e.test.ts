import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lineDelta } from '../../src/coverage/delta.ts';
import { coverageBlock, loadCoverage } from '../../src/coverage/load.ts';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { diffText } from '../../src/git/diff.ts';
import { Repository } from '../../src/git/repository.ts';
import { mapOfFolder } from '../../src/jobs/map.ts';
import { onus } from '../support/cli.ts';
import { makeRepo, tempDir, treeOf, writeFiles } from '../support/repo.ts';
import { select, selected } from './change.ts';

const lcov = (path, hits, test = '') =>
  `TN:${test}\nSF:${path}\n${hits.map((count, index) => `DA:${index + 1},${count}\n`).join('')}end_of_record\n`;
const TWO_LINES = 'one\ntwo\n';

function load(files, reports) {
  const root = tempDir();
  writeFiles(root, reports);
  return loadCoverage({ tree: treeOf(files), root, files: Object.keys(reports).map((name) => join(root, name)) });
}

describe('paths', () => {
  const paths = [
    'a.js',
    'src/a.js',
    'web/src/index.js',
    'api/src/index.js',
    'py/shop/db.py',
    'db.py',
    'app/src/main/java/p/A.java',
    'go/tax/t.go',
    'src/a.test.js',
  ];
  const files = {
    ...Object.fromEntries(paths.map((path) => [path, TWO_LINES])),
    'go/go.mod': 'module example.com/shop',
  };
  const cobertura = (root) =>
    `<coverage><sources><source>${root}</source></sources><class filename="db.py"><lines><line number="1" hits="1"/></lines></class></coverage>`;

  it.each([
    [
      'the longest tail of an absolute path',
      'lcov.info',
      lcov('/home/runner/work/shop/shop/src/a.js', [1]),
      'src/a.js',
    ],
    ['a Windows path', 'lcov.info', lcov('D:\\a\\shop\\src\\a.js', [1]), 'src/a.js'],
    ["the report's own package", 'web/coverage/lcov.info', lcov('src/index.js', [1]), 'web/src/index.js'],
    ["Cobertura's absolute source root", 'coverage.xml', cobertura('/build/py/shop'), 'py/shop/db.py'],
    ["Cobertura's relative source root", 'py/coverage.xml', cobertura('shop'), 'py/shop/db.py'],
    [
      "JaCoCo's package",
      'jacoco.xml',
      '<report><package name="p"><sourcefile name="A.java"><line nr="1" ci="1"/></sourcefile></package></report>',
      'app/src/main/java/p/A.java',
    ],
    ["Go's module path", 'cover.out', 'mode: set\nexample.com/shop/tax/t.go:1.1,1.9 2 1\n', 'go/tax/t.go'],
  ])('matches by %s', async (_, name, report, path) => {
    expect((await load(files, { [name]: report })).lines).toEqual({ [path]: { covered: [1], uncovered: [] } });
  });

  it.each([
    ['an ambiguous path', lcov('src/index.js', [1]), /more than one file.*src\/index\.js/],
    ['another commit', lcov('src/a.js', [1, 1, 0]), /another commit.*src\/a\.js/],
    ['a test file', lcov('src/a.test.js', [1]), /No file in the coverage matched/],
    ['a dependency', lcov('/repo/node_modules/x/src/a.js', [1]), /No file in the coverage matched/],
  ])('leaves out %s, and calls the result unknown', async (_, report, reason) => {
    const [tree, after] = [treeOf(files), await load(files, { 'lcov.info': report })];
    const block = await coverageBlock({ base: tree, head: tree, after, sameTests: false });
    expect(block).toEqual({ available: false, reason: expect.stringMatching(reason), sources: after.sources });
  });
});

describe('the coverage block', () => {
  it('gives changed lines, and carries base lines across the diff', async () => {
    const [base, head] = [{ 'a.js': 'a\nb\nc\n' }, { 'a.js': 'new\nnewer\nnewest\na\nb\nc\n' }];
    const comparison = {
      base: treeOf(base),
      head: treeOf(head),
      before: await load(base, { f: lcov('a.js', [1, 0, 1]) }),
      after: await load(head, { f: lcov('a.js', [1, 0, 0, 1, 0, 0]), g: lcov('a.js', [0, 0, 0, 0, 1]) }),
    };
    const changed = { file: 'a.js', changedRan: [[1, 1]], changedNotRan: [[2, 3]] };
    expect(await coverageBlock({ ...comparison, sameTests: true })).toMatchObject({
      head_percent: 50,
      base_percent: 66.67,
      delta_percent: -16.67,
      changed: { lines: 3, ran: 1 },
      files: [{ ...changed, gained: [[5, 5]], lost: [[6, 6]] }],
    });
    const unlike = await coverageBlock({ ...comparison, sameTests: false });
    expect([unlike.delta_percent, unlike.files]).toEqual([undefined, [{ ...changed, gained: [], lost: [] }]]);
  });

  it('counts Go by statement', async () => {
    const files = { 'a.go': TWO_LINES };
    const after = await load(files, { f: 'mode: set\na.go:1.1,1.9 3 1\na.go:2.1,2.9 1 0\n' });
    expect(await coverageBlock({ base: treeOf(files), head: treeOf(files), after, sameTests: false })).toMatchObject({
      head_percent: 75,
    });
  });

  it('finds nothing gained or lost when lines only move', () => {
    const text = (lines) => lines.map((line) => `${line}\n`).join('');
    const coverage = (lines) => {
      const where = (parity) => lines.flatMap((line, index) => (line % 2 === parity ? index + 1 : []));
      return { covered: where(0), uncovered: where(1) };
    };
    fc.assert(
      fc.property(fc.array(fc.nat(9)), fc.array(fc.nat(9)), (before, after) => {
        const hunks = diffText(text(before), text(after));
        const { changedRan, changedNotRan, gained, lost } = lineDelta(hunks, coverage(after), coverage(before));
        expect([gained, lost]).toEqual([[], []]);
        expect(changedRan.length + changedNotRan.length).toBe(hunks.reduce((sum, { newCount }) => sum + newCount, 0));
      }),
    );
  });
});

it('reads recorded coverage only from intact runs at the head', async () => {
  const repo = makeRepo({ 'a.js': TWO_LINES });
  const tree = await (await Repository.open(repo.dir)).tree(repo.base);
  const store = new EvidenceStore(tempDir());
  const artifact = async (path, text) => ({
    kind: 'coverage',
    path,
    sha256: await store.putObject(Buffer.from(text)),
    size: text.length,
  });
  const run = {
    schema: 1,
    commit: repo.base,
    treeId: tree.origin.treeId,
    command: 'npm test -- --coverage',
    exitCode: 0,
    startedAt: 1,
    finishedAt: 2,
    environment: { name: 'ci', image: 'node', imageId: 'id', isolated: true, hosts: [], secrets: [] },
    artifacts: [
      await artifact('coverage/lcov.info', lcov('a.js', [1, 0])),
      await artifact('coverage/index.html', '<!doctype html>'),
    ],
  };
  const [good, elsewhere, overlaid, altered] = await Promise.all(
    [{}, { commit: 'f'.repeat(40) }, { overlay: { fromCommit: 'f'.repeat(40), paths: [] } }, { exitCode: 1 }].map(
      (fields) => store.putRun({ ...run, ...fields }),
    ),
  );
  writeFiles(store.dir, { [`runs/${altered}.json`]: run, 'run.json': { ...run, image: 'node', manifest: good } });
  const loaded = await loadCoverage({
    tree,
    store,
    manifests: [elsewhere, overlaid, altered],
    evidence: [join(store.dir, 'run.json')],
  });
  expect(loaded).toMatchObject({
    lines: { 'a.js': { covered: [1], uncovered: [2] } },
    sources: [{ name: 'coverage/lcov.info', format: 'lcov', origin: 'recorded', command: run.command }],
    manifests: [good],
    notes: [/another commit/, /laid over/, /altered/, /HTML page/].map((cause) => expect.stringMatching(cause)),
  });
});

describe('test links', () => {
  const files = {
    'package.json': { scripts: { test: 'vitest' } },
    'src/rules.js': 'export function noDiscount() {\n  return 0;\n}\nexport function half() {\n  return 2;\n}\n',
    'src/discount.test.js': '',
    'src/twin.test.js': '',
    'lib/twin.test.js': '',
  };
  const ranFirst = (test) => lcov('src/rules.js', [1, 1, 1, 1, 0, 0], test);
  const report = ranFirst('discount.test.js') + ranFirst('twin.test.js') + lcov('gone.js', [1]);

  it('select the test that ran a symbol', async () => {
    const coverage = await load(files, { report });
    expect(await selected(files, { 'src/rules.js': ['0', '1'] }, { coverage })).toEqual(['src/discount.test.js']);
    // The test never ran `half`. It is selected to load the edited file, but does not count as reaching the change.
    expect(await select(files, { 'src/rules.js': ['2', '1'] }, { coverage })).toMatchObject({
      files: ['src/discount.test.js'],
      changes: [{ tests: [] }],
    });
  });

  it('show in `onus map` and `onus query tests-for`', async () => {
    const dir = tempDir();
    writeFiles(dir, { ...files, report });
    const [map, found, unknown] = await Promise.all([
      onus(dir, ['map', '.', '--coverage', 'report']),
      onus(dir, ['query', 'tests-for', 'noDiscount', '--coverage', 'report', '--json']),
      onus(dir, ['query', 'tests-for', 'nothing']),
    ]);
    expect(map.stdout).toContain(
      'coverage: 1 source (lcov 1), 1 file matched, 1 not in the map; 4 of 6 lines ran; 1 test link\n',
    );
    expect(found.json).toEqual({
      symbol: 'noDiscount',
      matches: ['src/rules.js#noDiscount'],
      tests: [{ file: 'src/discount.test.js', depth: 0 }],
    });
    expect(unknown).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('no symbol or file named "nothing"'),
    });
  });

  it('come from tests.coverage until the source is edited', async () => {
    const dir = tempDir();
    writeFiles(dir, {
      ...files,
      'onus.yaml': 'tests:\n  coverage: [coverage/lcov.info, absent.xml]\n',
      'coverage/lcov.info': report,
    });
    const fresh = await mapOfFolder(dir);
    expect([fresh.testsFor('noDiscount').tests.length, fresh.notes]).toEqual([
      1,
      [expect.stringContaining('absent.xml does not exist')],
    ]);
    utimesSync(join(dir, 'coverage/lcov.info'), 1, 1);
    const stale = await mapOfFolder(dir);
    expect(stale.testsFor('noDiscount').tests).toEqual([]);
    expect(stale.map().notes[1]).toMatch(/edited after the coverage was written: src\/rules\.js/);
  });
});
