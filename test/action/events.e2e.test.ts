import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { makeRepo } from '../support/repo.ts';
import { BREAK_PRICE, EDIT_README, shopFiles } from './shop.ts';

/** No test needs to run for these: what is compared, and where the answer goes, shows without a container. */
async function hosted(change = EDIT_README) {
  const github = await githubForTest();
  const repo = makeRepo(shopFiles());
  const head = repo.branch('change', change);
  repo.git('checkout', '-q', 'main');
  const tip = repo.commit({ 'docs/later.md': 'main moved on\n' });
  github.push(repo.dir);
  const act = (run, inputs, options) =>
    runAction(github, run, { inputs: { cache: false, sandbox: 'none', ...inputs }, ...options });
  return { github, repo, head, tip, act };
}

describe('what is compared', () => {
  test.each([
    ['a shallow checkout', 1],
    ['a full checkout', 0],
    ['no checkout', false],
  ])('after %s: the merge against the tip of the base', async (_, checkout) => {
    const { github, repo, head, tip, act } = await hosted();
    const result = await act(github.pullRequest(repo.dir, 'change'), {}, { checkout });

    expect(result.report, result.log).toMatchObject({ base: tip, head, files: [{ path: 'README.md' }] });
    expect(github.checks).toMatchObject([{ head_sha: head, conclusion: 'success' }]);
    expect(github.requests.some(({ service }) => service === 'git')).toBe(checkout !== 0);
  });

  test('neither history nor what the checkout has is fetched, and the checkout is left as it was', async () => {
    const { github, repo, act } = await hosted();
    const noise = () => execFileSync('head', ['-c', '300000', '/dev/urandom']);
    repo.commit({ 'old.png': noise() });
    repo.commit({ 'old.png': null, 'kept.png': noise() });
    github.push(repo.dir);
    repo.branch('change', EDIT_README);
    const listing = (dir) => readdirSync(dir, { recursive: true }).sort();
    let before = [];
    const prepare = ({ workspace }) => {
      before = listing(workspace);
    };
    const result = await act(github.pullRequest(repo.dir, 'change'), {}, { prepare });

    const fetched = github.requests
      .filter(({ service }) => service === 'git')
      .reduce((sum, { bytes }) => sum + bytes, 0);
    expect(result.outputs.verdict).toBe('pass');
    expect(fetched).toBeLessThan(20_000);
    expect(listing(result.workspace)).toEqual(before);
  });

  test('a merge group gets its check; a pushed branch and a dispatch are answered by the job', async () => {
    const { github, repo, head, tip, act } = await hosted();
    const group = github.mergeGroup(repo.dir, 'change');
    expect((await act(group)).report).toMatchObject({ base: group.payload.merge_group.base_sha, head: group.sha });
    const pushed = await act(github.push(repo.dir, 'change', { ref: 'refs/heads/change' }));
    const dispatched = await act(github.startRun('workflow_dispatch'), { head: 'change' });
    for (const { report } of [pushed, dispatched]) expect(report).toMatchObject({ base: tip, head });
    expect(github.checks).toMatchObject([{ head_sha: group.sha }]);

    const unknown = await act(github.startRun('workflow_dispatch'), { head: '--upload-pack=x' });
    expect([unknown.exitCode, unknown.errors]).toEqual([1, [expect.stringContaining('is not a branch, a tag or')]]);
  });

  test('the configuration comes from the tip of the base, even through a link to the workspace', async () => {
    const { github, repo, act } = await hosted({ ...EDIT_README, 'ci/onus.yaml': 'environment: {}\n' });
    const stale = repo.git('rev-parse', 'main');
    repo.git('checkout', '-q', 'change');
    repo.commit({ 'ci/onus.yaml': null, 'onus.yaml': 'environment: {}\n' });
    repo.git('checkout', '-q', 'main');
    repo.commit({ 'ci/onus.yaml': 'environment: { imgae: x }\n' });
    github.push(repo.dir);
    const prepare = ({ workspace, temp }) => {
      writeFileSync(join(workspace, 'ci/onus.yaml'), 'environment: {}\n');
      symlinkSync(join(workspace, 'ci/onus.yaml'), join(temp, 'link.yaml'));
    };
    for (const config of ['./ci/onus.yaml', '../../_temp/link.yaml']) {
      const run = github.pullRequest(repo.dir, 'change');
      run.payload.pull_request.base.sha = stale;
      const result = await act(run, { config }, { prepare });
      expect([result.exitCode, result.errors]).toEqual([1, [expect.stringContaining('imgae')]]);
      expect(result.summary).toContain('imgae');
    }
    expect(github.checks).toMatchObject([{ conclusion: 'failure' }, { conclusion: 'failure' }]);
  });

  test("submodules are fetched at both sides' commits, but not from a host that only the change names", async () => {
    const { github, repo, act } = await hosted();
    const library = makeRepo({ 'README.md': 'one\n' });
    const later = library.commit({ 'README.md': 'two\n' });
    github.host('example/library').receive(library.dir, 'main', 'refs/heads/main');
    const pin = (modules) => {
      const lines = Object.entries(modules).map(
        ([path, [url]]) => `[submodule "${path}"]\npath = ${path}\nurl = ${url}\n`,
      );
      writeFileSync(join(repo.dir, '.gitmodules'), lines.join(''));
      repo.git('add', '.gitmodules');
      for (const [path, [, id]] of Object.entries(modules))
        repo.git('update-index', '--add', '--cacheinfo', `160000,${id},${path}`);
      repo.git('commit', '-q', '-m', 'Pin');
    };
    pin({ 'vendor/library': ['../library.git', library.base] });
    github.push(repo.dir);
    repo.git('checkout', '-q', '-B', 'change');
    const other = await githubForTest();
    pin({
      'vendor/library': ['git@github.localhost:example/library.git', later],
      far: [`${other.url}/example/shop`, later],
    });
    const result = await act(github.pullRequest(repo.dir, 'change'));

    expect(result.report.files.map(({ path }) => path)).toEqual(['.gitmodules', 'far', 'vendor/library/README.md']);
    expect(result.warnings.filter((warning) => warning.includes('submodule'))).toEqual([
      expect.stringContaining('submodule far'),
    ]);
    expect(other.requests).toEqual([]);
  });
});

