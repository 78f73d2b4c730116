import { unique } from '../../../core/lists.ts';
import { inFolder, isInside, relativePath, resolvePath } from '../../../core/paths.ts';
import { isTable, leaves, pick, type Table, table } from '../../../formats/loose.ts';
import { pathsIn, readJson } from '../../../formats/manifests.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../../../git/tree.ts';
import { entriesAt, type InstallPlan } from '../../../model/detection.ts';
import { dependenciesOf, type Package, packagesOf, readPackage, type Workspace } from '../project/workspace.ts';
import type { Installer } from './installers.ts';
import { binsOf } from './lifecycle.ts';

const INSTALL_FIELDS = [
  ...['name', 'private', 'bin', 'os', 'cpu', 'libc', 'workspaces', 'packageManager', 'installConfig', 'config'],
  ...['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies', 'acceptDependencies'],
  ...['peerDependenciesMeta', 'dependenciesMeta', 'bundleDependencies', 'bundledDependencies', 'catalog', 'catalogs'],
  ...['overrides', 'resolutions', 'pnpm', 'patchedDependencies', 'trustedDependencies', 'allowScripts'],
];
const SETTINGS =
  /^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pnpm-workspace\.yaml|\.?pnpmfile\.[cm]?js|\.yarn\/(releases|plugins|patches)\/.*|(.*\/)?patches\/.*\.(patch|diff))$/;
/** Stands for a version that nothing in the install depends on, so that a release does not change the warm key. */
const ANY_VERSION = '0.0.0';
const ANY_RANGE = /^(\*|workspace:[*^~]|(file|link|portal):.*)$/;

export interface InstallInputs {
  files: InstallPlan['files'];
  /** Packages outside the workspace that the install links to. */
  linked: Package[];
  /** The dependencies that have install scripts, where the lockfile tells. */
  scripted: string[];
  /** Changes with the code that dependencies run when they are installed. */
  dependencyScripts: string[];
}

