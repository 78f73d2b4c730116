import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { verifyBundle } from '../../src/bundle/verify.ts';
import { runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo, tempDir } from '../support/repo.ts';
import { EDIT_README, shopFiles } from './shop.ts';

/** A fork's finished run, whose honest verdict is `pass`. */
async function forkRun(change = EDIT_README, options = { fork: true }) {
  const github = await githubForTest();
  const repo = makeRepo(shopFiles());
  const head = repo.branch('change', change);
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'docs/later.md': 'The change is behind.\n' });
  github.push(repo.dir);
  repo.git('checkout', '-q', 'change');
  const run = github.pullRequest(repo.dir, 'change', options);
  const { outputs } = await runAction(github, run, { inputs: { cache: false } });
  expect(outputs.verdict).toBe('pass');
  const publish = (after = run, conclusion = undefined) =>
    runAction(github, github.workflowRun(after, conclusion), { checkout: false });
  const replay = (id) => {
    const dispatch = github.startRun('workflow_dispatch', { permissions: { contents: 'read', actions: 'read' } });
    return runAction(github, dispatch, { inputs: { replay: id }, checkout: false });
  };
  return { github, repo, head, run, outputs, publish, replay };
}

describe('the publisher', () => {
  test("posts a fork's check once, and restores nothing", async () => {
    const { github, repo, run, head, outputs, publish } = await forkRun();
    repo.git('checkout', '-q', 'main');
    repo.commit({ 'docs/latest.md': 'The base moves on after the run.\n' });
    github.push(repo.dir);
    await publish(run, 'cancelled');
    expect(github.checks).toEqual([]);
    const result = await publish();
    await publish();

    expect([result.exitCode, result.warnings], result.log).toEqual([0, []]);
    expect(github.checks).toMatchObject([{ head_sha: head, conclusion: 'success' }]);
    expect(github.checks[0].output.summary).toContain(outputs['bundle-digest']);
    expect(github.requests.filter(({ service }) => service === 'cache').map(({ operation }) => operation)).toEqual([
      'actions/get-actions-cache-list',
    ]);
  });

  test('adds nothing to a run that posted its own check', async () => {
    const { github, publish } = await forkRun(EDIT_README, {});
    expect([(await publish()).exitCode, github.checks.length]).toEqual([0, 1]);
  });

  test('never posts success for a change that edits workflows', async () => {
    const { github, publish } = await forkRun({ '.github/workflows/onus.yml': 'on: pull_request\n' });
    await publish();
    expect(github.checks).toMatchObject([
      { conclusion: 'neutral', output: { title: 'Unconfirmed: this change edits .github' } },
    ]);
  });

  test('refuses a bundle about another head, and does not trust one whose pull request moved on', async () => {
    const { github, repo, outputs, publish } = await forkRun();
    repo.commit({ 'src/price.js': 'broken' });
    const next = github.pullRequest(repo.dir, 'change', { fork: true });
    github.plantArtifact(next, `evidence-${next.id}.tar.zst`, outputs.bundle);
    const result = await publish(next);
    expect([result.exitCode, result.errors, github.checks]).toEqual([
      1,
      [expect.stringContaining('but the run was for')],
      [],
    ]);

    await publish();
    expect(github.checks).toMatchObject([{ conclusion: 'neutral' }]);
  });

  test("never posts success when an earlier push's workflow wrote to the cache, even if the first answer breaks off", async () => {
    const { github, run, publish } = await forkRun();
    github.caches.push({ ref: run.ref, key: 'onus-facts-1-planted' });
    github.fail('cache', 'cut', { times: 1 });
    await publish();
    expect(github.checks).toMatchObject([
      { conclusion: 'neutral', output: { title: expect.stringContaining('cache') } },
    ]);
  });
});

describe("another run's bundle", () => {
  const tar = (dir, ...args) => execFileSync('tar', args, { cwd: dir });
  const DAMAGE = {
    'a changed byte': (dir) => appendFileSync(join(dir, 'report.json'), ' '),
    'a removed member': (dir) => execFileSync('rm', [join(dir, 'README.md')]),
    'an added member': (dir) => writeFileSync(join(dir, '##[add-mask]extra'), ''),
    'a link': (dir) => execFileSync('ln', ['-sf', 'report.json', join(dir, 'README.md')]),
    'a repeated member': () => ['--hard-dereference', 'README.md'],
    'an escaping member': () => ['--absolute-names', '--transform=s,^./README.md,../README.md,'],
    truncation: () => {},
  };

  test('is refused in the words of `bundle verify`, however it is damaged', async () => {
    const { github, run, outputs, publish, replay } = await forkRun();
    const damaged = join(tempDir(), 'damaged.tar.zst');
    for (const [kind, damage] of Object.entries(DAMAGE)) {
      const dir = tempDir();
      tar(dir, '--zstd', '-xf', outputs.bundle);
      const extra = damage(dir);
      tar(dir, '--zstd', '-cf', damaged, ...(Array.isArray(extra) ? extra : []), '.');
      if (kind === 'truncation') writeFileSync(damaged, readFileSync(damaged).subarray(0, -20));
      const { failures } = await verifyBundle(damaged).catch((error) => error);
      expect(failures?.length, kind).toBeGreaterThan(0);

      github.plantArtifact(run, `evidence-${run.id}.tar.zst`, damaged);
      for (const result of await Promise.all([publish(), ...(kind === 'a changed byte' ? [replay(run.id)] : [])])) {
        expect([result.exitCode, result.commands.map(({ name }) => name)], kind).toEqual([1, ['error']]);
        for (const failure of failures) expect(result.summary, kind).toContain(failure);
      }
    }
    expect(github.checks).toEqual([]);
  });

  test('that has expired, or never was, gets a clear message', async () => {
    const { github, run, publish, replay } = await forkRun();
    github.artifacts[0].expired = true;
    const results = await Promise.all([publish(), replay(run.id), replay(github.runs[0].id), replay(7)]);
    expect(results.map(({ exitCode, errors }) => [exitCode, ...errors])).toEqual([
      [1, expect.stringContaining(`The bundle of run ${run.id} has expired`)],
      [1, expect.stringContaining(`The bundle of run ${run.id} has expired`)],
      [1, expect.stringContaining('has no artifact')],
      [1, expect.stringContaining('Check the id')],
    ]);
  });
});
