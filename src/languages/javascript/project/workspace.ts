import { inFolder, isInside, relativePath, selfAndParents } from '../../../core/paths.ts';
import { globMatcher } from '../../../formats/globs.ts';
import { strings, stringTable, type Table, table, text } from '../../../formats/loose.ts';
import { foldersWith, isSideFolder, readJson, readYaml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';

export interface Package {
  folder: string;
  name: string | undefined;
  manifest: Table;
  scripts: Record<string, string>;
}

/** What one install covers. */
export interface Workspace {
  root: Package;
  members: Package[];
  /** pnpm-workspace.yaml. */
  settings: Table;
}

export async function readPackage(tree: Tree, folder: string): Promise<Package> {
  const manifest = (await readJson(tree, inFolder(folder, 'package.json'))) ?? {};
  return { folder, name: text(manifest.name), manifest, scripts: stringTable(manifest.scripts) };
}

export function dependenciesOf(manifest: Table): Record<string, string> {
  const kinds = ['peerDependencies', 'optionalDependencies', 'dependencies', 'devDependencies'];
  return Object.assign({}, ...kinds.map((kind) => stringTable(manifest[kind])));
}

/** The workspace that the package in `folder` is installed with, which may be that package alone. */
export async function workspaceOf(tree: Tree, folder: string): Promise<Workspace> {
  for (const parent of selfAndParents(folder).toReversed()) {
    const workspace = await readWorkspace(tree, parent);
    if (parent === folder || workspace.members.some((member) => member.folder === folder)) return workspace;
  }
  return readWorkspace(tree, folder);
}

async function readWorkspace(tree: Tree, folder: string): Promise<Workspace> {
  const root = await readPackage(tree, folder);
  const settings = (await readYaml(tree, inFolder(folder, 'pnpm-workspace.yaml'))) ?? {};
  const { workspaces } = root.manifest;
  const patterns = strings(settings.packages ?? table(workspaces).packages ?? workspaces)
    .map((pattern) => pattern.replace(/^(!?)\.\//, '$1').replace(/\/$/, ''))
    .filter((pattern) => pattern !== '' && pattern !== '!');
  if (patterns.length === 0) return { root, members: [], settings };
  const isMember = globMatcher(
    patterns.filter((pattern) => !pattern.startsWith('!')),
    { ignore: ['**/node_modules/**', ...patterns.flatMap((pattern) => /^!(.*)/.exec(pattern)?.[1] ?? [])] },
  );
  const folders = foldersWith(tree, /^package\.json$/).filter(
    (candidate) => candidate !== folder && isInside(candidate, folder) && isMember(relativePath(folder, candidate)),
  );
  return { root, members: await Promise.all(folders.map((member) => readPackage(tree, member))), settings };
}

export function packagesOf({ root, members }: Workspace): Package[] {
  return [root, ...members];
}

/** `packages` and all that they need from the workspace, each after its dependencies. */
export function inBuildOrder(workspace: Workspace, packages: Package[]): Package[] {
  const byName = new Map(packagesOf(workspace).map((one) => [one.name, one]));
  const seen = new Set<Package>();
  const visit = (one: Package | undefined): Package[] => {
    if (!one || seen.has(one)) return [];
    seen.add(one);
    return [...Object.keys(dependenciesOf(one.manifest)).flatMap((name) => visit(byName.get(name))), one];
  };
  return packages.flatMap(visit);
}

/** In build order, all but the untested websites and examples that nothing else needs. The package in `folder` always counts. */
export function centralPackages(workspace: Workspace, folder: string): Package[] {
  const { root, members } = workspace;
  const central = members.filter(
    (member) => member.folder === folder || member.scripts.test || !isSideFolder(member.folder, root.folder),
  );
  return inBuildOrder(workspace, [...central, root]);
}
