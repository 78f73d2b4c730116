import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { caseResultsOf } from '../../src/bundle/case-results.ts';
import { differencesOf } from '../../src/bundle/divergence.ts';
import { report, row } from '../report/reports.ts';
import { onus } from '../support/cli.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { makeRepo, tempDir } from '../support/repo.ts';
import { SHOP, shopRepo } from './shop.ts';

const LOCAL = ['--sandbox', 'local'];
const NO_RETRIES = 'environment:\n  behavior: { retries: 0 }\n';
const HARMLESS = { 'src/label.js': SHOP['src/label.js'].replace('> 0', '!== 0') };

async function record(repo, ...args) {
  const file = join(tempDir(), 'evidence.tar.zst');
  const { json } = await onus(repo.dir, ['report', '--behavior', '--json', '--bundle', file, ...args]);
  return { file, report: json };
}

const replay = (repo, file, ...args) => onus(repo.dir, ['bundle', 'replay', file, ...args]);

test('reproduces a run after the branches moved on, and diverges case by case when the world changed', async () => {
  const flag = join(tempDir(), 'flag');
  const label = `${SHOP['test/label.test.js']}
import { existsSync } from 'node:fs';
test('sees no flag', () => assert.ok(!existsSync(${JSON.stringify(flag)})));`;
  const repo = shopRepo({ base: { 'onus.yaml': NO_RETRIES, 'test/label.test.js': label } });
  const { file } = await record(repo, '--base', 'main', ...LOCAL);
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'onus.yaml': 'not: [valid' });

  const same = await replay(repo, file, ...LOCAL, '--json', '--fail-on', 'diverged');
  expect(same).toMatchObject({ exitCode: 0, json: { result: 'reproduced', compared: 6, differences: [], notes: [] } });
  expect(same.json.report.behavior.runs.filter(({ reused }) => reused)).toEqual([]);

  writeFileSync(flag, '');
  const other = await replay(repo, file, ...LOCAL, '--fail-on', 'diverged');
  expect(other.exitCode).toBe(2);
  expect(other.stdout).toMatch(/^Replay diverged: 2 differences from the bundle\n/);
  expect(other.stdout).toContain('test/label.test.js › sees no flag (head): passed in the bundle, failed now');

  expect(await replay(repo, file, '--sandbox', 'none')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('The replay could not finish'),
  });
  expect((await replay(makeRepo({ 'a.txt': '' }), file)).stderr).toMatch(/is not in this repository.*git fetch origin/);
});

test("never follows a declaration from the change's own commits", async () => {
  const mark = join(tempDir(), 'mark');
  const repo = makeRepo({ ...SHOP, 'onus.yaml': NO_RETRIES });
  const ownBase = repo.branch('change', { 'onus.yaml': `${NO_RETRIES}  seed: touch ${mark}.$(cat ${mark}.phase)\n` });
  repo.commit(HARMLESS);
  writeFileSync(`${mark}.phase`, 'recording');
  const { file } = await record(repo, '--base', ownBase, ...LOCAL);
  expect(existsSync(`${mark}.recording`)).toBe(true);

  writeFileSync(`${mark}.phase`, 'replaying');
  expect((await replay(repo, file, ...LOCAL)).stderr).toContain("is not on this repository's default branch");
  expect((await replay(repo, file, ...LOCAL, '--base', 'main')).stderr).toContain('not in the history of both');
  expect(existsSync(`${mark}.replaying`)).toBe(false);
  expect((await replay(repo, file, ...LOCAL, '--base', ownBase, '--json')).json.result).toBe('reproduced');
});

test('runs the tests that only a trace selected', async () => {
  const call = {
    from: { file: 'src/label.js', function: 'label' },
    to: { file: 'src/remote.js', function: 'serve' },
    count: 1,
  };
  const traces = join(tempDir(), 'signals.jsonl');
  writeFileSync(
    traces,
    `${JSON.stringify({ id: 'trace:0123456789abcdef', kind: 'trace', at: 1, source: 'ci', calls: [call] })}\n`,
  );
  const repo = makeRepo({ ...SHOP, 'src/remote.js': 'export function serve() {\n  return 1;\n}\n' });
  // An edit to parameters changes no statement, so the map says whether a test reaches it.
  repo.branch('change', { 'src/remote.js': 'export function serve(port = 80) {\n  return 1;\n}\n' });
  const recorded = await record(repo, '--base', 'main', '--traces', traces, ...LOCAL);
  expect(recorded.report).toMatchObject({ verdict: 'pass', behavior: { selected: [{ file: 'test/label.test.js' }] } });
  const { json } = await replay(repo, recorded.file, ...LOCAL, '--json');
  expect(json).toMatchObject({ result: 'reproduced', compared: 1, notes: [expect.stringContaining('--traces')] });
});

describe.skipIf(!hasEngine)('in containers', () => {
  test('uses the recorded image where the engine still has it, though its name has moved', async () => {
    const docker = (...args) => execFileSync('docker', args, { stdio: 'pipe' });
    const name = `onus-test-replay:${randomUUID()}`;
    docker('tag', IMAGES.toolchain, name);
    onTestFinished(() => void docker('rmi', name));
    const repo = makeRepo({ ...SHOP, 'onus.yaml': `${NO_RETRIES}  image: ${name}\n` });
    repo.branch('change', HARMLESS);
    const { file, report } = await record(repo, '--base', 'main');
    expect(report.verdict).toBe('pass');
    docker('tag', IMAGES.busybox, name);
    expect((await replay(repo, file, '--json')).json).toMatchObject({ result: 'reproduced', compared: 1, notes: [] });
    const elsewhere = await replay(repo, file, ...LOCAL, '--json');
    expect(elsewhere.json.notes).toEqual([expect.stringContaining(`the bundle records \`${name}\``)]);
  });
});

describe('differences', () => {
  const results = (statuses, fields = {}) => ({
    report: report(fields),
    cases: caseResultsOf(
      statuses.map((status) => ({
        side: 'head',
        suite: 'root',
        variant: '',
        result: { cases: [{ file: 'a', name: 'b', status }] },
      })),
    ),
  });

  test('a flaky case agrees with either result; a missing case or a hidden finding does not', () => {
    expect(differencesOf(results(['failed', 'passed']), results(['passed']))).toEqual([]);
    expect(differencesOf(results([]), results(['passed']))).toMatchObject([
      { recorded: 'not run', replayed: 'passed' },
    ]);
    const failing = { verdict: 'fail', changes: [row('behavior-newly-failing', [{ file: 'a', name: 'b' }])] };
    expect(differencesOf(results(['failed']), results(['failed'], failing))).toMatchObject([
      { about: 'verdict', recorded: 'pass', replayed: 'fail' },
      { about: 'finding', finding: 'behavior-newly-failing', recorded: 'not reported' },
    ]);
  });
});
