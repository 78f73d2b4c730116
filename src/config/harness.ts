import { isDeepStrictEqual } from 'node:util';
import { stringify as stringifyToml } from 'smol-toml';
import { nameOf } from '../core/paths.ts';
import { pick, stringTable, type Table, table } from '../formats/loose.ts';
import { iniSections, readIni, readJson, readToml } from '../formats/manifests.ts';
import { diffTrees } from '../git/diff.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../git/tree.ts';
import { BUILD_SCRIPT } from '../languages/javascript/project/test-script.ts';

export { irreversibleEdits } from './irreversible.ts';

const RUNNER_KEYS = ['jest', 'mocha', 'vitest', 'babel', 'nyc', 'c8', 'ava', 'tap'];
const TEST_SCRIPT = /^(pre|post)?(test|unit|spec)s?($|[:._-])/;
const PYTEST_SECTION = /^(tool:)?pytest$/;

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

/** `target` with the keys that `isHarness` accepts taken from `source`. */
function withKeys(target: Table, source: Table, isHarness: (key: string) => boolean): Table {
  const kept = Object.keys(target).filter((key) => !isHarness(key));
  return { ...pick(target, kept), ...pick(source, Object.keys(source).filter(isHarness)) };
}

/** With the scripts that they call, but for builds, which go with the code. */
function testScripts(scripts: Record<string, string>): Set<string> {
  const names = new Set(Object.keys(scripts).filter((name) => TEST_SCRIPT.test(name)));
  for (const name of names) {
    for (const word of scripts[name]?.split(/[\s;&|'"]+/) ?? []) {
      if (Object.hasOwn(scripts, word) && !BUILD_SCRIPT.test(word)) names.add(word);
    }
  }
  return names;
}

async function mergePackage(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  const [own, other] = await Promise.all([readJson(code, path), readJson(harness, path)]);
  if (!own || !other) return undefined;
  const forTests = testScripts({ ...stringTable(own.scripts), ...stringTable(other.scripts) });
  const scripts = withKeys(table(own.scripts), table(other.scripts), (name) => forTests.has(name));
  const merged = { ...withKeys(own, other, (key) => RUNNER_KEYS.includes(key)), scripts };
  const unchanged = isDeepStrictEqual(merged, { ...own, scripts: table(own.scripts) });
  return unchanged ? undefined : `${JSON.stringify(merged, null, 2)}\n`;
}

async function mergePyproject(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  const [own, other] = await Promise.all(
    [code, harness].map((tree) => (tree.has(path) ? readToml(tree, path) : ({} as Table))),
  );
  if (!own || !other) return undefined;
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
