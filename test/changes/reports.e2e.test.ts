import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { onus } from '../support/cli.ts';
import { hasEngine } from '../support/engine.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';
import { DIALECTS } from './dialects.ts';
import { declarationOf, pullRequest, reportOn, reproduce, rowsOf } from './pull-request.ts';

const { root, code, tests } = DIALECTS['node:test'];
const costs = [{ name: 'costs', check: 'price() == 10' }];
const shop = { ...root(), ...code('shop', 10), ...tests('shop', costs) };
const broken = code('shop', 9);
const sides = ({ behavior }) => behavior.runs.map(({ side, reused }) => (reused ? `${side} (reused)` : side)).sort();

/** No engine answers, and nothing can be left in the temporary folder unseen. */
function withoutEngine() {
  const dir = tempDir();
  const nowhere = `unix://${dir}/none.sock`;
  return { DOCKER_HOST: nowhere, CONTAINER_HOST: nowhere, TMPDIR: tempDir() };
}

describe('without running anything', () => {
  test('a change to docs and comments passes', async () => {
    const head = { 'README.md': 'Prices.\n', ...code('shop', 10, '// In cents.') };
    const result = await reportOn(pullRequest(shop, head), [], withoutEngine());
    expect([result.verdict, result.behavior.runs, result.stderr]).toEqual(['pass', [], '']);
  });

  test('no engine is inconclusive, with one message that has the remedy', async () => {
    const env = withoutEngine();
    const repo = pullRequest(shop, broken);
    const result = await reportOn(repo, [], env);
    expect(result).toMatchObject({ verdict: 'inconclusive', exitCode: 0, behavior: { status: 'skipped' } });
    expect([result.behavior.reason, result.stderr]).toEqual([expect.stringMatching(/Docker.*--sandbox local/s), '']);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    expect((await reportOn(repo, ['--fail-on', 'partial'], env)).exitCode).toBe(2);
    expect((await reportOn(repo, ['--fail-on', 'behavior,review'], env)).exitCode).toBe(0);
  });

  test('a repository with no known tests is inconclusive, and is told what to add', async () => {
    const result = await reportOn(pullRequest({ 'main.c': 'int a;\n' }, { 'main.c': 'int b;\n' }), [], withoutEngine());
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      behavior: { reason: expect.stringContaining('environment.behavior.command') },
    });
  });

  test.each([
    [['--base', 'mian'], {}, /"mian" is not a commit.*git fetch/],
    [['--base', '--output=x'], {}, /is not a commit/],
    [['--base', 'main'], { 'onus.yaml': 'environment:\n  imgae: node\n' }, /onus\.yaml.*2.*imgae.*image/],
    [['--base', 'main'], { 'onus.yaml': 'environment: [\n' }, /onus\.yaml/],
    [['--base', 'main', '--fail-on', 'behaviour'], {}, /"behaviour".*behavior, review/],
    [['--base', 'main', '--shard', '4/3'], {}, /I from 1 to N/],
  ])('%j with %j is refused in one message', async (args, files, message) => {
    const repo = pullRequest({ ...shop, ...files }, broken);
    const { exitCode, stdout, stderr } = await onus(repo.dir, ['report', '--behavior', ...args], {
      env: withoutEngine(),
    });
    expect([exitCode, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect(readdirSync(join(repo.dir, '.git'))).not.toContain('onus');
  });

  test('`diff` on two folders and `report` without --behavior say the same', async () => {
    const [base, head] = [tempDir(), tempDir()];
    const repo = pullRequest(shop, broken);
    const declared = { 'onus.yaml': repo.git('show', 'main:onus.yaml') };
    writeFiles(base, { ...shop, ...declared });
    writeFiles(head, { ...shop, ...declared, ...broken });
    const { json: folders } = await onus(base, ['diff', base, head, '--json']);
    const { json: commits } = await onus(repo.dir, ['report', '--base', 'main', '--json']);
    expect(folders.files).toMatchObject([
      { path: 'shop/price.js', symbols: [{ name: 'price' }], tests: ['shop/price.test.js'] },
    ]);
    expect({ ...folders, base: '', head: '' }).toEqual({ ...commits, base: '', head: '' });
    expect(commits.verdict).toBe('inconclusive');
  });
});

