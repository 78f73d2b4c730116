import { folderOf, inFolder, isInside, nameOf, resolvePath, selfAndParents } from '../../../core/paths.ts';
import { changedKeys, stringTable, table } from '../../../formats/loose.ts';
import { isSideFolder, readJson, readYaml } from '../../../formats/manifests.ts';
import { parseSteps } from '../../../formats/shell-steps.ts';
import type { Tree } from '../../../git/tree.ts';
import { centralPackages, dependenciesOf, workspaceOf } from '../project/workspace.ts';
import { localDependencies } from './install-files.ts';
import { installScripts } from './lifecycle.ts';

const NOT_A_RELEASE = /^(file:|link:|portal:|patch:|workspace:|npm:|git|https?:|\.{0,2}\/|[\w-]+\/[\w.-]+(#|$))/;
const INSTALL_HOOK = /(^|\/)(\.?pnpmfile\.[cm]?js$|\.yarn\/plugins\/)/;
const ONLY_GIT_HOOKS = /^(npx )?(husky|lefthook|simple-git-hooks)( install)?( \|\| true)?$/;

export async function effectsOfEdit(base: Tree, head: Tree, path: string): Promise<string[]> {
  if (INSTALL_HOOK.test(path)) return ['an install hook changed'];
  if (/\.([cm]?[jt]s|sh)$/.test(path))
    return (await runsOnInstall(head, path)) ? ['an install script runs this file'] : [];
  if (nameOf(path) !== 'package.json') return [];
  const changed = changedKeys(await scriptsWithEffect(base, path), await scriptsWithEffect(head, path));
  return changed.map((script) => `the ${script} script changed`);
}

export async function installsFolder(tree: Tree, folder: string): Promise<boolean> {
  const workspace = await workspaceOf(tree, '');
  const { linked, copied } = await localDependencies(tree, workspace, true);
  const used = [...centralPackages(workspace, ''), ...linked];
  return used.some((one) => one.folder === folder) || copied.some((copy) => isInside(folder, copy));
}

async function scriptsWithEffect(tree: Tree, path: string): Promise<Record<string, string>> {
  const scripts = Object.entries(installScripts((await readJson(tree, path)) ?? {}));
  return Object.fromEntries(scripts.filter(([, script]) => !ONLY_GIT_HOOKS.test(script)));
}

/** `prepare` does not count, because it runs the project's build, which belongs to the code. */
async function runsOnInstall(tree: Tree, path: string): Promise<boolean> {
  for (const folder of selfAndParents(folderOf(path)).filter((parent) => !isSideFolder(parent, ''))) {
    const scripts = Object.entries(await scriptsWithEffect(tree, inFolder(folder, 'package.json')));
    const steps = scripts.flatMap(([name, script]) => (name.endsWith('install') ? parseSteps(script) : []));
    if (steps.some(({ words }) => words.slice(0, 2).some((word) => resolvePath(folder, word) === path))) return true;
  }
  return false;
}

export async function packageSources(tree: Tree, path: string): Promise<Record<string, string>> {
  const name = nameOf(path);
  const read = name === 'package.json' ? readJson : name === 'pnpm-workspace.yaml' ? readYaml : undefined;
  const manifest = (await read?.(tree, path)) ?? {};
  const { overrides, resolutions, patchedDependencies } = { ...manifest, ...table(manifest.pnpm) };
  const ranges = { ...dependenciesOf(manifest), ...stringTable(overrides), ...stringTable(resolutions) };
  const replaced = Object.entries(ranges).filter(([, range]) => NOT_A_RELEASE.test(range));
  return { ...Object.fromEntries(replaced), ...stringTable(patchedDependencies) };
}
