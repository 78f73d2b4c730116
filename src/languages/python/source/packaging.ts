import { inFolder, nameOf } from '../../../core/paths.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { Tree } from '../../../git/tree.ts';
import type { Facts } from '../../../model/facts.ts';
import { isNamedForTesting, isNamedLikeTestSupport } from '../../shared/test-names.ts';

export const INIT = '__init__.py';
export const TEST_LIBRARIES = /^(pytest|unittest)$/;

export function filesOf(parts: readonly string[], files: FileIndex): string[] {
  const stem = parts.join('/');
  return [...files.endingWith(`${stem}.py`), ...files.endingWith(`${stem}/${INIT}`)];
}

/** Any folder may be on the import path, but a module inside a package is never known by its last name alone. */
export function namesOf(path: string, tree: Tree): string[] {
  const parts = path.replace(/(\/__init__)?\.py$/, '').split('/');
  const isInPackage = parts.length > 1 && tree.has(inFolder(parts.slice(0, -1).join('/'), INIT));
  return parts.slice(0, isInPackage ? -1 : undefined).map((_, from) => parts.slice(from).join('.'));
}

/** A package ships its ordinary modules. Support for tests counts as shipped only if it has tests itself. */
export async function isShipped(
  path: string,
  { imports }: Facts,
  isTestedAs: (names: string[]) => Promise<boolean>,
): Promise<boolean> {
  const [top = '', ...below] = path.replace(/^src\/|\.py$/g, '').split('/');
  if (top.startsWith('pytest_')) return true;
  if (isNamedLikeTestSupport(top)) return false;
  if (!below.some(isNamedForTesting) && !imports.some((specifier) => TEST_LIBRARIES.test(specifier))) return true;
  const names = below.filter((name, index) => index === below.length - 1 || isNamedForTesting(name));
  return isTestedAs(names.map((name) => name.replace(/^_+/, '')));
}

/** A package does not build without the files that its manifest lists, some of them by a pattern. */
export async function manifestNeeding(tree: Tree, folder: string, document: string): Promise<string | undefined> {
  const name = nameOf(document);
  const isLicense = /^(licen[sc]e|copying|notice|authors)/i.test(name);
  for (const manifest of ['pyproject.toml', 'setup.py', 'setup.cfg'].map((file) => inFolder(folder, file))) {
    const text = (await tree.readText(manifest)) ?? '';
    if (text.includes(name) || (isLicense && /license.files/.test(text))) return manifest;
  }
  return undefined;
}
