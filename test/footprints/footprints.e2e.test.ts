import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DIALECTS } from '../changes/dialects.ts';
import { pullRequest, reportOn } from '../changes/pull-request.ts';
import { onus } from '../support/cli.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { tempDir } from '../support/repo.ts';

/** Both test files name `price`, and only one of them runs it. */
function shopIn(runner, idleCheck, declaration = {}) {
  const { root, code, tests, testPath } = DIALECTS[runner];
  const base = {
    ...root(),
    ...code('shop', 10),
    ...tests('shop', [{ name: 'costs', check: 'price() > 9' }]),
    ...tests('shop', [{ name: 'idles', check: idleCheck }], { name: 'idle' }),
  };
  const repo = pullRequest(base, code('shop', 11), declaration);
  const json = async (...args) => (await onus(repo.dir, [...args, '--json'])).json;
  return {
    repo,
    runsPrice: testPath('shop'),
    record: (ref) => json('footprints', '--ref', ref, '--sandbox-image', IMAGES.toolchain),
    select: async () => (await json('select', '--base', 'main', '--head', 'change')).selected.map(({ file }) => file),
  };
}

function countedDockerCalls() {
  const dir = tempDir();
  writeFileSync(join(dir, 'docker'), '#!/bin/sh\ntouch "$0.$$"\nexit 1\n', { mode: 0o755 });
  return { PATH: `${dir}:${process.env.PATH}`, calls: () => readdirSync(dir).length - 1 };
}

describe.skipIf(!hasEngine)('onus footprints', () => {
  test('a report runs only the file that ran the edited function, and a later run renews only that file', async () => {
    const { repo, runsPrice, record, select } = shopIn('unittest', 'True or price()');
    expect(await record('main')).toMatchObject({ recorded: 2, kept: 0, without: [] });
    const { verdict, behavior } = await reportOn(repo);
    expect([verdict, behavior.selectedBy]).toEqual(['pass', 'footprints']);
    expect(behavior.selected.map(({ file }) => file)).toEqual([runsPrice]);
    expect(behavior.runs.map(({ side, reused }) => `${side} ${reused}`).sort()).toEqual(['base true', 'head false']);

    expect(await record('change')).toMatchObject({ recorded: 1, kept: 1 });
    // The footprints are now those of a commit that the base does not contain.
    expect(await select()).toHaveLength(2);
  });

  test('a change that can affect no test does not wait for the image that the footprints were recorded in', async () => {
    const { repo, record } = shopIn('unittest', 'True or price()');
    await record('main');
    repo.git('checkout', '-q', 'main');
    repo.branch('prose', { 'README.md': 'Prices are in pence.' });
    const args = ['report', '--behavior', '--base', 'main', '--head', 'prose', '--json'];
    const { PATH, calls } = countedDockerCalls();
    expect((await onus(repo.dir, args, { env: { PATH } })).json.verdict).toBe('pass');
    expect(calls()).toBe(0);
  });

  test('the results of tests that can have no footprint still stand in for the base', async () => {
    const { repo, record } = shopIn('node:test', 'true || price() > 0', { environment: { seed: 'true' } });
    const { recorded, without } = await record('main');
    expect([recorded, without.map(({ reason }) => reason)]).toEqual([0, Array(2).fill(expect.stringMatching(/seed/))]);
    const { verdict, behavior } = await reportOn(repo);
    expect([verdict, behavior.selectedBy, behavior.selected.length]).toEqual(['pass', 'map', 2]);
    expect(behavior.runs.map(({ side, reused }) => `${side} ${reused}`).sort()).toEqual(['base true', 'head false']);
  });

  test.each(['node:test', 'go'])('%s: footprints narrow the selection unless they are damaged', async (runner) => {
    const { repo, runsPrice, record, select } = shopIn(runner, 'true || price() > 0');
    expect(await record('main')).toMatchObject({ recorded: 2, without: [] });
    expect(await select()).toEqual([runsPrice]);

    const folder = join(repo.dir, '.git/onus/cache/footprints');
    for (const name of readdirSync(folder)) writeFileSync(join(folder, name), 'damaged');
    expect(await select()).toHaveLength(2);
  });
});
