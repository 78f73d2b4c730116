import type { Tree } from '../../../git/tree.ts';
import { cratesOf } from '../source/crates.ts';

const NO_STD = /#!\[[^\]]*\bno_std\b/;

/** Probes link `std`, which gives a `no_std` crate methods that it otherwise lacks. */
export async function goesWithoutStd(path: string, tree: Tree): Promise<boolean> {
  for (const { root, files } of await cratesOf(tree)) {
    if (files.some((file) => file.path === path) && NO_STD.test((await tree.readText(root)) ?? '')) return true;
  }
  return false;
}
