import { gunzipSync, gzipSync } from 'node:zlib';
import type { EvidenceStore } from '../evidence/store.ts';
import type { Run } from '../model/events.ts';
import type { Manifest } from '../model/manifest.ts';

/** What one recording command showed, with its evidence. */
interface PackedResults {
  /** One for each of its files that passed. */
  runs: Run[];
  manifest: Manifest;
  /** In base64. */
  artifacts: string[];
}

/** `runs` share the manifest `id`. */
export async function packResults(id: string, runs: Run[], store: EvidenceStore): Promise<Buffer> {
  const { manifest } = await store.readRun(id);
  const contents = await Promise.all(manifest.artifacts.map(({ sha256 }) => store.readObject(sha256)));
  const packed: PackedResults = { runs, manifest, artifacts: contents.map((bytes) => bytes.toString('base64')) };
  return gzipSync(JSON.stringify(packed));
}

/** The results of `files` as one reused run, whose evidence is put into `store`. */
export async function unpackResults(bytes: Buffer, files: readonly string[], store: EvidenceStore): Promise<Run[]> {
  const { runs: all, manifest, artifacts }: PackedResults = JSON.parse(gunzipSync(bytes).toString());
  const runs = all.filter((run) => run.files.every((file) => files.includes(file)));
  const [first] = runs;
  if (!first) return [];
  for (const content of artifacts) await store.putObject(Buffer.from(content, 'base64'));
  const results = runs.map(({ result }) => result);
  return [
    {
      ...first,
      files: runs.flatMap((run) => run.files),
      manifest: await store.putRun(manifest),
      reused: true,
      result: {
        cases: results.flatMap(({ cases }) => cases),
        files: results.flatMap((result) => result.files),
        unseen: results.flatMap(({ unseen = [] }) => unseen),
        leftBehind: results.flatMap(({ leftBehind = [] }) => leftBehind),
        errors: [],
      },
    },
  ];
}
