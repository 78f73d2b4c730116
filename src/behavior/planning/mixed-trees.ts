import { manifestsWithHarness } from '../../config/harness.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../../git/tree.ts';
import { runnerFor } from '../../languages/runners.ts';
import type { ProjectLayout } from '../../map/selection/project-layout.ts';
import type { Overlay } from '../../model/manifest.ts';
import type { ChangedFile } from '../../model/selection.ts';

export interface MixedTree {
  tree: Tree;
  overlay: Overlay;
  /** The sources whose own tests were replaced, and serve no other file's. */
  selfContained: ReadonlySet<string>;
}

interface MixedSource {
  path: string;
  entry: TreeEntry;
  isSelfContained: boolean;
}

type Layout = Pick<ProjectLayout, 'targetsFor'>;

function judgesCode({ role }: ChangedFile): boolean {
  return role === 'test' || role === 'harness';
}

/** One side's code and dependencies with the other side's tests and harness. Harness files that only the code side has are removed. */
export async function mixTrees(
  code: Tree,
  harness: Tree,
  changes: readonly ChangedFile[],
  layout: Layout,
): Promise<MixedTree> {
  const files = changes.filter(judgesCode).map(({ path }) => [path, harness.entries.get(path)] as const);
  const sources = changes.filter(({ role, kind }) => role === 'code' && kind === 'modified');
  const withTestsInside = (await Promise.all(sources.map(({ path }) => mixSource(path, code, harness, layout)))).flat();
  // Whole files come last, so a manifest that is itself a harness file is replaced and not merged.
  const replaced = new Map<string, TreeEntry | undefined>([
    ...(await manifestsWithHarness(code, harness)),
    ...withTestsInside.map(({ path, entry }) => [path, entry] as const),
    ...files,
  ]);
  return {
    tree: code.with(replaced),
    overlay: { fromCommit: harness.origin?.commit ?? '', paths: [...replaced.keys()].sort() },
    selfContained: new Set(withTestsInside.filter((one) => one.isSelfContained).map(({ path }) => path)),
  };
}

async function mixSource(path: string, code: Tree, harness: Tree, layout: Layout): Promise<MixedSource[]> {
  const runner = layout
    .targetsFor(path)
    .map(({ invocation }) => runnerFor(invocation.runner))
    .find(({ withTestsOf }) => withTestsOf);
  if (!runner) return [];
  const [own = '', other = ''] = await Promise.all([code.readText(path), harness.readText(path)]);
  const mixed = await runner.withTestsOf?.(path, own, other);
  if (mixed === undefined) return [];
  const entry = inlineEntry(mixed, code.entries.get(path)?.mode);
  return [{ path, entry, isSelfContained: runner.keepsTestsApart?.(own, other) ?? false }];
}
