import { isDeepStrictEqual } from 'node:util';
import { stringify as stringifyToml } from 'smol-toml';
import { folderOf } from '../core/paths.ts';
import { pick, stringTable, type Table, table } from '../formats/loose.ts';
import { diffTrees } from '../git/diff.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../git/tree.ts';
import { iniSections, isSideFolder, readIni, readJson, readToml, readYaml } from './manifests.ts';
import { lifecycleScripts } from './node/lifecycle.ts';
import { dependenciesOf } from './node/workspace.ts';

const RUNNER_KEYS = ['jest', 'mocha', 'vitest', 'babel', 'nyc', 'c8', 'ava', 'tap'];
const TEST_SCRIPT = /^(pre|post)?(test|unit|spec)s?($|[:._-])/;
const PYTEST_SECTION = /^(tool:)?pytest$/;
const RUNNER_PACKAGE = /(^|[^a-z])(vitest|jest|mocha|chai|expect|pytest|pluggy|testify)($|[^a-z])/;
const LOCAL_SOURCE = /^(file:|link:|portal:|patch:|workspace:|npm:|git|https?:|\.{0,2}\/|[\w-]+\/[\w.-]+(#|$))/;

type Merge = (code: Tree, harness: Tree, path: string) => Promise<string | undefined>;

const MERGES = new Map<string, Merge>([
  ['package.json', mergePackage],
  ['pyproject.toml', mergePyproject],
  ['setup.cfg', mergeIni],
  ['tox.ini', mergeIni],
]);

/** The code side's manifests with the harness side's test scripts and runner settings, where those differ. */
export async function manifestsWithHarness(code: Tree, harness: Tree): Promise<[string, TreeEntry][]> {
  const merged: [string, TreeEntry][] = [];
  for (const { path } of diffTrees(code, harness)) {
    const content = await MERGES.get(nameOf(path))?.(code, harness, path);
    if (content !== undefined) merged.push([path, inlineEntry(content)]);
  }
  return merged;
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** `target` with the keys that `isHarness` accepts taken from `source`. */
function withKeys(target: Table, source: Table, isHarness: (key: string) => boolean): Table {
  const kept = Object.keys(target).filter((key) => !isHarness(key));
  return { ...pick(target, kept), ...pick(source, Object.keys(source).filter(isHarness)) };
}

async function mergePackage(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  const [own, other] = await Promise.all([readJson(code, path), readJson(harness, path)]);
  if (!own || !other) return undefined;
  const scripts = withKeys(table(own.scripts), table(other.scripts), (name) => TEST_SCRIPT.test(name));
  const merged = { ...withKeys(own, other, (key) => RUNNER_KEYS.includes(key)), scripts };
  const unchanged = isDeepStrictEqual(merged, { ...own, scripts: table(own.scripts) });
  return unchanged ? undefined : `${JSON.stringify(merged, null, 2)}\n`;
}

async function mergePyproject(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  const [own = {}, other = {}] = await Promise.all([readToml(code, path), readToml(harness, path)]);
  if (isDeepStrictEqual(table(own.tool).pytest, table(other.tool).pytest)) return undefined;
  return stringifyToml({ ...own, tool: withKeys(table(own.tool), table(other.tool), (key) => key === 'pytest') });
}

async function mergeIni(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  const settings = async (tree: Tree): Promise<Table> =>
    withKeys({}, (await readIni(tree, path)) ?? {}, (name) => PYTEST_SECTION.test(name));
  if (isDeepStrictEqual(await settings(code), await settings(harness))) return undefined;
  const sections = async (tree: Tree, forPytest: boolean): Promise<string[]> =>
    iniSections((await tree.readText(path)) ?? '')
      .filter(({ name }) => PYTEST_SECTION.test(name) === forPytest)
      .map(({ body }) => body);
  return [...(await sections(code, false)), '\n', ...(await sections(harness, true))].join('');
}

export interface IrreversibleEdit {
  path: string;
  reason: string;
}

/** Edits that act during the install, so that a run with the base's harness still has them. */
export async function irreversibleEdits(base: Tree, head: Tree): Promise<IrreversibleEdit[]> {
  const edits: IrreversibleEdit[] = [];
  for (const { path, kind } of diffTrees(base, head)) {
    if (kind === 'deleted' || isSideFolder(folderOf(path).replace(/(^|\/)\.yarn(\/.*|$)/, ''), '')) continue;
    for (const reason of await reasonsFor(base, head, path)) edits.push({ path, reason });
  }
  return edits;
}

async function reasonsFor(base: Tree, head: Tree, path: string): Promise<string[]> {
  const name = nameOf(path);
  if (/^\.?pnpmfile\.[cm]?js$/.test(name) || /(^|\/)\.yarn\/plugins\//.test(path)) return ['an install hook changed'];
  if (/\.(patch|diff)$/.test(name)) return RUNNER_PACKAGE.test(name) ? ['a patch to the test runner changed'] : [];
  const changed = async (read: (tree: Tree, path: string) => Promise<Record<string, string>>): Promise<string[]> => {
    const [before, after] = await Promise.all([read(base, path), read(head, path)]);
    return Object.keys(after).filter((key) => after[key] !== before[key]);
  };
  const scripts = name === 'package.json' ? await changed(installScripts) : [];
  return [
    ...scripts.map((script) => `the ${script} script changed`),
    ...(await changed(runnerReplacements)).map((runner) => `${runner} is patched or replaced by other code`),
  ];
}

async function installScripts(tree: Tree, path: string): Promise<Record<string, string>> {
  return lifecycleScripts((await readJson(tree, path)) ?? {});
}

/** Packages of a test runner that a manifest takes from anywhere but a release of that name. */
async function runnerReplacements(tree: Tree, path: string): Promise<Record<string, string>> {
  const sources = Object.entries(await packageSources(tree, path));
  return Object.fromEntries(sources.filter(([name]) => RUNNER_PACKAGE.test(name)));
}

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
    ...Object.fromEntries(ranges.filter(([, range]) => LOCAL_SOURCE.test(range))),
    ...stringTable(patchedDependencies),
  };
}
