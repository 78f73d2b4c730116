import { posix } from 'node:path';
import { groupBy, unique } from '../../../core/lists.ts';
import { folderOf, selfAndParents } from '../../../core/paths.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import type { Resolver } from '../../../model/facts.ts';
import { upstreamFinder } from '../project/modules.ts';
import { isProductSource, JVM_SOURCE, testSourcesIn } from '../project/test-sources.ts';

/**
 * Reflection, service loaders and injection reach classes that no import names, so a source depends on its whole module
 * and on the modules upstream of it. Tests also depend on all test helpers there, and on the other tests that they name.
 * A group's first file stands for the group and depends on the rest, which keeps the links as few as the files.
 */
export async function javaResolver({ tree }: FileIndex, modules: readonly LocalPackage[]): Promise<Resolver> {
  const folders = new Set(modules.map(({ folder }) => folder));
  const moduleOf = (path: string): string => selfAndParents(folderOf(path)).find((folder) => folders.has(folder)) ?? '';
  const upstreamOf = upstreamFinder(modules);
  const visibleFrom = (path: string): Set<string> => upstreamOf(moduleOf(path));

  const sources = tree.paths().filter((path) => JVM_SOURCE.test(path));
  const tests = await testSourcesIn(tree, sources);
  const isProduct = (path: string): boolean => !tests.has(path) && isProductSource(path);
  const products = groupBy(sources.filter(isProduct), moduleOf);
  const helpers = groupBy(
    sources.filter((path) => !tests.has(path) && !isProduct(path)),
    moduleOf,
  );
  const testsByName = groupBy(tests.keys(), (path) => posix.parse(path).name);
  const reads = sources
    .filter((path) => !isProduct(path))
    .map(async (path) => {
      const names = unique((await tree.readText(path))?.match(/[\p{Lu}][\p{L}\p{N}_]*/gu) ?? []);
      return [path, names.flatMap((name) => testsByName.get(name) ?? [])] as const;
    });
  const testsNamed = new Map(await Promise.all(reads));
  const through = (groups: Map<string, string[]>, importer: string): string[] =>
    [...visibleFrom(importer)].flatMap((folder) => {
      const group = groups.get(folder) ?? [];
      return group[0] === importer ? group : group.slice(0, 1);
    });

  return (_, importer) => {
    const named = testsNamed.get(importer)?.filter((test) => visibleFrom(importer).has(moduleOf(test)));
    const files = [...through(products, importer), ...(named ? [...through(helpers, importer), ...named] : [])];
    return { files: files.filter((file) => file !== importer) };
  };
}
