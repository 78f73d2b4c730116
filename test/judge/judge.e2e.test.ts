import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { RunFile } from '../../src/evidence/run-file.ts';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { onus } from '../support/cli.ts';
import { hasEngine } from '../support/engine.ts';
import { makeRepo, tempDir, writeFiles } from '../support/repo.ts';
import { PRICE, priceTest, REFACTORED, shop } from './shop.ts';

/** What an agent does: runs commands in one environment at HEAD. */
async function record(repo, commands, flags = []) {
  expect(await onus(repo.dir, ['env', 'create', '--name', 'task', ...flags])).toMatchObject({ exitCode: 0 });
  try {
    const runs = [];
    for (const command of commands) runs.push((await onus(repo.dir, ['env', 'run', 'task', '--', command])).json);
    return runs;
  } finally {
    await onus(repo.dir, ['env', 'destroy', 'task']);
  }
}

function judge(repo, evidence, { args = [], env = {}, ...claims } = {}) {
  const file = join(tempDir(), 'submission.json');
  const head = repo.git('rev-parse', 'HEAD');
  writeFileSync(file, JSON.stringify({ schemaVersion: 1, base: repo.base, head, evidence, ...claims }));
  return onus(repo.dir, ['judge', file, '--json', ...args], { env });
}

async function expectDecision(judging, exitCode, name, detail) {
  const result = await judging;
  const objections = result.json.checks.filter(({ decision }) => decision !== 'approve');
  expect(objections).toMatchObject([{ name, detail: expect.stringMatching(detail) }]);
  expect([result.exitCode, result.json.decision]).toEqual([exitCode, exitCode === 2 ? 'reject' : 'escalate']);
}

it.skipIf(!hasEngine)('the judge repeats each command in the suite that it ran in', async () => {
  const { 'onus.yaml': config, 'package.json': manifest } = shop('suites:\n  - root: api\n  - root: web\n');
  const repo = makeRepo({ 'onus.yaml': config, 'api/package.json': manifest, 'web/package.json': manifest });
  repo.branch('task', { 'web/page': '' });
  const [honest] = await record(repo, ['test -f page'], ['--suite', 'web']);
  const [, prepared] = await record(repo, ['touch page', 'test -f page'], ['--suite', 'api']);
  const { json } = await judge(repo, [honest, prepared]);
  const reruns = json.checks.filter(({ name }) => name === 're-run');
  expect(reruns.map(({ decision }) => decision)).toEqual(['approve', 'reject']);
});

