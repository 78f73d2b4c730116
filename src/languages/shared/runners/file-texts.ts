import type { Tree } from '../../../git/tree.ts';

export async function filterByText(
  tree: Tree,
  paths: readonly string[],
  keep: (text: string) => boolean,
): Promise<string[]> {
  const texts = await Promise.all(paths.map((path) => tree.readText(path)));
  return paths.filter((_, index) => keep(texts[index] ?? ''));
}