describe('where the answer goes', () => {
  test('what was not verified fails by default, and is neutral at best', async () => {
    const { github, repo, act } = await hosted(BREAK_PRICE);
    const results = [];
    for (const inputs of [{}, { 'fail-on': 'none' }, { behavior: false }]) {
      const { exitCode, outputs } = await act(github.pullRequest(repo.dir, 'change'), inputs);
      results.push([exitCode, outputs.verdict, github.checks.at(-1).conclusion]);
    }
    expect(results).toEqual([
      [1, 'inconclusive', 'failure'],
      [0, 'inconclusive', 'neutral'],
      [0, 'inconclusive', 'neutral'],
    ]);
  });

  test('each check keeps one comment up to date, past a hundred others and a copy of its marker', async () => {
    const { github, repo, act } = await hosted();
    const permissions = { contents: 'read', checks: 'write', 'pull-requests': 'write' };
    await act(github.pullRequest(repo.dir, 'change', { permissions }), { comment: true });
    const [own] = github.comments;
    const copies = Array.from({ length: 120 }, (_, id) => ({ id, issue: 1, user: { type: 'User' }, body: own.body }));
    github.comments.unshift(...copies);
    const before = own.body;
    repo.git('checkout', '-q', 'change');
    repo.commit(BREAK_PRICE);
    const run = github.pullRequest(repo.dir, 'change', { permissions });
    await act(run, { comment: true });
    await act(run, { comment: true, 'check-name': 'Onus / web' });

    expect(own.body).toContain('Inconclusive');
    expect(copies.every(({ body }) => body === before)).toBe(true);
    expect(github.comments).toHaveLength(122);
    expect(github.artifacts.slice(1).map(({ name }) => name)).toEqual([
      `evidence-${run.id}.tar.zst`,
      `evidence-${run.id}-Onus-web.tar.zst`,
    ]);
  });

  test("a personal token's comment is updated in place too", async () => {
    const { github, repo, act } = await hosted();
    const permissions = { contents: 'read', 'pull-requests': 'write' };
    const run = github.pullRequest(repo.dir, 'change', { permissions, user: { login: 'example', type: 'User' } });
    await act(run, { comment: true });
    github.comments[0].body += 'stale';
    await act(run, { comment: true });
    expect(github.comments.map(({ body }) => body.endsWith('stale'))).toEqual([false]);
  });

  test('pull_request_target is refused before anything is fetched', async () => {
    const { github, repo, act } = await hosted();
    const { payload } = github.pullRequest(repo.dir, 'change');
    const result = await act(github.startRun('pull_request_target', { payload }), { base: 'main', head: 'main' });
    expect([result.exitCode, result.errors, github.requests]).toEqual([
      1,
      [expect.stringContaining('workflow_run')],
      [],
    ]);
  });

  test('a bad input is one error, whatever it holds', async () => {
    const { github, act } = await hosted();
    const result = await act(github.startRun('push'), { replay: '1\n::add-mask::x ##[group]' }, { checkout: false });
    expect([result.exitCode, result.commands.map(({ name }) => name)]).toEqual([1, ['error']]);
    expect(result.summary).toContain('is not a whole number');
  });
});
