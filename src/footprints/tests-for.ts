import { compareText } from '../core/lists.ts';
import type { Tree } from '../git/tree.ts';
import type { TestsFor } from '../map/export/tree-map.ts';
import { type Footprints, type Mark, ran, touched } from './footprints.ts';
import { functionsIn } from './functions.ts';

/** For a function: the tests that ran it, and those of the map's answer that have no footprint. Otherwise the map's answer. */
export async function testsThatRan(found: TestsFor, tree: Tree, footprints: readonly Footprints[]): Promise<TestsFor> {
  const testsWith = (marks: Mark[]): string[] => footprints.flatMap((each) => each.testsWith(marks));
  const wanted = found.symbol.slice(found.symbol.lastIndexOf('#') + 1);
  const marks: Mark[] = [];
  for (const match of found.matches) {
    const path = match.slice(0, Math.max(0, match.lastIndexOf('#')));
    const functions = testsWith([touched('loaded', path)]).length > 0 ? await functionsIn(tree, path) : undefined;
    const names = [...(functions?.byName.keys() ?? [])].filter((name) => `.${name}`.endsWith(`.${wanted}`));
    if (names.length === 0) return found;
    marks.push(...names.map((name) => ran(path, name)));
  }
  const runners = new Set(testsWith(marks));
  const isUnknown = (file: string): boolean => !footprints.some((each) => each.has(file));
  const mapped = found.tests.filter(({ file }) => runners.delete(file) || isUnknown(file));
  const tests = [...mapped, ...[...runners].map((file) => ({ file, depth: 0 }))];
  return { ...found, tests: tests.sort((a, b) => a.depth - b.depth || compareText(a.file, b.file)) };
}
