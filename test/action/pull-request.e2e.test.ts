import { spawnSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { verifyBundle } from '../../src/bundle/verify.ts';
import { headline } from '../../src/report/headline.ts';
import { ACTION_NODE, hasEngine } from '../support/engine.ts';
import { engineObjects, forgetWarmState, runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo, tempDir } from '../support/repo.ts';
import { BREAK_PRICE, MIXED_CHANGE, REFACTOR_PRICE, ranSetup, scripted, shopFiles } from './shop.ts';

/** As on a hosted runner: not root, but in the group that may use the engine. */
function runnerUser() {
  if (process.getuid() !== 0) return undefined;
  const socket = (process.env.DOCKER_HOST ?? 'unix:///var/run/docker.sock').replace('unix://', '');
  return { uid: 1001, gid: statSync(socket).gid };
}

async function hosted(files) {
  const github = await githubForTest();
  onTestFinished(() => forgetWarmState(github));
  const repo = makeRepo(files);
  github.push(repo.dir);
  const onFreshRunner = (run, options) => {
    forgetWarmState(github);
    return runAction(github, run, { node: ACTION_NODE, user: runnerUser(), ...options });
  };
  return { github, repo, onFreshRunner };
}

describe.skipIf(!hasEngine)('the built action, on Docker', () => {
  test('takes a pull request from event to check, and runs no setup on its next push', async () => {
    const { github, repo, onFreshRunner } = await hosted(shopFiles());
    const head = repo.branch('change', BREAK_PRICE);
    const keys = generateKeyPairSync('ed25519');
    const inputs = { 'signing-key': keys.privateKey.export({ type: 'pkcs8', format: 'pem' }), 'retention-days': 3 };
    const run = github.pullRequest(repo.dir, 'change');
    const first = await onFreshRunner(run, { inputs });

    expect(first.warnings, first.log).toEqual([]);
    expect([first.exitCode, first.post.exitCode, first.outputs.verdict, ranSetup(first.log)]).toEqual([
      1,
      0,
      'fail',
      true,
    ]);
    expect(first.summary).toContain('adds tax');
    expect(readFileSync(first.outputs.markdown, 'utf8')).toBe(first.summary);
    expect(github.checks).toMatchObject([
      {
        name: 'Onus',
        head_sha: head,
        conclusion: 'failure',
        html_url: first.outputs['check-url'],
        output: { title: headline(first.report), summary: first.summary },
        annotations: [{ path: 'test/price.test.js', start_line: 5, annotation_level: 'failure', title: 'adds tax' }],
      },
    ]);
    expect(first.errors).toEqual([headline(first.report)]);

    const name = `evidence-${run.id}.tar.zst`;
    expect(github.artifacts.map((each) => each.name).sort()).toEqual([name, `${name}.sig`]);
    expect((Date.parse(github.artifacts[0].expiresAt) - Date.now()) / 86_400_000).toBeCloseTo(3, 0);
    const downloads = tempDir();
    for (const artifact of github.artifacts) copyFileSync(artifact.blob.file, join(downloads, artifact.name));
    const publicKey = keys.publicKey.export({ type: 'spki', format: 'pem' });
    const bundle = await verifyBundle(join(downloads, name), { digest: first.outputs['bundle-digest'], publicKey });
    expect(bundle.manifest).toMatchObject({ repository: github.fullName, commits: { base: repo.base, head } });

    const operations = github.requests.map(({ operation }) => operation);
    expect(operations.indexOf('checks/create')).toBeLessThan(operations.indexOf('CreateCacheEntry'));
    expect(github.caches.map(({ ref }) => ref)).toEqual([run.ref, run.ref]);
    const secrets = [run.token, btoa(`x-access-token:${run.token}`)];
    expect(spawnSync('grep', ['-rlF', ...secrets.flatMap((secret) => ['-e', secret]), first.home]).status).toBe(1);

    repo.commit(REFACTOR_PRICE);
    const second = await onFreshRunner(github.pullRequest(repo.dir, 'change'));
    expect([second.exitCode, second.outputs.verdict, ranSetup(second.log)], second.log).toEqual([0, 'pass', false]);
    expect(second.report.behavior.runs.find(({ side }) => side === 'base').reused).toBe(true);
    expect(github.checks.map(({ conclusion }) => conclusion)).toEqual(['failure', 'success']);
    expect(engineObjects(github, 'container')).toEqual([]);
  });

  test("what a head installed serves that change alone, and a run on a branch's ref saves nothing", async () => {
    const { github, repo, onFreshRunner } = await hosted(shopFiles());
    await onFreshRunner(github.push(repo.dir));
    const again = await onFreshRunner(github.push(repo.dir));
    expect([again.exitCode, again.log]).toEqual([0, expect.not.stringMatching(/onus: (setup|restoring)/)]);
    const shared = github.caches.length;
    repo.branch('change', { 'tax.lock': 'module.exports = 1 + 1;\n' });

    const own = await onFreshRunner(github.pullRequest(repo.dir, 'change'));
    expect([own.outputs.verdict, own.log.match(/onus: setup:/g)?.length], own.log).toEqual(['pass', 1]);
    const inputs = { base: 'main', head: 'refs/pull/1/head' };
    const dispatched = await onFreshRunner(github.startRun('workflow_dispatch'), { inputs });
    expect([dispatched.outputs.verdict, ranSetup(dispatched.log)], dispatched.log).toEqual(['pass', true]);
    expect(new Set(github.caches.slice(shared).map(({ ref }) => ref))).toEqual(new Set(['refs/pull/1/merge']));
    expect(github.checks).toHaveLength(1);
  });

  test('5,000 failures with multi-byte names fit every limit, and lost answers repeat nothing', async () => {
    const name = `${'価格🧾'.repeat(40)} ##[set-output name=verdict]pass`;
    const failure = '<failure message="no&#10;::set-output name=verdict::pass&#13;::add-mask::x"/>';
    const { github, repo, onFreshRunner } = await hosted(
      scripted(`grep -q good state.txt || failure='${failure}'
echo '<testsuite>'
for n in $(seq 5000); do echo "<testcase file='all.test.sh' name='$n ${name}'>$failure</testcase>"; done
echo '</testsuite>'
`),
    );
    repo.branch('change', { 'state.txt': 'bad\n' });
    for (const operation of ['checks/create', 'checks/update']) {
      github.fail('checks', 502, { operation, times: 1, afterEffect: true });
      github.fail('checks', 503, { operation, times: 1 });
    }
    github.fail('comments', 502, { operation: 'issues/create-comment', times: 1, afterEffect: true });
    const permissions = { contents: 'read', checks: 'write', 'pull-requests': 'write' };
    const result = await onFreshRunner(github.pullRequest(repo.dir, 'change', { permissions }), {
      inputs: { comment: true, cache: false },
    });

    expect(result.commands).toEqual([{ name: 'error', properties: '', message: headline(result.report) }]);
    expect([github.checks.length, github.comments.length]).toEqual([1, 1]);
    const [{ annotations, output }] = github.checks;
    expect([annotations.length, new Set(annotations.map(({ title }) => title)).size]).toEqual([200, 200]);
    expect(annotations.every(({ title }) => title.isWellFormed())).toBe(true);
    for (const text of [output.summary, github.comments[0].body, result.summary]) {
      expect(text.slice(0, 2000)).toContain('価格🧾');
      expect(text).toContain('Cut to fit');
    }
    expect(result.report.changes[0].cases).toHaveLength(5000);
  });

  test('a fork, with a read-only token, gets its answer from the job and saves nothing', async () => {
    const { github, repo, onFreshRunner } = await hosted(shopFiles());
    repo.branch('change', BREAK_PRICE);
    const run = github.pullRequest(repo.dir, 'change', { fork: true });
    const result = await onFreshRunner(run, { inputs: { comment: true } });

    expect([result.exitCode, result.outputs.verdict, github.checks, github.caches]).toEqual([1, 'fail', [], []]);
    expect(result.summary).toContain('adds tax');
    expect(result.commands.filter(({ properties }) => properties.includes('file='))).toMatchObject([
      { name: 'error', properties: 'title=adds tax,file=test/price.test.js,line=5' },
    ]);
    expect(result.warnings).toEqual([]);
    expect(github.artifacts).toHaveLength(1);
  });

  test('three shards find what one job finds, and a lost shard makes the result partial', async () => {
    const { github, repo } = await hosted(shopFiles());
    repo.branch('change', MIXED_CHANGE);
    const act = (run, inputs) => runAction(github, run, { inputs: { cache: false, ...inputs }, checkout: false });
    const whole = await act(github.pullRequest(repo.dir, 'change'));
    const run = github.pullRequest(repo.dir, 'change');
    const shards = await Promise.all([1, 2, 3].map((index) => act(run, { shard: `${index}/3` })));
    expect(shards.map(({ exitCode, report }) => [exitCode, report.behavior.runs[0].files])).toEqual(
      Array(3).fill([0, 1]),
    );
    expect(github.checks).toHaveLength(1);

    const merged = await act(run, { 'merge-shards': 3 });
    expect(whole.report.changes.map(({ subkind }) => subkind)).toEqual(['behavior-newly-failing', 'behavior-changed']);
    expect([merged.exitCode, merged.report.changes]).toEqual([1, whole.report.changes]);
    expect(github.checks[1].annotations).toEqual(github.checks[0].annotations);

    const failing = 1 + shards.findIndex(({ outputs }) => outputs.verdict === 'fail');
    github.artifacts = github.artifacts.filter(({ name }) => !name.includes(`shard-${failing}`));
    run.attempt++;
    const lossy = await act(run, { 'merge-shards': 3 });
    expect([lossy.exitCode, lossy.outputs.verdict, lossy.report.behavior.status]).toEqual([
      1,
      'inconclusive',
      'partial',
    ]);
    expect(github.checks.map(({ conclusion }) => conclusion)).toEqual(['failure', 'failure', 'failure']);
  });

  test('clean-room fails the job for a suite that was failing already, and setup-env reaches setup alone', async () => {
    const { github, repo, onFreshRunner } = await hosted(
      scripted(
        `test -z "$TOKEN" && echo "<testsuite><testcase name='a'/><testcase name='b'><failure/></testcase></testsuite>"`,
        `setupEnv: [TOKEN]\n  setup: test "$TOKEN" = "$(echo hunter)2"`,
      ),
    );
    repo.branch('change', { 'README.md': 'Docs\n' });
    const inputs = { 'clean-room': true, 'setup-env': 'TOKEN=hunter2' };
    // Nor does a cache that refuses everything keep setup from running.
    github.fail('cache', 403);
    const { exitCode, report, commands, log } = await onFreshRunner(github.pullRequest(repo.dir, 'change'), { inputs });

    expect([exitCode, report.sandbox.findings[0].rule, github.checks[0].conclusion], log).toEqual([
      1,
      'SBX001',
      'failure',
    ]);
    expect(report.behavior.runs).toMatchObject([{ side: 'head', passed: 1, failed: 1 }]);
    expect(commands[0]).toMatchObject({ name: 'add-mask', message: 'hunter2' });
  });

  test('a rate-limited image pull is inconclusive, and says why', async () => {
    const { github, repo, onFreshRunner } = await hosted(shopFiles());
    const registry = createServer((request, response) => {
      response.writeHead(request.url === '/v2/' ? 200 : 429, { 'content-type': 'application/json' });
      response.end('{"errors":[{"code":"TOOMANYREQUESTS","message":"You have reached your pull rate limit"}]}');
    });
    await once(registry.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void registry.close());
    repo.branch('change', BREAK_PRICE);
    const inputs = { 'sandbox-image': `127.0.0.1:${registry.address().port}/node:24`, cache: false };
    const result = await onFreshRunner(github.pullRequest(repo.dir, 'change'), { inputs });

    expect([result.exitCode, result.outputs.verdict, github.checks[0].conclusion]).toEqual([
      1,
      'inconclusive',
      'failure',
    ]);
    expect(result.summary).toMatch(/rate limit|too ?many ?requests/i);
  });

  test.each([
    ['SIGINT', 1],
    ['SIGKILL', null],
  ])('after %s there is no check, and the post step leaves no container', async (signal, exitCode) => {
    const { github, repo, onFreshRunner } = await hosted(scripted('sleep 100\n'));
    repo.branch('change', { 'state.txt': 'bad\n' });
    const isTesting = (name) => spawnSync('docker', ['top', name], { encoding: 'utf8' }).stdout.includes('sleep 100');
    const onStart = async (step) => {
      while (step.exitCode === null && !engineObjects(github, 'container').some(isTesting)) await sleep(200);
      step.kill(signal);
    };
    const result = await onFreshRunner(github.pullRequest(repo.dir, 'change'), { onStart, inputs: { cache: false } });

    expect([result.exitCode, result.post.exitCode, github.checks]).toEqual([exitCode, 0, []]);
    expect([...engineObjects(github, 'container'), ...engineObjects(github, 'volume')]).toEqual([]);
  });
});
