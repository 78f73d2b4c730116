import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, onus } from '../support/cli.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';

const LOCAL = ['--sandbox', 'local'];
const RUN = ['report', '--base', 'main', '--behavior', '--json', ...LOCAL];
const price = (cents) => `// Prices\n\n\nexports.price = (count) => count * ${cents};\n`;
const testOf = (count, total) => `require('node:test')('costs ${total}', () => {
  require('node:assert').equal(require('./price.js').price(${count}), ${total});
});
`;
const shop = (files = {}, environment = {}) =>
  makeRepo({
    'package.json': { scripts: { test: 'node --test' } },
    'onus.yaml': { environment: { behavior: { retries: 0 }, ...environment } },
    'price.js': price(5),
    'none.test.js': testOf(0, 0),
    ...files,
  });

/** Leaves `change` checked out, behind `main`. */
function behind(repo, change, later) {
  const head = repo.branch('change', change);
  repo.git('checkout', '-q', 'main');
  const tip = repo.commit(later);
  repo.git('checkout', '-q', 'change');
  return { head, tip };
}

test('a head that is behind is checked as its merge, on its own lines, and replays in another clone', async () => {
  const repo = shop();
  const later = { 'two.test.js': testOf(2, 10), 'none.test.js': `// One\n// Two\n${testOf(0, 0)}` };
  const { head, tip } = behind(repo, { 'price.js': price('6 + 1') }, later);
  const bundle = join(tempDir(), 'evidence.tar.zst');
  const { json } = await onus(repo.dir, [...RUN, '--bundle', bundle]);
  expect(json).toMatchObject({ verdict: 'fail', base: tip, head, files: [{ path: 'price.js' }] });
  expect(json.notes[0]).toMatch(/^The head is behind its base, so its merge into \w+ was checked/);
  const [none, two] = json.changes[0].cases;
  expect([none.file, two.file]).toEqual(['none.test.js', 'two.test.js']);
  expect(none.line).toBe(two.line);

  const clone = tempDir();
  repo.git('clone', '-q', `file://${repo.dir}`, clone);
  const replayed = await onus(clone, ['bundle', 'replay', bundle, '--base', 'origin/main', '--json', ...LOCAL]);
  expect(replayed.json).toMatchObject({ result: 'reproduced', report: { base: tip, head } });
});

test('a head that conflicts is compared with the merge base, and the report says so', async () => {
  const repo = shop();
  const { head } = behind(repo, { 'price.js': price(6) }, { 'price.js': price(7) });
  const { json } = await onus(repo.dir, ['report', '--base', 'main', '--json']);
  expect(json).toMatchObject({ base: repo.base, head });
  expect(json.notes[0]).toContain('conflicts with it in price.js, so the merge was not checked');
});

test("the head's coverage follows its lines into the merge", async () => {
  const repo = shop();
  behind(repo, { 'price.js': price(6) }, { 'price.js': `// One\n// Two\n${price(5)}` });
  writeFiles(repo.dir, { 'lcov.info': 'SF:price.js\nDA:4,1\nend_of_record\n' });
  const { json } = await onus(repo.dir, ['report', '--base', 'main', '--coverage', 'lcov.info', '--json']);
  expect(json.coverage.changed).toEqual({ lines: 1, ran: 1 });
  expect(json.files).toMatchObject([{ path: 'price.js' }]);
});

test('with no --head the working tree is checked, under an id that --head accepts', async () => {
  const repo = shop();
  writeFiles(repo.dir, { 'price.js': price(6), 'two.test.js': testOf(2, 10) });
  const status = repo.git('status', '--porcelain');
  const { json } = await onus(repo.dir, RUN);
  expect(json).toMatchObject({ verdict: 'fail', base: repo.base, changes: [{ cases: [{ file: 'two.test.js' }] }] });
  expect(json.notes[0]).toContain('The working tree was checked, with its uncommitted work');
  expect([repo.git('status', '--porcelain'), repo.git('rev-parse', 'HEAD')]).toEqual([status, repo.base]);

  execFileSync('sh', ['-c', '"$0" "$1" select --json >out.json', process.execPath, CLI], { cwd: repo.dir });
  const selection = JSON.parse(readFileSync(join(repo.dir, 'out.json'), 'utf8'));
  expect(selection.notes[0]).toBe(json.notes[0]);
  repo.git('reset', '-q', '--hard');
  const changesAt = async (head) => (await onus(repo.dir, ['select', '--json', '--head', head])).json.changes;
  expect(await changesAt(json.head)).toEqual(selection.changes);
  expect(await changesAt('HEAD')).toEqual([]);
});

test('total coverage is given only when the whole suite ran', async () => {
  const command = String.raw`echo '<testsuite><testcase name="a"/></testsuite>' >r.xml; : {files}
    printf 'SF:price.js\nDA:1,0\nDA:4,1\nend_of_record\n' >lcov.info`;
  const environment = { coverage: ['lcov.info'], behavior: { command, junit: ['r.xml'], retries: 0 } };
  const coverageOf = async (files) => {
    const repo = shop(files, environment);
    repo.branch('change', { 'price.js': price(6) });
    return (await onus(repo.dir, RUN)).json.coverage;
  };
  expect(await coverageOf({})).toMatchObject({ head_percent: 50, changed: { lines: 1, ran: 1 } });
  const selected = await coverageOf({ 'other.test.js': "require('node:test')('other', () => {});\n" });
  expect(selected.changed).toEqual({ lines: 1, ran: 1 });
  expect(Object.keys(selected).filter((key) => key.endsWith('_percent'))).toEqual([]);
});

test('a store that cannot be written is an error before anything runs', async () => {
  const mark = join(tempDir(), 'mark');
  const repo = shop({}, { seed: `touch ${mark}` });
  repo.branch('change', { 'price.js': price(6) });
  for (const command of [RUN, ['env', 'create', ...LOCAL]]) {
    const { exitCode, stderr } = await onus(repo.dir, [...command, '--store', 'price.js/store']);
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/onus: The evidence store price.js\/store cannot be written: ENOTDIR.*--store\.\n$/);
  }
  expect(existsSync(mark)).toBe(false);
});
