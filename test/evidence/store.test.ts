import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { sha256 } from '../../src/core/hash.ts';
import { exec } from '../../src/core/process.ts';
import { readRunFile } from '../../src/evidence/run-file.ts';
import { EvidenceStore } from '../../src/evidence/store.ts';
import { PROJECT_ROOT } from '../support/cli.ts';
import { tempDir } from '../support/repo.ts';

const manifest = {
  ...{ schema: 1, commit: 'c', treeId: 't', command: 'true', exitCode: 0, startedAt: 1, finishedAt: 2, artifacts: [] },
  environment: { name: 'e', image: 'i', imageId: 'id', isolated: true, hosts: [], secrets: [] },
};

test('names things by their hash, finds runs by a prefix, and refuses what was edited', async () => {
  const store = new EvidenceStore(join(tempDir(), 'store'));
  expect(await store.listRuns()).toEqual([]);
  const digest = await store.putObject(Buffer.from('log'));
  const ids = [];
  for (let startedAt = 17; startedAt > 0; startedAt--) ids.unshift(await store.putRun({ ...manifest, startedAt }));
  const [id] = ids;
  expect(digest).toBe(sha256('log'));
  expect(sha256((await store.readRun(id.slice(0, 8))).bytes)).toBe(id);
  expect((await store.listRuns()).map((run) => run.id)).toEqual(ids);
  const shared = ids.map((each) => each[0]).find((digit, index, digits) => digits.indexOf(digit) !== index);
  await expect(store.readRun(shared)).rejects.toMatchObject({ problem: 'ambiguous' });
  await expect(store.readRun('../runs/x')).rejects.toMatchObject({ problem: 'missing' });
  await expect(store.readObject(`../../runs/${id}.json`)).rejects.toMatchObject({ problem: 'missing' });

  appendFileSync(join(store.dir, 'runs', `${id}.json`), ' ');
  appendFileSync(join(store.dir, 'objects', digest.slice(0, 2), digest.slice(2)), '!');
  await expect(store.readRun(id)).rejects.toMatchObject({ problem: 'altered' });
  await expect(store.readObject(digest)).rejects.toMatchObject({ problem: 'altered' });
  const damaged = [];
  expect(await store.listRuns((error) => damaged.push(error.message))).toHaveLength(16);
  expect(damaged).toEqual([expect.stringContaining(id)]);
});

test("keeps a later release's fields, and refuses its schema", async () => {
  const store = new EvidenceStore(tempDir());
  expect((await store.readRun(await store.putRun({ ...manifest, added: 1 }))).manifest.added).toBe(1);
  await expect(store.readRun(await store.putRun({ ...manifest, schema: 2 }))).rejects.toThrow(/newer Onus/);
});

test('eight processes writing to one store lose nothing, and never see half a file', async () => {
  const dir = tempDir();
  const contents = `import { EvidenceStore } from './src/evidence/store.ts';
    const [dir, name] = process.argv.slice(2);
    const store = new EvidenceStore(dir);
    for (let index = 0; index < 25; index++) {
      const sha256 = await store.putObject(Buffer.alloc(500_000, index));
      await store.readObject(sha256);
      const artifacts = [{ kind: 'log', path: '-', sha256, size: 500_000 }];
      await store.putRun({ ...${JSON.stringify(manifest)}, command: name + index, artifacts });
    }`;
  const outfile = join(dir, 'writer.mjs');
  await build({
    stdin: { contents, resolveDir: PROJECT_ROOT },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
  const store = new EvidenceStore(join(dir, 'store'));
  const writers = await Promise.all([...'abcdefgh'].map((name) => exec(process.execPath, [outfile, store.dir, name])));
  expect(writers.map(({ exitCode, stderr }) => [exitCode, stderr])).toEqual(Array(8).fill([0, '']));
  const runs = await store.listRuns();
  expect(new Set(runs.map((run) => run.manifest.command)).size).toBe(200);
  for (const run of runs) expect((await store.readObject(run.manifest.artifacts[0].sha256)).length).toBe(500_000);
  expect(readdirSync(join(store.dir, 'tmp'))).toEqual([]);
});

test('reads run.json as shells save it, and names what is wrong with one', () => {
  const run = { commit: 'c', image: 'i', command: 'é', exitCode: 0, outputTail: '', manifest: 'a'.repeat(64) };
  const text = `\ufeff${JSON.stringify(run, null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`;
  for (const encoding of ['utf8', 'utf16le']) expect(readRunFile(Buffer.from(text, encoding), 'run.json')).toEqual(run);
  expect(() => readRunFile(Buffer.alloc(0), 'run.json')).toThrow(/run.json is not a run .*onus env run/);
  const unnamed = Buffer.from(JSON.stringify({ ...run, manifest: '../x' }));
  expect(() => readRunFile(unnamed, 'run.json')).toThrow(/manifest: expected 64 hex digits/);
});
