import { isDeepStrictEqual } from 'node:util';
import { stringify as stringifyToml } from 'smol-toml';
import { nameOf } from '../../../core/paths.ts';
import { type Table, table, withKeys } from '../../../formats/loose.ts';
import { iniSections, readIni, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';

const PYTEST_SECTION = /^(tool:)?pytest$/;

export async function mergePytestSettings(code: Tree, harness: Tree, path: string): Promise<string | undefined> {
  if (nameOf(path) === 'pyproject.toml') return mergePyproject(code, harness, path);
  return /^(setup\.cfg|tox\.ini)$/.test(nameOf(path)) ? mergeIni(code, harness, path) : undefined;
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
