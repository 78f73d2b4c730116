import { closureOf } from '../../../core/collections.ts';
import type { Tree } from '../../../git/tree.ts';
import { manifestIn } from '../project/packages.ts';
import { cratesOf } from '../source/crates.ts';

/** Whether a file belongs to a build script, a macro crate or a library that one of those uses. */
export async function runsWhileCompiling(path: string, tree: Tree): Promise<boolean> {
  const crates = await cratesOf(tree);
  const needs = new Map(crates.map(({ package: owner }) => [owner.folder, owner.needs]));
  const starts = [...needs.values()].flatMap(({ build }) => build);
  for (const folder of needs.keys()) {
    const { lib } = await manifestIn(tree, folder);
    if (/"proc[-_]macro"(?!:false)/.test(JSON.stringify(lib ?? {}))) starts.push(folder);
  }
  const folders = closureOf(starts, (folder) => needs.get(folder)?.normal ?? []);
  return crates.some(
    ({ kind, package: owner, files }) =>
      (kind === 'build' || (kind === 'lib' && folders.has(owner.folder))) && files.some((file) => file.path === path),
  );
}
