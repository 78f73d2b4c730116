import { expect, onTestFinished, test } from 'vitest';
import { DIALECTS } from '../changes/dialects.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { forgetWarmState, runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo } from '../support/repo.ts';

const { root, code, tests, testPath } = DIALECTS.unittest;

test.skipIf(!hasEngine)(
  'the default branch keeps footprints and results, and pull requests only read them',
  async () => {
    const github = await githubForTest();
    onTestFinished(() => forgetWarmState(github));
    const run = (event) => runAction(github, event, { inputs: { 'sandbox-image': IMAGES.toolchain } });
    const saved = () => github.caches.filter(({ key }) => key.includes('footprints')).map(({ ref }) => ref);
    const repo = makeRepo({
      ...root(),
      ...code('shop', 10),
      ...tests('shop', [{ name: 'costs', check: 'price() > 9' }]),
      ...tests('shop', [{ name: 'idles', check: 'True or price()' }], { name: 'idle' }),
    });
    const first = await run(github.push(repo.dir));
    expect([first.exitCode, first.warnings, first.log]).toEqual([
      0,
      [],
      expect.stringContaining('Recorded 2 footprints'),
    ]);

    // The base moves on by two commits, so a shallow checkout does not show that the recorded one is in its history.
    repo.commit({ 'README.md': 'A shop\n' });
    repo.commit({ 'README.md': 'The shop\n' });
    github.push(repo.dir);
    repo.branch('change', code('shop', 11));
    const { report, warnings } = await run(github.pullRequest(repo.dir, 'change'));
    const { selectedBy, selected, runs } = report.behavior;
    expect([warnings, selectedBy, selected.map(({ file }) => file)]).toEqual([[], 'footprints', [testPath('shop')]]);
    expect(runs.map(({ side, reused }) => `${side} ${reused}`)).toEqual(['base true', 'head false']);
    expect(saved()).toEqual(['refs/heads/main']);

    repo.git('checkout', '-q', 'main');
    repo.commit(code('shop', 12));
    expect((await run(github.push(repo.dir))).log).toMatch(/Recorded 1 footprint at \w+, and kept 1/);
    expect((await run(github.startRun('schedule'))).log).toMatch(/Recorded 2 footprints at \w+, and kept 0/);
  },
);
