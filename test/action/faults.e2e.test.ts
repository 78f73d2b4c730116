import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo, tempDir } from '../support/repo.ts';
import { EDIT_README, shopFiles } from './shop.ts';

const SERVICES = ['cache', 'artifact', 'checks', 'records', 'compare'];
const env = { ONUS_SERVICE_TIMEOUT: '10' };

async function docsChange(onFinished) {
  const github = await githubForTest(onFinished);
  const repo = makeRepo(shopFiles(), tempDir(onFinished));
  github.push(repo.dir);
  repo.branch('change', EDIT_README);
  return { github, run: github.pullRequest(repo.dir, 'change') };
}

describe.concurrent('the verdict arrives', () => {
  // The slow answers come first, so that their waits overlap.
  const cases = ['hang', 503, 429, 403].flatMap((answer) => SERVICES.map((service) => ({ service, answer })));
  test.for(cases)('when $service answers $answer', async ({ service, answer }, { expect, onTestFinished }) => {
    const { github, run } = await docsChange(onTestFinished);
    github.fail(service, answer);
    const result = await runAction(github, run, { inputs: { records: true }, env });

    expect([result.exitCode, result.outputs.verdict, result.errors], result.log).toEqual([0, 'pass', []]);
    expect(result.summary).toContain('Pass');
    expect(github.requests.some((request) => request.service === service)).toBe(true);
    // Git answers in place of the comparison, so nothing is lost.
    expect(result.warnings.length > 0, result.log).toBe(service !== 'compare');
    expect(github.checks).toHaveLength(service === 'checks' ? 0 : 1);
    expect(github.artifacts).toHaveLength(service === 'artifact' ? 0 : 1);
  });

  test.for([
    ['a rate limit passes', 429, false],
    ['the answer to a created check never comes', 'hang', true],
    ['the answer to a created check breaks off', 'cut', true],
  ])('in exactly one check when %s', async ([, answer, afterEffect], { expect, onTestFinished }) => {
    const { github, run } = await docsChange(onTestFinished);
    github.fail('checks', answer, { times: 1, afterEffect });
    const result = await runAction(github, run, { inputs: { cache: false }, env });

    expect(result.warnings).toEqual([]);
    expect(github.checks).toMatchObject([{ conclusion: 'success', html_url: result.outputs['check-url'] }]);
  });

  test('when the cache is read-only', async ({ expect, onTestFinished }) => {
    const { github, run } = await docsChange(onTestFinished);
    run.cacheReadOnly = true;
    const result = await runAction(github, run);

    expect([result.exitCode, github.checks.length, github.caches]).toEqual([0, 1, []]);
    expect(result.warnings, result.log).toEqual([expect.stringContaining('cache write denied')]);
  });

  test('when the disk fills up while the cache is saved', async ({ expect, onTestFinished }) => {
    const { github, run } = await docsChange(onTestFinished);
    const bin = tempDir(onTestFinished);
    for (const name of ['zstdmt', 'gzip'])
      writeFileSync(join(bin, name), '#!/bin/sh\nexec cat >/dev/full\n', { mode: 0o755 });
    const result = await runAction(github, run, { env: { PATH: `${bin}:${process.env.PATH}` } });

    expect([result.exitCode, github.checks.length, github.caches]).toEqual([0, 1, []]);
    expect(result.warnings, result.log).toEqual([expect.stringContaining('Failed to save')]);
  });
});