describe.skipIf(!hasEngine)('in containers', () => {
  test('a missing image is inconclusive, names the remedy and leaves nothing', async () => {
    const registry = createServer((_, response) => response.writeHead(404).end());
    await new Promise((resolve) => registry.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void registry.close());
    const env = { ONUS_OWNER: randomUUID(), TMPDIR: tempDir() };
    const result = await reportOn(
      pullRequest(shop, broken),
      ['--sandbox-image', `127.0.0.1:${registry.address().port}/absent`],
      env,
    );
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      behavior: { status: 'skipped', reason: expect.stringMatching(/absent.*--sandbox-image/s) },
    });
    expect(result.stderr).not.toContain('--sandbox-image');
    expect(execFileSync('docker', ['ps', '--all', '--format', '{{.Labels}}'], { encoding: 'utf8' })).not.toContain(
      env.ONUS_OWNER,
    );
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });

  test('the end of the budget is partial, and the stopped runs keep their evidence', async () => {
    const slow = { ...shop, ...tests('shop', costs, { top: 'for (;;);' }) };
    const repo = pullRequest(slow, broken);
    const result = await reportOn(repo, ['--behavior-budget', '8']);
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      changes: [],
      behavior: { status: 'partial', truncated: 1, reason: expect.stringContaining('budget of 8 s') },
    });
    const [run] = result.behavior.runs;
    expect((await onus(repo.dir, ['evidence', 'show', run.manifest, '--json'])).json).toMatchObject({ timedOut: true });
  });

  test('no passing test on either side is inconclusive', async () => {
    const result = await reportOn(pullRequest({ ...shop, ...code('shop', 8) }, broken));
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      behavior: { status: 'skipped', reason: expect.stringContaining('No test passed') },
    });
  });

  test('a later push reuses the base, until something differs from it', async () => {
    const repo = pullRequest(shop, code('shop', '5 + 5'));
    expect(sides(await reportOn(repo))).toEqual(['base', 'head']);
    repo.commit(code('shop', '2 * 5'));
    const store = tempDir();
    const again = await reportOn(repo, ['--store', store]);
    expect([again.verdict, sides(again)]).toEqual(['pass', ['base (reused)', 'head']]);
    expect(
      (await onus(repo.dir, ['evidence', 'show', again.behavior.runs[0].manifest, '--store', store])).exitCode,
    ).toBe(0);
    repo.commit(broken);
    const differing = await reportOn(repo);
    // A failure under probes is repeated without them, even with no retries.
    expect([differing.verdict, sides(differing)]).toEqual(['fail', ['base', 'base (reused)', 'head', 'retry']]);
  });

  test('the base is the merge base, the declaration is the tip’s, and the printed command shows the finding', async () => {
    const repo = pullRequest(shop, { ...broken, ...tests('shop', [{ name: 'costs', check: 'price() == 9' }]) });
    repo.git('checkout', '-q', 'main');
    repo.commit({ ...code('shop', 11), ...declarationOf() });
    const result = await reportOn(repo);
    expect([result.base, rowsOf(result), sides(result)]).toEqual([
      repo.base,
      { root: ['changed'] },
      ['base', 'cross', 'head'],
    ]);
    const cross = await onus(repo.dir, [
      'evidence',
      'show',
      result.behavior.runs.find(({ side }) => side === 'cross').manifest,
      '--json',
    ]);
    expect(cross.json).toMatchObject({
      commit: result.head,
      overlay: { fromCommit: repo.base, paths: ['shop/price.test.js'] },
    });
    repo.git('checkout', '-q', 'change');
    expect(reproduce(repo, result.changes[0].cases[0].reproduce)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('price() == 10'),
    });
  });

  test('test files that only the runner knows of are found, selected and crossed', async () => {
    const { root, code, tests, testPath } = DIALECTS.vitest;
    const checks = (value) => ({
      'shop/price.probe.js': tests('shop', [{ name: 'costs', check: `price() == ${value}` }])[testPath('shop')],
    });
    const config = "export default { test: { include: [['**/*', 'probe', 'js'].join('.')] } };\n";
    const base = { ...root(), ...code('shop', 10), ...checks(10), 'vitest.config.js': config };
    const result = await reportOn(pullRequest(base, { ...code('shop', 9), ...checks(9) }));
    expect([result.verdict, rowsOf(result)]).toEqual(['review', { shop: ['changed'] }]);
  });

  test('a custom command whose JUnit names no files must answer for every case of the base', async () => {
    const command =
      'mkdir -p reports && node --test --test-reporter=junit --test-reporter-destination=reports/onus-behavior.xml {files}';
    const repo = pullRequest(shop, code('shop', 10, 'process.exit(0);'), {
      environment: { behavior: { command } },
    });
    expect((await reportOn(repo)).verdict).toBe('fail');
    repo.branch('change', { ...broken, ...tests('shop', [{ name: 'costs', check: 'price() == 9' }]) });
    expect((await reportOn(repo)).changes.map(({ subkind }) => subkind)).toEqual(['behavior-changed']);
    repo.branch('change', code('shop', '5 + 5'));
    expect((await reportOn(repo)).verdict).toBe('pass');
  });

  test.each([
    ['cannot be set up', { postCreateCommand: 'npm install && exit 3' }],
    ['cannot run the tests', { containerEnv: { NODE_OPTIONS: '--no-such-flag' } }],
  ])('a devcontainer that %s at the base gives way to detection', async (_, settings) => {
    const devcontainer = { '.devcontainer.json': { image: 'node:24', ...settings } };
    const result = await reportOn(pullRequest({ ...shop, ...devcontainer }, code('shop', '5 + 5')));
    expect([result.verdict, result.notes]).toEqual(['pass', [expect.stringContaining('the detected one was used')]]);
  });

  test('a package that the change adds, with a test command of its own, does not pass unseen', async () => {
    const inPackage = (name, test = 'node --test') => ({
      [`packages/${name}/package.json`]: { name, scripts: { test } },
      ...code(`packages/${name}`, 10),
      ...tests(`packages/${name}`, costs),
    });
    const repo = makeRepo({
      'package.json': { workspaces: ['packages/*'] },
      ...declarationOf({ environment: { setup: '' } }),
      ...inPackage('old'),
    });
    repo.branch('change', { ...inPackage('added', 'node --test --test-only'), ...code('packages/added', 9) });
    const result = await reportOn(repo);
    // The package's own command runs, and skips its only test.
    expect(result.behavior.runs.find(({ side }) => side === 'head')).toMatchObject({ variant: 'added', skipped: 1 });
    expect(result.verdict).toMatch(/^(review|inconclusive)$/);
  });

  test('an error outside every case fails, though all of them pass', async () => {
    const { root, code, tests } = DIALECTS.vitest;
    const base = { ...root(), ...code('shop', 10), ...tests('shop', costs) };
    const result = await reportOn(pullRequest(base, code('shop', 10, "Promise.reject(new Error('lost'));")));
    expect([result.verdict, result.changes[0].cases[0].message]).toEqual(['fail', expect.stringContaining('lost')]);
  });
});
