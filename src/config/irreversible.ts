import { unique } from '../core/lists.ts';
import { folderOf, inFolder, isInside, nameOf, selfAndParents } from '../core/paths.ts';
import { stringTable, table } from '../formats/loose.ts';
import { isSideFolder, readJson, readToml, readYaml, resolvePath } from '../formats/manifests.ts';
import { parseSteps } from '../formats/shell-steps.ts';
import { diffTrees } from '../git/diff.ts';
import type { Tree } from '../git/tree.ts';
import { localDependencies } from '../languages/javascript/install/install-files.ts';
import { installScripts } from '../languages/javascript/install/lifecycle.ts';
import { centralPackages, dependenciesOf, workspaceOf } from '../languages/javascript/project/workspace.ts';

const RUNNER_PACKAGE =
  /^(?!.*(eslint|@types)).*(?<![a-z])(vitest|jest|mocha|chai|expect|pytest|pluggy|testify)(?![a-z])/;
const NOT_A_RELEASE = /^(file:|link:|portal:|patch:|workspace:|npm:|git|https?:|\.{0,2}\/|[\w-]+\/[\w.-]+(#|$))/;
const INSTALL_HOOK = /(^|\/)(\.?pnpmfile\.[cm]?js$|\.yarn\/plugins\/)/;
const ONLY_GIT_HOOKS = /^(npx )?(husky|lefthook|simple-git-hooks)( install)?( \|\| true)?$/;

export interface IrreversibleEdit {
  path: string;
  reason: string;
}

type Settings = (tree: Tree, path: string) => Promise<Record<string, string>>;

/** Edits that act during the install, so that a run with the base's harness still has them. */
export async function irreversibleEdits(base: Tree, head: Tree): Promise<IrreversibleEdit[]> {
  const edits: IrreversibleEdit[] = [];
  for (const { path, kind } of diffTrees(base, head)) {
    const reasons = kind === 'deleted' ? [] : await reasonsFor(base, head, path);
    if (reasons.length > 0 && (await isInstalled(head, path)))
      edits.push(...reasons.map((reason) => ({ path, reason })));
  }
  return edits;
}

async function reasonsFor(base: Tree, head: Tree, path: string): Promise<string[]> {
  const name = nameOf(path);
  if (INSTALL_HOOK.test(path)) return ['an install hook changed'];
  if (/\.(patch|diff)$/.test(name)) return RUNNER_PACKAGE.test(name) ? ['a patch to the test runner changed'] : [];
  if (/\.([cm]?[jt]s|sh)$/.test(name))
    return (await runsOnInstall(head, path)) ? ['an install script runs this file'] : [];
  const changed = async (read: Settings): Promise<string[]> => {
    const [before, after] = await Promise.all([read(base, path), read(head, path)]);
    return unique([...Object.keys(before), ...Object.keys(after)]).filter((key) => after[key] !== before[key]);
  };
  return [
    ...(name === 'package.json' ? await changed(scriptsWithEffect) : []).map(
      (script) => `the ${script} script changed`,
    ),
    ...(await changed(runnerReplacements)).map((runner) => `the patch or replacement for ${runner} changed`),
  ];
}

/** An example's or a fixture's manifest takes part in no install, unless the project depends on it. */
async function isInstalled(tree: Tree, path: string): Promise<boolean> {
  const folder = folderOf(path);
  if (!/^(package\.json|pyproject\.toml|go\.mod)$/.test(nameOf(path)) || !isSideFolder(folder, '')) return true;
  const workspace = await workspaceOf(tree, '');
  const { linked, copied } = await localDependencies(tree, workspace, true);
  const used = [...centralPackages(workspace, ''), ...linked];
  return used.some((one) => one.folder === folder) || copied.some((copy) => isInside(folder, copy));
}

async function scriptsWithEffect(tree: Tree, path: string): Promise<Record<string, string>> {
  const scripts = Object.entries(installScripts((await readJson(tree, path)) ?? {}));
  return Object.fromEntries(scripts.filter(([, script]) => !ONLY_GIT_HOOKS.test(script)));
}

/** What `prepare` runs is the project's build, which goes with the code. */
async function runsOnInstall(tree: Tree, path: string): Promise<boolean> {
  for (const folder of selfAndParents(folderOf(path)).filter((parent) => !isSideFolder(parent, ''))) {
    const scripts = Object.entries(await scriptsWithEffect(tree, inFolder(folder, 'package.json')));
    const steps = scripts.flatMap(([name, script]) => (name.endsWith('install') ? parseSteps(script) : []));
    if (steps.some(({ words }) => words.slice(0, 2).some((word) => resolvePath(folder, word) === path))) return true;
  }
  return false;
}

async function runnerReplacements(tree: Tree, path: string): Promise<Record<string, string>> {
  const sources = Object.entries(await packageSources(tree, path));
  return Object.fromEntries(sources.filter(([name]) => RUNNER_PACKAGE.test(name)));
}

/** The packages that a manifest takes from anywhere but a release of that name. */
async function packageSources(tree: Tree, path: string): Promise<Record<string, string>> {
  const name = nameOf(path);
  if (name === 'go.mod' || name === 'go.work') {
    const replaced = ((await tree.readText(path)) ?? '').matchAll(/^(?:replace)?[ \t]*(\S+)[^\n]*=>[ \t]*(\S+)/gm);
    return Object.fromEntries([...replaced].map(([, module, source]) => [module, source]));
  }
  if (name === 'pyproject.toml') {
    const sources = Object.entries(table(await readToml(tree, path), 'tool', 'uv', 'sources'));
    return Object.fromEntries(sources.map(([dependency, source]) => [dependency, JSON.stringify(source)]));
  }
  const read = name === 'package.json' ? readJson : name === 'pnpm-workspace.yaml' ? readYaml : undefined;
  const manifest = (await read?.(tree, path)) ?? {};
  const { overrides, resolutions, patchedDependencies } = { ...manifest, ...table(manifest.pnpm) };
  const ranges = Object.entries({
    ...dependenciesOf(manifest),
    ...stringTable(overrides),
    ...stringTable(resolutions),
  });
  return {
    ...Object.fromEntries(ranges.filter(([, range]) => NOT_A_RELEASE.test(range))),
    ...stringTable(patchedDependencies),
  };
}
