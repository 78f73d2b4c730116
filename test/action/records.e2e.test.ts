import { describe, expect, onTestFinished, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { forgetWarmState, runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo } from '../support/repo.ts';
import { BREAK_DISCOUNT, REFACTOR_PRICE, scripted, shopFiles } from './shop.ts';

const inputs = { records: true };
const permissions = { contents: 'write', checks: 'write' };

describe.skipIf(!hasEngine)('the default branch, with records', () => {
  test('records a failing suite with its bundle, and gives pull requests its results; they only read', async () => {
    const github = await githubForTest();
    onTestFinished(() => forgetWarmState(github));
    const repo = makeRepo({
      ...shopFiles(),
      'test/broken.test.js': "require('node:test')('never passes', () => { throw new Error('no'); });\n",
    });
    const push = await runAction(github, github.push(repo.dir, 'main', { permissions }), { inputs });

    expect([push.exitCode, push.warnings, github.checks], push.log).toEqual([0, [], []]);
    expect(push.summary).toContain('never passes');
    const record = JSON.parse(github.repository.git('show', 'onus/records:runs.jsonl'));
    expect(record).toMatchObject({ commit: repo.base, verdict: 'fail', bundleDigest: push.outputs['bundle-digest'] });
    expect(Object.keys(record.seconds)).toEqual(
      ['broken', 'order', 'price', 'stock'].map((name) => `test/${name}.test.js`),
    );
    const signal = JSON.parse(github.repository.git('show', 'onus/records:signals.jsonl'));
    expect(Object.keys(signal)).toEqual(['id', 'kind', 'at', 'source', 'commit', 'calls']);

    const tip = github.repository.git('rev-parse', 'onus/records');
    repo.branch('change', REFACTOR_PRICE);
    const { report } = await runAction(github, github.pullRequest(repo.dir, 'change', { permissions }), { inputs });
    expect(report.behavior.runs.map(({ side, reused }) => [side, reused])).toEqual([
      ['base', true],
      ['head', false],
    ]);
    expect(github.repository.git('rev-parse', 'onus/records')).toBe(tip);
  });

  test('a scheduled run records a flake, which a pull request is then told of', async () => {
    const github = await githubForTest();
    const flake = "<testsuite><testcase file='all.test.sh' name='wobbles'><flakyFailure/></testcase></testsuite>";
    const repo = makeRepo(scripted(`echo "${flake}"`));
    github.push(repo.dir);
    const options = { inputs: { ...inputs, cache: false }, checkout: false };
    await runAction(github, github.startRun('schedule', { permissions }), options);
    repo.branch('change', { 'state.txt': 'other\n' });
    const { report } = await runAction(github, github.pullRequest(repo.dir, 'change'), options);

    expect(report.behavior.flaky).toEqual([{ file: 'all.test.sh', name: 'wobbles', flakedBefore: 1 }]);
  });
});

test('a recorded call selects a test that imports miss, and a damaged record is only a warning', async () => {
  const github = await githubForTest();
  const repo = makeRepo(shopFiles());
  github.push(repo.dir);
  repo.branch('change', BREAK_DISCOUNT);
  const call = {
    from: { file: 'src/bus.js', function: 'emit' },
    to: { file: 'src/discount.js', function: 'discount' },
    count: 1,
  };
  const trace = JSON.stringify({
    id: 'trace:0123456789abcdef',
    kind: 'trace',
    at: 1,
    source: 'production',
    calls: [call],
  });
  const selectWith = async (signals) => {
    github.repository.receive(makeRepo({ 'signals.jsonl': signals }).dir, 'main', 'refs/heads/onus/records');
    const run = github.pullRequest(repo.dir, 'change');
    const { report, warnings } = await runAction(github, run, { inputs: { ...inputs, behavior: false, cache: false } });
    return [report.behavior.selected.map(({ file }) => file), warnings];
  };

  expect(await selectWith(`\ufeff{"id":"d1","kind":"deploy","at":1}\r\n\r\n${trace}\r\n`)).toEqual([
    ['test/order.test.js'],
    [],
  ]);
  expect(await selectWith(`${trace}\n{"id":`)).toEqual([[], [expect.stringMatching(/signals\.jsonl.*line 2/i)]]);
});
