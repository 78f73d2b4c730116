import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { exec } from '../../src/core/process.ts';
import { PROJECT_ROOT } from '../support/cli.ts';
import { ACT, hasEngine, NODE24 } from '../support/engine.ts';
import { LOOPBACK_ONLY } from '../support/github/act.mjs';
import { ranSetup } from './shop.ts';

const read = (path) => readFileSync(join(PROJECT_ROOT, path), 'utf8');
const [unshare, ...isolated] = LOOPBACK_ONLY;
const canIsolate = spawnSync(unshare, [...isolated, 'true']).status === 0;

test('docs/action.md has the inputs and outputs of action.yml, and the workflow of its example', () => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/action-docs.mjs', '--check'], { cwd: PROJECT_ROOT });
  expect([status, stderr.toString()]).toEqual([0, '']);
  const shown = /```yaml\n(.*?)```/s.exec(read('docs/action.md'))[1];
  expect(read('docs/examples/check.yml')).toContain(shown);
});

test('the build holds the action that the reusable workflow names, and the notices of what it bundles', () => {
  const { jobs } = parse(read('.github/workflows/onus.yml'));
  expect([jobs.onus.steps[0].uses, jobs.shard.steps[0].uses]).toEqual(['$/dist', '$/dist']);
  const action = parse(read('action.yml'));
  expect(parse(read('.tmp/dist/action.yml'))).toEqual({
    ...action,
    runs: { ...action.runs, main: 'action.js', post: 'post.js' },
  });
  const notices = read('.tmp/dist/THIRD-PARTY-NOTICES.txt');
  for (const name of ['zod', '@octokit/rest', 'tree-sitter-go', '@bokuweb/zstd-wasm'])
    expect(notices).toContain(`\n${name} `);
  expect(notices).toMatch(/For Zstandard software.*== curve25519-dalek/s);
  expect(notices).not.toContain('\nvitest ');
  // The crates' notices are kept by hand, for one release of Biscuit.
  const [, biscuit] = /biscuit-auth-([\d.]+)\//.exec(read('.tmp/dist/biscuit_bg.wasm'));
  expect(notices).toContain(`biscuit-auth ${biscuit} `);
});

test("the reusable workflow passes on every input that it shares with the action, at the action's default", () => {
  const action = parse(read('action.yml'));
  const { on, jobs } = parse(read('.github/workflows/onus.yml'));
  const { shards, attest, 'runs-on': runsOn, ...shared } = on.workflow_call.inputs;
  for (const [name, input] of Object.entries(shared)) {
    expect(String(input.default), name).toBe(action.inputs[name].default ?? '');
    expect(jobs.onus.steps[0].with[name]).toBe(`\${{ inputs.${name} }}`);
  }
  for (const job of [jobs.onus, jobs.shard]) {
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(job.steps[0].with)));
  }
});

describe.skipIf(!hasEngine || !ACT || !NODE24 || !canIsolate)('the example workflows under act', () => {
  let seen = {};
  beforeAll(async () => {
    const story = await exec(unshare, [...isolated, NODE24, join(PROJECT_ROOT, 'test/action/story.ts')]);
    expect(story.exitCode, story.stderr).toBe(0);
    seen = JSON.parse(story.stdout.toString());
    expect(seen.violations).toEqual([]);
  }, 600_000);

  test('a push warms the cache and records a trace', () => {
    expect([seen.push.exitCode, ranSetup(seen.push.log), seen.push.checks], seen.push.log).toEqual([0, true, []]);
    expect(JSON.parse(seen.records.signals)).toMatchObject({
      kind: 'trace',
      calls: [
        { from: { file: 'src/bus.js', function: 'emit' }, to: { file: 'src/discount.js', function: 'discount' } },
      ],
    });
    expect(JSON.parse(seen.records.runs).verdict).toBe('pass');
  });

  test('a pull request that breaks code behind that traced call gets a failing check, with no setup', () => {
    const { exitCode, log, checks } = seen.traced;
    expect([exitCode, ranSetup(log)], log).toEqual([1, false]);
    expect(checks).toMatchObject([{ conclusion: 'failure', annotations: [{ path: 'test/order.test.js' }] }]);
  });

  test('a dispatch replays it as reproduced', () => {
    expect(seen.replay.exitCode, seen.replay.log).toBe(0);
    expect(seen.replay.log).toContain('verdict=reproduced');
  });

  test("a fork's run gets its check from the publisher", () => {
    expect([seen.fork.exitCode, seen.fork.checks], seen.fork.log).toEqual([0, []]);
    expect(seen.publisher.checks, seen.publisher.log).toMatchObject([{ conclusion: 'success' }]);
  });

  test('a finding holds a pull request until a comment has its run repeated', () => {
    expect([seen.held.exitCode, seen.comment.exitCode], seen.comment.log).toEqual([1, 0]);
    expect(seen.accepted).toMatchObject({ exitCode: 0, checks: [{ conclusion: 'success' }] });
  });

  test('three shards end in one check and one bundle, which is attested', () => {
    const { log, checks, artifacts, runId } = seen.shards;
    expect(checks, log).toMatchObject([
      { annotations: [{ path: 'test/price.test.js' }, { path: 'test/stock.test.js' }] },
    ]);
    const suffixes = ['-shard-1-of-3', '-shard-2-of-3', '-shard-3-of-3', ''];
    expect(artifacts.sort()).toEqual(suffixes.map((suffix) => `evidence-${runId}${suffix}.tar.zst`));
    expect(log).toMatch(new RegExp(`attested /.*/evidence-${runId}\\.tar\\.zst`));
  });
});
