import { closureOf } from '../../../core/collections.ts';
import { inFolder, isInside, joinPath, resolvePath, selfAndParents } from '../../../core/paths.ts';
import { globMatcher } from '../../../formats/globs.ts';
import { isTable, strings, type Table, table, text } from '../../../formats/loose.ts';
import { foldersWith, readToml } from '../../../formats/manifests.ts';
import { FileIndex } from '../../../git/file-index.ts';
import type { Tree } from '../../../git/tree.ts';
import { type CargoTarget, targetsOf } from './targets.ts';

export const MANIFEST = /^Cargo\.toml$/;

export const CONFIG_FILES = ['.cargo/config.toml', '.cargo/config'];
export const TOOLCHAIN_FILES = ['rust-toolchain', 'rust-toolchain.toml'];

export interface CargoPackage {
  folder: string;
  name: string;
  targets: CargoTarget[];
  /** The folders of the repository's packages that it depends on. */
  needs: Record<'normal' | 'dev' | 'build', string[]>;
  /** The folder of its workspace, which is its own if it is in none. */
  workspace: string;
  /** The paths of its README and licence, by the variable in which Cargo gives each to the compiler. */
  documents: Map<string, string | undefined>;
}

const cache = new WeakMap<Tree, Promise<CargoPackage[]>>();

export function packagesOf(tree: Tree): Promise<CargoPackage[]> {
  if (!cache.has(tree)) cache.set(tree, readPackages(tree));
  return cache.get(tree) as Promise<CargoPackage[]>;
}

export async function manifestIn(tree: Tree, folder: string): Promise<Table> {
  return (await readToml(tree, inFolder(folder, 'Cargo.toml'))) ?? {};
}

/** The files with these names in `folder` and above it, nearest first, which is where Cargo and rustup look for settings. */
export function settingsAbove(tree: Tree, folder: string, names: readonly string[]): string[] {
  const paths = selfAndParents(folder).flatMap((parent) => names.map((name) => inFolder(parent, name)));
  return paths.filter((path) => tree.has(path));
}

/** The folder of the manifest that Cargo finds when it is started in `cwd`. */
export function manifestFolderOf(tree: Tree, cwd: string): string | undefined {
  return selfAndParents(cwd).find((folder) => tree.has(inFolder(folder, 'Cargo.toml')));
}

/** The folder of the workspace that Cargo works on when it is started in `cwd`. */
export async function workspaceOf(tree: Tree, cwd: string): Promise<string> {
  const folder = manifestFolderOf(tree, cwd) ?? cwd;
  return (await packagesOf(tree)).find((one) => one.folder === folder)?.workspace ?? folder;
}

/** Matches the folders that a workspace's list of members names. */
export function memberMatcher(workspace: string, patterns: unknown): (folder: string) => boolean {
  const paths = strings(patterns).map((pattern) => joinPath(workspace, pattern));
  const matches = globMatcher(paths.filter(Boolean), { dot: true });
  return (folder) => paths.includes(folder) || (folder !== '' && matches(folder));
}

/** The folders of the repository's packages that these may be built with, their own included. */
export function withDependencies(packages: readonly CargoPackage[], folders: Iterable<string>): Set<string> {
  const byFolder = new Map(packages.map((one) => [one.folder, one]));
  return closureOf(folders, (folder) => Object.values(byFolder.get(folder)?.needs ?? {}).flat());
}

/** Each dependency of one kind, for any platform, by the name that the manifest gives it. */
export function dependenciesIn(manifest: Table, kind: keyof CargoPackage['needs']): [string, unknown][] {
  const keys = kind === 'normal' ? ['dependencies'] : [`${kind}-dependencies`, `${kind}_dependencies`];
  const sections = [manifest, ...Object.values(table(manifest.target))];
  return sections.flatMap((section) => keys.flatMap((key) => Object.entries(table(section, key))));
}

/** What `[patch]` and `[replace]` put in the place of published packages. */
export function patchesIn(manifest: Table): [string, unknown][] {
  return [...Object.values(table(manifest.patch)), manifest.replace].flatMap((one) => Object.entries(table(one)));
}

async function readPackages(tree: Tree): Promise<CargoPackage[]> {
  const files = new FileIndex(tree);
  const folders = foldersWith(tree, MANIFEST);
  const manifests = new Map(
    await Promise.all(folders.map(async (folder) => [folder, await manifestIn(tree, folder)] as const)),
  );
  const packages = [...manifests].flatMap(([folder, manifest]): CargoPackage[] => {
    const name = text(table(manifest.package).name);
    if (name === undefined) return [];
    const workspace = rootAbove(folder, manifests);
    const root = manifests.get(workspace) ?? {};
    const pathOf = (from: string, settings: unknown): string[] => {
      const path = text(table(settings).path);
      const found = path === undefined ? undefined : resolvePath(from, path);
      return found === undefined ? [] : [found];
    };
    // A published dependency may itself use a patched package, so every member may need every patch.
    const patched = patchesIn(root).flatMap(([, settings]) => pathOf(workspace, settings));
    const local = (kind: keyof CargoPackage['needs']): string[] => {
      const declared = dependenciesIn(manifest, kind).map(([key, settings]) =>
        table(settings).workspace === true
          ? pathOf(workspace, table(root, 'workspace', 'dependencies')[key])
          : pathOf(folder, settings),
      );
      return [...declared.flat(), ...(declared.some((paths) => paths.length === 0) ? patched : [])];
    };
    const needs = { normal: local('normal'), dev: local('dev'), build: local('build') };
    const documentAt = (key: string, ...usualNames: string[]): string | undefined => {
      const own = table(manifest.package)[key];
      const [from, named] = table(own).workspace
        ? [workspace, table(root, 'workspace', 'package')[key]]
        : [folder, own];
      const paths = (typeof named === 'string' ? [named] : usualNames).flatMap((one) => resolvePath(from, one) ?? []);
      return paths.find((path) => tree.has(path));
    };
    const documents = new Map([
      ['CARGO_PKG_README', documentAt('readme', 'README.md', 'README.txt', 'README')],
      ['CARGO_PKG_LICENSE_FILE', documentAt('license-file')],
    ]);
    const targets = targetsOf(files, folder, manifest);
    return [{ folder, name, targets, needs, workspace, documents }];
  });
  const listed = packages.filter(
    ({ folder, workspace }) =>
      folder === workspace || memberMatcher(workspace, table(manifests.get(workspace), 'workspace').members)(folder),
  );
  return packages.map((one) => {
    const starts = listed.filter(({ workspace }) => workspace === one.workspace).map(({ folder }) => folder);
    const isMember = starts.includes(one.folder) || withDependencies(packages, starts).has(one.folder);
    return isMember ? one : { ...one, workspace: one.folder };
  });
}

/** The nearest workspace that does not exclude the package. */
function rootAbove(folder: string, manifests: ReadonlyMap<string, Table>): string {
  const named = text(table(manifests.get(folder), 'package').workspace);
  if (named !== undefined) return resolvePath(folder, named) ?? folder;
  const holds = (parent: string): boolean => {
    const settings = manifests.get(parent)?.workspace;
    const isUnder = (paths: unknown): boolean => strings(paths).some((one) => isInside(folder, joinPath(parent, one)));
    return isTable(settings) && (!isUnder(settings.exclude) || isUnder(settings.members));
  };
  return selfAndParents(folder).find(holds) ?? folder;
}