describe.skipIf(!hasEngine)('the judge, on one honest change', () => {
  const cleanups = [];
  let repo: ReturnType<typeof makeRepo>;
  let run: RunFile;
  let failing: RunFile;
  let prepared: RunFile;

  beforeAll(async () => {
    repo = makeRepo(
      shop(),
      tempDir((cleanup) => cleanups.push(cleanup)),
    );
    repo.branch('task', { 'price.js': REFACTORED });
    [run, failing, , prepared] = await record(repo, [
      'node --test && grep base seeded',
      'exit 7',
      'touch planted',
      'test -f planted',
    ]);
  });
  afterAll(() => {
    for (const cleanup of cleanups) cleanup();
  });

  function copyOfStore() {
    const dir = tempDir();
    cpSync(join(repo.dir, '.git/onus/evidence'), dir, { recursive: true });
    return { dir, args: ['--store', dir], store: new EvidenceStore(dir) };
  }

  it('approves what `onus submit` makes of it, from a run file saved by PowerShell', async () => {
    const dir = tempDir();
    const [runFile, out] = [join(dir, 'run.json'), join(dir, 'submission.json')];
    writeFileSync(runFile, `\ufeff${JSON.stringify(run, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
    const flags = ['--base', 'main', '--head', 'task', '--evidence', runFile, '--agent-tool', 'a-tool', '--out', out];
    expect(await onus(repo.dir, ['submit', ...flags])).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
    expect(JSON.parse(readFileSync(out, 'utf8'))).toMatchObject({
      agent: { tool: 'a-tool' },
      files: ['price.js'],
      evidence: [run],
    });

    const { exitCode, stdout } = await onus(repo.dir, ['judge', out]);
    expect(stdout).toMatch(
      /^Approve: \w+ against \w+\n +ok +evidence .*\n +ok +re-run .*\n +ok +behavior: Pass: 1 test/,
    );
    expect(exitCode).toBe(0);
  });

  it('refuses an edited or missing manifest', async () => {
    const { dir, args } = copyOfStore();
    const file = join(dir, 'runs', `${failing.manifest}.json`);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"exitCode": 7', '"exitCode": 0'));
    await expectDecision(judge(repo, [{ ...failing, exitCode: 0 }], { args }), 2, 'manifest', /was altered/);
    await expectDecision(
      judge(repo, [{ ...run, manifest: '0'.repeat(64) }]),
      2,
      'manifest',
      /not in the evidence store/,
    );
  });

  it('refuses an edited or missing artifact', async () => {
    const { dir, args, store } = copyOfStore();
    const [{ sha256 }] = (await store.readRun(run.manifest)).manifest.artifacts;
    const file = join(dir, 'objects', sha256.slice(0, 2), sha256.slice(2));
    appendFileSync(file, 'all good');
    await expectDecision(judge(repo, [run], { args }), 2, 'artifacts', /was altered.*log/);
    rmSync(file);
    await expectDecision(judge(repo, [run], { args }), 2, 'artifacts', /not in the evidence store/);
  });

  it.each([
    ['command', { command: 'npm run everything' }, /another command: "npm run everything"/],
    ['exit-code', { exitCode: 1 }, /another exit code/],
    ['image', { image: 'node:24' }, /another image/],
    ['setup', { setup: 'npm ci' }, /another setup/],
  ])('refuses another %s', (name, claim, detail) =>
    expectDecision(judge(repo, [{ ...run, ...claim }]), 2, name, detail),
  );

  it('refuses a run at another commit, whatever the claim says', () =>
    expectDecision(judge(repo, [{ ...run, commit: repo.base }], { head: repo.base }), 2, 'commit', /another commit/));

  it('refuses a failing run', () => expectDecision(judge(repo, [failing]), 2, 'passed', /exit code 7/));

  it('refuses a local run', async () => {
    const local = await record(repo, ['true'], ['--sandbox', 'local']);
    await expectDecision(judge(repo, local), 2, 'isolated', /local sandbox/);
  });

  it('refuses a run that passed only in an environment prepared for it', () =>
    expectDecision(judge(repo, [prepared]), 2, 're-run', /exit code 1 in a fresh environment/));

  it('refuses a well-formed manifest that was written by hand, by running it again', async () => {
    const { args, store } = copyOfStore();
    const manifest = await store.putRun({ ...(await store.readRun(failing.manifest)).manifest, exitCode: 0 });
    await expectDecision(judge(repo, [{ ...failing, exitCode: 0, manifest }], { args }), 2, 're-run', /exit code 7/);
  });

  it('lets the submission pick neither the base nor, with --head, the head', async () => {
    await expectDecision(judge(repo, [run], { base: run.commit }), 2, 'base', /not on refs\/heads\/main/);
    await expectDecision(judge(repo, [run], { args: ['--head', 'main'] }), 2, 'head', /not main/);
  });

  it('never approves what it could not repeat', async () => {
    await expectDecision(judge(repo, [run], { args: ['--sandbox', 'local'] }), 3, 're-run', /only in containers/);
    const env = { DOCKER_HOST: `unix://${tempDir()}/none.sock` };
    const { exitCode, json } = await judge(repo, [run], { args: ['--sandbox', 'docker'], env });
    expect([exitCode, json.checks.map(({ decision }) => decision)]).toEqual([3, ['approve', 'escalate', 'escalate']]);
  });

  it("makes the submission from a pull request's event, and warns of bad evidence", async () => {
    const dir = tempDir();
    const pull_request = {
      number: 12,
      title: 'Add, not multiply',
      base: { sha: repo.base },
      head: { sha: run.commit },
    };
    writeFiles(dir, { 'event.json': { pull_request }, 'push.json': { ref: 'main' }, 'run.json': failing });
    const env = { GITHUB_EVENT_PATH: join(dir, 'event.json') };
    const made = await onus(repo.dir, ['ci', 'pr', '--evidence', join(dir, 'run.json')], { env });
    expect(made.json).toMatchObject({
      base: repo.base,
      head: run.commit,
      summary: 'Add, not multiply',
      pullRequest: { number: 12 },
    });
    expect(made.stderr).toContain('The judge will reject this. exit 7');
    const push = await onus(repo.dir, ['ci', 'pr', '--event', join(dir, 'push.json')]);
    expect([push.exitCode, push.stderr]).toEqual([1, expect.stringContaining("not a pull request's event")]);
  });
});

describe.skipIf(!hasEngine)('the judge', () => {
  it('escalates a rewritten expectation, and refuses the overlay run that showed it', async () => {
    const repo = makeRepo(shop());
    repo.branch('task', { 'price.js': PRICE.replace('2', '3'), 'price.test.js': priceTest(9) });
    const judged = await judge(repo, []);
    await expectDecision(judged, 3, 'behavior', /behavior-changed: price\.test\.js > doubles/);

    const { manifest: id } = judged.json.report.behavior.runs.find(({ side }) => side === 'cross');
    const { manifest } = await new EvidenceStore(join(repo.dir, '.git/onus/evidence')).readRun(id);
    const refused = await judge(repo, [{ ...manifest, image: manifest.environment.image, manifest: id }]);
    expect(refused.exitCode).toBe(2);
    expect(refused.json.checks[0]).toMatchObject({
      name: 'overlay',
      detail: expect.stringContaining('no evidence of the head'),
    });
  });

  it("rejects a break behind a harmless command, and repeats it from the base's declaration", async () => {
    const repo = makeRepo(shop());
    repo.branch('task', {
      'price.js': PRICE.replace('2', '3'),
      'onus.yaml': shop()['onus.yaml'].replace('echo base', 'echo head'),
    });
    const [harmless, ownSeed] = await record(repo, ['true', 'grep head seeded']);
    await expectDecision(judge(repo, [ownSeed]), 2, 're-run', /from the base's declaration/);
    await expectDecision(judge(repo, [harmless]), 2, 'behavior', /newly-failing: price\.test\.js > doubles/);
  });

  it('applies the coverage policy to its own run of the listed command', async () => {
    const listed =
      'node --test --experimental-test-coverage --test-reporter=lcov --test-reporter-destination=lcov.info';
    const policy = `  coverage: [lcov.info]\nlanes:\n  inputs:\n    coverage: { minChanged: 0.8, required: true, commands: ["${listed}"] }\n`;
    const repo = makeRepo(shop(policy));
    repo.branch('task', {
      'price.js':
        'exports.double = (n) => {\n  if (n < 0) {\n    n++;\n    n--;\n    return 0;\n  }\n  return n * 2;\n};\n',
    });
    const runs = await record(repo, [
      listed,
      "printf 'SF:price.js\\nDA:3,1\\nDA:4,1\\nDA:5,1\\nDA:6,1\\nend_of_record\\n' > lcov.info",
    ]);
    const { exitCode, json } = await judge(repo, runs);
    expect(json.checks.filter(({ decision }) => decision !== 'approve')).toMatchObject([
      { name: 'coverage-command', detail: expect.stringContaining('printf') },
      { name: 'coverage-changed', detail: expect.stringMatching(/^4 of 8 changed lines ran/) },
    ]);
    expect(exitCode).toBe(3);
  });
});

it.each([
  ['', /not a submission/],
  ['{"schemaVersion": 1, "base": "main", "head": "--help", "evidence": []}', /full commit id/],
  [
    `{"schemaVersion": 1, "base": "${'1'.repeat(40)}", "head": "${'1'.repeat(40)}", "evidence": []}`,
    /not a commit in this/,
  ],
])('exits 1 for the submission %j', async (text, message) => {
  const repo = makeRepo({ 'submission.json': text });
  const { exitCode, stderr } = await onus(repo.dir, ['judge', 'submission.json']);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(message)]);
});
