import { groupBy, unique } from '../../../core/lists.ts';
import { inFolder } from '../../../core/paths.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { Resolver } from '../../../model/facts.ts';
import { packagesOf, settingsAbove, TOOLCHAIN_FILES } from '../project/packages.ts';
import { type Crate, cratesOf } from './crates.ts';
import { INCLUDE, includedFile } from './includes.ts';

/** A crate compiles as one: each file leads to the crate's root, and the root to each file and to the crates that it needs. */
export async function rustResolver(files: FileIndex): Promise<Resolver> {
  const crates = await cratesOf(files.tree);
  const packages = await packagesOf(files.tree);
  const byPackage = groupBy(crates, (crate) => crate.package.folder);
  const owners = groupBy(
    crates.flatMap((crate) => crate.files.map(({ path }) => ({ path, crate }))),
    ({ path }) => path,
  );
  const rootsIn = (folder: string, kinds: RegExp): string[] =>
    (byPackage.get(folder) ?? []).filter(({ kind }) => kinds.test(kind)).map(({ root }) => root);
  // Cargo refuses a whole workspace in which a manifest declares a target that is gone, even one that no test needs.
  const missing = crates.filter(({ declared, root }) => declared && files.deleted.has(root));
  // Cargo merges the features that a workspace's members ask for, so any member's manifest can change every crate.
  const settingsOf = (workspace: string): string[] => [
    ...packages.filter((one) => one.workspace === workspace).map(({ folder }) => inFolder(folder, 'Cargo.toml')),
    ...['Cargo.toml', 'Cargo.lock'].map((name) => inFolder(workspace, name)),
    ...settingsAbove(files.tree, workspace, TOOLCHAIN_FILES),
    ...missing.filter((crate) => crate.package.workspace === workspace).map(({ root }) => root),
  ];
  const neededBy = ({ kind, files: own, package: { folder, needs, workspace } }: Crate): string[] => {
    const dependencies = kind === 'build' ? needs.build : [...needs.normal, ...needs.dev];
    // Integration tests are built with the package's programs, so that they can start them.
    const siblings = kind === 'test' || kind === 'bench' ? /build|lib|bin/ : /build|lib/;
    return [
      ...own.map(({ path }) => path),
      ...settingsOf(workspace),
      ...(kind === 'build' ? [] : rootsIn(folder, siblings)),
      ...dependencies.flatMap((other) => rootsIn(other, /lib/)),
    ];
  };

  return (specifier, importer) => {
    const found = (owners.get(importer) ?? []).flatMap(({ crate }) => {
      if (specifier.startsWith(INCLUDE))
        return includedFile(specifier.slice(INCLUDE.length), importer, crate.package) ?? [];
      return crate.root === importer ? neededBy(crate) : [crate.root];
    });
    return { files: unique(found).filter((path) => path !== importer && files.tree.has(path)) };
  };
}
