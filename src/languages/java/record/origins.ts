import { groupBy } from '../../../core/lists.ts';
import { isInside, nameOf } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { Touches } from '../../../model/footprint.ts';

/** A file in a module's compiled output or its jar: the module, and the file's name on the class path. */
const BUILT =
  /^(?:(.*?)\/)?(?:target\/(?:test-)?classes|build\/(?:resources|classes\/[^/]+)\/[^/]+|(?:target|build\/libs)\/[^/]+\.jar!)\/(.+)$/;
const SOURCE = /\.(?:java|kt|groovy|scala)$/;
const EXTENSIONS = ['java', 'kt', 'groovy', 'scala'];

/**
 * Tests see the build's copies of the repository's files. A copy stands for every file whose path ends in its name. One
 * that has no such file stays as it is, and so is known to be generated.
 */
export function traceToOrigins({ loaded, read, sought, listed }: Touches, tree: Tree): Touches {
  const byName = groupBy(tree.paths(), nameOf);
  const endingIn = (name: string): string[] =>
    byName.get(nameOf(name))?.filter((path) => `/${path}`.endsWith(`/${name}`)) ?? [];
  const originsOf = (path: string): string[] => {
    const archive = path.replace(/!\/.*/s, '');
    if (tree.has(archive)) return [archive];
    const name = BUILT.exec(path)?.[2];
    if (name === undefined) return [];
    const outermost = name.replace(/(?:\$[^/]*)?\.class$/, '');
    return outermost === name ? endingIn(name) : EXTENSIONS.flatMap((each) => endingIn(`${outermost}.${each}`));
  };
  const traced = (path: string): string[] => {
    const origins = originsOf(path);
    return origins.length > 0 ? origins : [path];
  };
  // A generated class may come from any other file of its module, such as a grammar or a schema.
  const generating = new Set(
    loaded.filter((path) => originsOf(path).length === 0).map((path) => BUILT.exec(path)?.[1] ?? ''),
  );
  const inputs = [...generating].flatMap((module) =>
    tree.paths().filter((path) => isInside(path, module) && !SOURCE.test(path)),
  );
  // Probes show which sources ran, so loading a class counts for nothing more.
  return { loaded: [], read: read.flatMap(traced), sought: [...sought.flatMap(traced), ...inputs], listed };
}
