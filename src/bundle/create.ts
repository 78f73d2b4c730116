import { unique } from '../core/lists.ts';
import { EvidenceError, type EvidenceStore } from '../evidence/store.ts';
import type { Tree } from '../git/tree.ts';
import type { Report } from '../model/report.ts';
import type { ArchiveMember } from './archive.ts';
import { changedSources } from './changed-sources.ts';
import { artifactPath, keptTestPath, runManifestPath, sourcePath } from './layout.ts';
import type { Absence } from './manifest.ts';
import type { Outcome } from './outcome.ts';
import { type Sealed, type SealOptions, seal } from './seal.ts';

const UNREADABLE: Record<EvidenceError['problem'], string> = {
  missing: 'It was no longer in the evidence store.',
  ambiguous: 'It was no longer in the evidence store.',
  altered: 'The copy in the evidence store had been altered.',
  unreadable: 'The copy in the evidence store was in an unknown format.',
};

export function createBundle(outcome: Outcome, options: SealOptions): Promise<Sealed> {
  return seal({ ...outcome, attachments: attachmentsOf(outcome) }, options);
}

/** Tests and harness files that the change touched, and the tests behind its findings. */
export function keptTestFiles({ files, changes }: Report): string[] {
  const touched = files.filter(({ role }) => role === 'test' || role === 'harness').map(({ path }) => path);
  const behindFindings = changes
    .filter(({ subkind }) => subkind !== 'behavior-untested' && subkind !== 'behavior-unchecked')
    .flatMap(({ subkind, cases }) =>
      // The edit that comes with a weakened test is a break of the code, not of a test.
      cases.flatMap(({ file, edits = [] }) => [
        file,
        ...(subkind === 'behavior-test-weakened' ? [] : edits.map((edit) => edit.file)),
      ]),
    );
  return unique([...touched, ...behindFindings]).sort();
}

async function* attachmentsOf(outcome: Outcome): AsyncGenerator<ArchiveMember | Absence> {
  const { report, base, head, store, manifests } = outcome;
  for (const file of keptTestFiles(report)) {
    yield* fromTree(base, file, keptTestPath('base', file));
    yield* fromTree(head, file, keptTestPath('head', file));
  }
  yield* changedSources(outcome);
  for (const { file } of report.coverage.files ?? []) yield* fromTree(head, file, sourcePath(file));
  for (const id of unique(manifests).sort()) yield* runFiles(store, id);
}

async function* fromTree(tree: Tree, file: string, path: string): AsyncGenerator<ArchiveMember> {
  const bytes = await tree.read(file);
  if (bytes) yield { path, bytes };
}

async function* runFiles(store: EvidenceStore, id: string): AsyncGenerator<ArchiveMember | Absence> {
  const run = await store.readRun(id).catch(absent(runManifestPath(id)));
  yield 'reason' in run ? run : { path: runManifestPath(id), bytes: run.bytes };
  if ('reason' in run) return;
  const artifacts = new Map(run.manifest.artifacts.map((artifact) => [artifactPath(id, artifact), artifact.sha256]));
  for (const [path, digest] of artifacts)
    yield store.readObject(digest).then((bytes) => ({ path, bytes }), absent(path));
}

function absent(path: string): (error: unknown) => Absence {
  return (error) => {
    if (error instanceof EvidenceError) return { path, reason: UNREADABLE[error.problem] };
    throw error;
  };
}
