import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openBundle } from '../../src/bundle/open.ts';
import { sha256 } from '../../src/core/hash.ts';
import type { Report } from '../../src/model/report.ts';
import { onus } from '../support/cli.ts';
import { tempDir } from '../support/repo.ts';
import { hasZstd, repack, rewrite } from './archives.ts';
import { shopRepo } from './shop.ts';

const cleanups = [];
const temporary = () => tempDir((cleanup) => cleanups.push(cleanup));
const out = temporary();
const whole = join(out, 'whole.tar.zst');
const shards = [1, 2, 3].map((index) => join(out, `shard-${index}.tar.zst`));
const repo = shopRepo({ base: { 'onus.yaml': 'environment:\n  behavior: { retries: 1 }\n' } }, temporary());
let report: Report;

const run = (file, ...args) =>
  onus(repo.dir, ['report', '--base', 'main', '--behavior', '--sandbox', 'local', '--json', '--bundle', file, ...args]);

beforeAll(async () => {
  await Promise.all(shards.map((file, index) => run(file, '--shard', `${index + 1}/3`)));
  report = (await run(whole)).json;
});
afterAll(() => {
  for (const cleanup of cleanups) cleanup();
});

describe('bundle create', () => {
  test('packs the newest run, or a named one, to the bytes that the run itself wrote', async () => {
    const { manifest, digest } = await openBundle(whole);
    const created = (await onus(repo.dir, ['bundle', 'create', '--json'])).json;
    expect(created).toEqual({ file: `evidence-${manifest.runId}.tar.zst`, digest });
    expect(sha256(readFileSync(join(repo.dir, created.file)))).toBe(sha256(readFileSync(whole)));

    const shard = await openBundle(shards[0]);
    const again = await onus(repo.dir, [
      'bundle',
      'create',
      shard.manifest.runId,
      '-o',
      join(out, 'new/again.tar.zst'),
    ]);
    expect(again.stdout).toContain(`Digest ${shard.digest}`);
    expect(Object.keys(manifest.files).filter((path) => path.startsWith('kept-tests/'))).toEqual([
      'kept-tests/base/test/cart.test.js',
      'kept-tests/head/test/cart.test.js',
      'kept-tests/base/test/price.test.js',
      'kept-tests/head/test/price.test.js',
    ]);
  });
});

describe('bundle merge', () => {
  const merge = (files, ...args) => onus(tempDir(), ['bundle', 'merge', ...files, '--json', ...args]);

  test('gives the findings of one job, in any order and with no repository', async () => {
    const [merged, reversed] = [join(out, 'merged.tar.zst'), join(out, 'reversed.tar.zst')];
    const result = await merge(shards, '-o', merged, '--fail-on', 'behavior');
    expect(report.changes.map(({ subkind }) => subkind)).toEqual([
      'behavior-newly-failing',
      'behavior-changed',
      'behavior-untested',
    ]);
    expect(result.json.changes).toEqual(report.changes);
    expect(result).toMatchObject({ exitCode: 2, json: { verdict: 'fail', behavior: { status: 'complete' } } });
    await merge(shards.toReversed(), '-o', reversed);
    expect(sha256(readFileSync(reversed))).toBe(sha256(readFileSync(merged)));

    const { files } = (await openBundle(merged)).manifest;
    const sources = (index) => Object.entries(index).filter(([path]) => path.startsWith('sources/'));
    expect(sources(files).map(([path]) => path)).toEqual(['sources/base/src/price.js', 'sources/head/src/price.js']);
    expect(sources(files)).toEqual(sources((await openBundle(whole)).manifest.files));
    for (const { manifest } of result.json.behavior.runs) {
      expect(files[`artifacts/${manifest}/manifest.json`]).toBe(manifest);
      expect(Object.keys(files)).toContain(`artifacts/${manifest}/log/output.log`);
    }
  });

  test('is partial with a shard lost, and refuses a repeated shard or another run', async () => {
    const [lost, repeated, mixed] = await Promise.all(
      [shards.slice(1), [shards[0], shards[0]], [shards[0], whole]].map((files) => merge(files)),
    );
    expect(lost.json.behavior).toMatchObject({ status: 'partial', reason: expect.stringContaining('shard 1 of 3') });
    expect(repeated).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('given twice') });
    expect(mixed).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('not shards of one run') });
  });
});

describe.skipIf(!hasZstd)('a refused bundle', () => {
  const refusals = async (file, commands) => {
    const folder = tempDir();
    const results = await Promise.all(
      commands.map((command) => onus(command === 'replay' ? repo.dir : folder, ['bundle', command, file])),
    );
    expect(results.map(({ exitCode, stdout }) => [exitCode, stdout])).toEqual(commands.map(() => [1, '']));
    expect(readdirSync(folder)).toEqual([]);
    return [...new Set(results.map(({ stderr }) => stderr))];
  };

  test('gets the same words from verify, view, replay and merge', async () => {
    const damaged = repack(
      whole,
      (dir) => {
        writeFileSync(join(dir, 'README.md'), 'edited');
        rmSync(join(dir, 'kept-tests/base/test/cart.test.js'));
        writeFileSync(join(dir, 'added'), '');
        writeFileSync(join(dir, '../outside'), '');
        symlinkSync('added', join(dir, 'link'));
      },
      'tar -cf ../t.tar . && tar -Prf ../t.tar report.json ../outside && cat ../t.tar',
    );
    const cut = join(out, 'cut.tar.zst');
    writeFileSync(cut, readFileSync(whole).subarray(0, -1));
    const commands = ['verify', 'view', 'replay', 'merge'];
    expect(await refusals(damaged, commands)).toEqual([expect.stringContaining('is refused, with 6 failures:')]);
    expect(await refusals(cut, commands)).toEqual([expect.stringContaining('\narchive truncated')]);
  });

  test('with events of the wrong shape gets a reason, not a crash', async () => {
    const forged = (change) => repack(whole, (dir) => rewrite(dir, 'verdicts.ndjson', change));
    const namesARef = forged((text) => text.replace(repo.base, 'HEAD'));
    expect(await refusals(namesARef, ['view', 'replay', 'merge'])).toEqual([
      expect.stringContaining('file invalid: verdicts.ndjson line 1 at baseTip'),
    ]);
    const noLanes = forged((text) => text.replaceAll('"lanes":', '"roads":'));
    expect(await refusals(noLanes, ['merge'])).toEqual([expect.stringContaining('does not describe a run')]);
  });
});

describe('bundle view', () => {
  test('writes the page beside the caller, and never over the bundle', async () => {
    const folder = tempDir();
    expect((await onus(folder, ['bundle', 'view', whole])).stdout).toBe('whole.html\n');
    expect(readFileSync(join(folder, 'whole.html'), 'utf8')).toContain('<h1>Fail: 1 test newly fails, 1 old test');
    expect((await onus(folder, ['bundle', 'view', whole, '-o', whole])).exitCode).toBe(1);
    expect((await openBundle(whole)).report).toEqual(report);
  });
});
