import { expect, onTestFinished, test } from 'vitest';
import { reportOf } from '../../src/behavior/report.ts';
import { openBundle } from '../../src/bundle/open.ts';
import { parseEvents } from '../../src/model/events.ts';
import { hasEngine } from '../support/engine.ts';
import { forgetWarmState, runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo } from '../support/repo.ts';
import { coverageTarget, EDIT_README, shopFiles, takeFromStock } from './shop.ts';

/** A pull request that is blocked on findings to review. */
async function blocked(change, options = {}) {
  const github = await githubForTest();
  const repo = makeRepo({ ...shopFiles(), ...coverageTarget(90) });
  github.push(repo.dir);
  repo.branch('change', change);
  const act = (run, inputs = {}) =>
    runAction(github, run, {
      inputs: { 'fail-on': 'behavior,partial,review', cache: false, ...inputs },
      checkout: false,
    });
  const run = github.pullRequest(repo.dir, 'change', options);
  const first = await act(run);
  expect([first.exitCode, first.outputs.verdict], first.log).toEqual([1, 'review']);
  const [line] = /\/onus accept .*/.exec(first.summary);
  return { github, repo, run, act, line };
}

test("only a writer's own, unedited command counts, and the author's only with accept-by", async () => {
  const { github, run, act, line } = await blocked(coverageTarget(50));
  github.comment('stranger', line);
  github.comment('reviewer', `<!-- onus -->\n${line}`);
  github.comment('reviewer', `> ${line}`);
  github.comment('reviewer', line, { number: 2 });
  github.comment('owner', line, { type: 'Bot' });
  github.comment('owner', 'Looks fine.');
  github.editComment(github.comments.at(-1), line);
  const refused = await act(github.comment('author', line));
  expect([refused.exitCode, run.attempt]).toEqual([0, 1]);
  expect(refused.log).toMatch(/stranger has no write access.*a bot wrote it.*it was edited.*author wrote it/s);
  expect((await act(run)).exitCode).toBe(1);
  expect((await act(run, { 'accept-by': 'author' })).summary).toContain('accepted by `author`');
});

test('two comments at once both count, a push keeps only what it leaves as it was, and an edit takes it back', async () => {
  const { github, repo, run, act, line } = await blocked(coverageTarget(50));
  const handlers = Promise.all(
    ['reviewer', 'owner'].map((login) => act(github.comment(login, `${line}\r\nAs agreed.`))),
  );
  await expect.poll(() => run.attempt, { timeout: 30_000 }).toBe(2);
  expect((await act(run)).exitCode).toBe(0);
  expect((await handlers).map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect([run.attempt, github.checks.map(({ conclusion }) => conclusion)]).toEqual([2, ['failure', 'success']]);

  const push = async (files) => {
    repo.commit(files);
    const next = github.pullRequest(repo.dir, 'change');
    return { next, ...(await act(next)) };
  };
  expect((await push(coverageTarget(10))).outputs.verdict).toBe('review');
  const { next, outputs } = await push({ ...coverageTarget(50), ...EDIT_README });
  expect(outputs.verdict).toBe('pass');

  github.editComment(github.comments[0], 'No.');
  await act(github.editComment(github.comments[1], 'No.'));
  expect([next.attempt, (await act(next)).exitCode]).toEqual([2, 1]);
});

test("a comment turns a fork's check and job green, and its handler fetches no cache and starts no sandbox", async () => {
  const { github, run, act, line } = await blocked(coverageTarget(50), { fork: true });
  const weak = await act(Object.assign(github.comment('reviewer', line), { permissions: run.permissions }));
  expect([weak.exitCode, weak.errors]).toEqual([1, [expect.stringContaining('`actions: write`')]]);
  const handler = await act(github.comment('reviewer', line), { cache: true, sandbox: 'none' });
  expect([handler.exitCode, run.attempt, github.checks], handler.log).toMatchObject([
    0,
    2,
    [{ conclusion: 'success' }],
  ]);
  expect(github.requests.filter(({ operation }) => operation.includes('CacheEntry'))).toEqual([]);
  expect((await act(run)).exitCode).toBe(0);
});

test('the job that joins shards reads the comments, and a shard that lost its bundle or could not run fails', async () => {
  const { github, repo, act, line } = await blocked(coverageTarget(50));
  const run = github.pullRequest(repo.dir, 'change');
  github.fail('artifact', 403, { times: 1 });
  expect((await act(run, { shard: '1/2' })).errors).toEqual([expect.stringContaining('Re-run this job')]);
  const shards = await Promise.all(['1/2', '2/2'].map((shard) => act(run, { shard })));
  expect(shards.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  github.comment('reviewer', line);
  const { exitCode, outputs } = await act(run, { 'merge-shards': 2 });
  expect([exitCode, (await openBundle(outputs.bundle)).report.verdict]).toEqual([0, 'pass']);

  repo.commit(takeFromStock(2));
  const stopped = await act(github.pullRequest(repo.dir, 'change'), { shard: '1/1', sandbox: 'none' });
  expect([stopped.exitCode, stopped.outputs.verdict]).toEqual([1, 'inconclusive']);
});

test.skipIf(!hasEngine)('an accepted change of behavior passes the merge queue, and its bundle replays', async () => {
  const { github, repo, act, line } = await blocked(takeFromStock(2));
  onTestFinished(() => forgetWarmState(github));
  github.comment('reviewer', line);
  repo.git('checkout', '-q', 'main');
  repo.commit(EDIT_README);
  github.push(repo.dir);
  const group = github.mergeGroup(repo.dir, 'change');
  const queued = await act(group);
  expect([queued.exitCode, github.checks.at(-1)], queued.log).toMatchObject([
    0,
    { conclusion: 'success', annotations: [] },
  ]);
  const { report, events } = await openBundle(queued.outputs.bundle);
  expect(report.changes).toMatchObject([{ subkind: 'behavior-changed', cases: [{ acceptedBy: 'reviewer' }] }]);
  expect(reportOf(parseEvents(events))).toEqual(report);

  const dispatch = github.startRun('workflow_dispatch', { permissions: { contents: 'read', actions: 'read' } });
  const replayed = await act(dispatch, { replay: group.id });
  expect(replayed.outputs.verdict, replayed.log).toBe('reproduced');
});