/** Only what decides the install, so that its result holds none of the commit's code. */
export async function installInputs(tree: Tree, workspace: Workspace, installer: Installer): Promise<InstallInputs> {
  const { root, members, settings } = workspace;
  const npmrc = (await tree.readText(inFolder(root.folder, '.npmrc'))) ?? '';
  const linksFolders = installer.name === 'npm' && !/^install-links\s*=\s*true/m.test(npmrc);
  const { linked, copied } = await localDependencies(tree, workspace, linksFolders);
  const packages = [...packagesOf(workspace), ...linked];
  const lock = installer.name === 'npm' ? await readJson(tree, installer.lockfile ?? '') : undefined;
  const locked = Object.entries(table(lock?.packages));
  const copiedPaths = copied.flatMap((path) => pathsIn(tree, path));
  const copies = entriesAt(tree, copiedPaths);
  const withScripts = locked.filter(([path, entry]) => path.includes('node_modules/') && table(entry).hasInstallScript);
  const mayRun = lock?.packages || blocksScripts(installer) ? withScripts : allDependencies(tree, workspace, installer);
  const scripted = unique(withScripts.map(([path]) => path.replace(/.*node_modules\//, '')));
  const dependencyScripts = [JSON.stringify(mayRun), ...[...copies.values()].map((entry) => entry.oid)];
  const found = { linked, scripted, dependencyScripts };
  // Injected workspace packages are copied at install time.
  const injects = /inject(ed"|WorkspacePackages"|-workspace-packages)\s*[:=]\s*true/.test(
    JSON.stringify([settings, packages.map(({ manifest }) => manifest.dependenciesMeta)]) + npmrc,
  );
  if (injects || copied.some((path) => isInside(root.folder, path))) return { ...found, files: 'sources' };

  // Yarn 1 and Bun match workspace versions against ranges that only their lockfiles hold.
  const knowsRanges = installer.berry || installer.name === 'pnpm' || lock?.packages !== undefined;
  const ranged = namesWithRanges([
    ...packages.map(({ manifest }) => manifest),
    ...locked.map(([, entry]) => table(entry)),
  ]);
  const unversioned = new Set(
    [root, ...(knowsRanges ? members : [])].filter((one) => members.length === 0 || !ranged.has(one.name ?? '')),
  );
  const files = entriesAt(tree, [
    installer.lockfile ?? '',
    ...pathsIn(tree, root.folder).filter((path) => SETTINGS.test(relativePath(root.folder, path))),
    ...packages.flatMap(({ folder }) =>
      ['package.json', '.npmrc', 'pnpm-lock.yaml'].map((name) => inFolder(folder, name)),
    ),
    ...(await filesNamedBySettings(tree, workspace)),
  ]);
  for (const one of packages) {
    const path = inFolder(one.folder, 'package.json');
    if (await readJson(tree, path)) files.set(path, installManifest(one.manifest, unversioned.has(one)));
  }
  if (lock && installer.lockfile) {
    const folders = [...unversioned].map(({ folder }) => relativePath(root.folder, folder));
    files.set(installer.lockfile, npmLockfile(lock, folders));
  }
  for (const bin of [...members, ...linked].flatMap(binsOf)) files.set(bin, await placeholderFor(tree, bin));
  return { ...found, files: new Map([...files, ...copies]) };
}

/** Installers that run a dependency's scripts only when the project's settings allow it by name. */
function blocksScripts({ name, version = '' }: Installer): boolean {
  return name === 'bun' || (name === 'pnpm' && Number.parseInt(version, 10) >= 10);
}

/** Where no lockfile says which dependencies have install scripts, any of them may. */
function allDependencies(tree: Tree, workspace: Workspace, { lockfile = '' }: Installer): unknown[] {
  const asked = packagesOf(workspace).map(({ manifest }) => [
    dependenciesOf(manifest),
    pick(manifest, ['overrides', 'resolutions']),
  ]);
  return [tree.entries.get(lockfile)?.oid, asked];
}

function namesWithRanges(dependants: Table[]): Set<string> {
  const dependencies = dependants.flatMap((manifest) => Object.entries(dependenciesOf(manifest)));
  return new Set(dependencies.filter(([, range]) => !ANY_RANGE.test(range)).map(([name]) => name));
}

function installManifest(manifest: Table, unversioned: boolean): TreeEntry {
  const version = unversioned ? ANY_VERSION : manifest.version;
  // pnpm links to this folder rather than to the package's own.
  const publish = pick(table(manifest.publishConfig), ['directory', 'linkDirectory']);
  const publishConfig = publish.directory === undefined ? undefined : publish;
  return inlineEntry(`${JSON.stringify({ ...pick(manifest, INSTALL_FIELDS), version, publishConfig }, null, 2)}\n`);
}

/** npm's lockfile repeats fields of the workspace's own manifests. */
function npmLockfile(lock: Table, unversioned: string[]): TreeEntry {
  const packages = { ...table(lock.packages) };
  for (const folder of unversioned) {
    const entry = packages[folder];
    if (isTable(entry)) packages[folder] = { ...pick(entry, [...INSTALL_FIELDS, 'dev']), version: ANY_VERSION };
  }
  return inlineEntry(JSON.stringify({ ...lock, version: ANY_VERSION, packages: lock.packages && packages }));
}

/** An installer links a program only if its file exists, and reads no more of it than the first line. */
async function placeholderFor(tree: Tree, bin: string): Promise<TreeEntry> {
  const interpreter = /^#!.*/.exec((await tree.readText(bin)) ?? '')?.[0] ?? '#!/usr/bin/env node';
  return inlineEntry(`${interpreter}\n`, 'executable');
}

/** A linked folder needs only its manifest. An archive, a patch, or a folder that gets copied is needed whole. */
export async function localDependencies(
  tree: Tree,
  workspace: Workspace,
  linksFolders: boolean,
): Promise<{ linked: Package[]; copied: string[] }> {
  const own = packagesOf(workspace);
  const packages = [...own];
  const copied = new Set<string>();
  for (const { folder, manifest } of packages) {
    const settings = folder === workspace.root.folder ? workspace.settings : {};
    const { overrides, resolutions, pnpm } = manifest;
    const overriding = [overrides, resolutions, table(pnpm).overrides, settings.overrides];
    for (const range of leaves([dependenciesOf(manifest), overriding, settings.catalog])) {
      const [, protocol, target] =
        /^(file:|link:|portal:|patch:[^#]*#(?:~\/)?|(?=\.\.?(?:\/|$)))([^:]*)/.exec(range) ?? [];
      const path = target === undefined ? undefined : resolvePath(folder, target);
      if (path === undefined) continue;
      const isLink = protocol === 'link:' || protocol === 'portal:' || (linksFolders && !tree.has(path));
      if (!isLink) copied.add(path);
      if (!tree.has(path) && !packages.some((one) => one.folder === path)) packages.push(await readPackage(tree, path));
    }
  }
  return { linked: packages.slice(own.length).filter(({ folder }) => !copied.has(folder)), copied: [...copied] };
}

/** Patches, plugins and Yarn releases that are kept somewhere unusual. */
async function filesNamedBySettings(tree: Tree, { root, settings }: Workspace): Promise<string[]> {
  const yarnrc = await Promise.all(
    ['.yarnrc', '.yarnrc.yml'].map((name) => tree.readText(inFolder(root.folder, name))),
  );
  const named = [
    ...leaves([settings.patchedDependencies, settings.pnpmfile]),
    ...leaves([root.manifest.patchedDependencies, table(root.manifest.pnpm).patchedDependencies]),
    ...(yarnrc.join('\n').match(/[^\s"']+\.c?js\b/g) ?? []),
  ];
  return named.flatMap((path) => resolvePath(root.folder, path) ?? []);
}
