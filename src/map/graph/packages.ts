import { nameOf } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { isInFixtureFolder } from '../../languages/shared/test-names.ts';
import type { LocalPackage } from '../../model/detection.ts';
import type { Language } from '../../model/language.ts';
import { isInstalled } from './file-kinds.ts';

export interface MappedPackage extends LocalPackage {
  language: Language;
}

export function isManifest(path: string): boolean {
  return languageOfManifest(path) !== undefined && !isSetAside(path);
}

/** A package in a folder of fixtures, or in a hidden folder, counts only when another package depends on it. */
export async function readPackages(tree: Tree): Promise<MappedPackage[]> {
  const reads = tree.paths().flatMap((path) => {
    const language = languageOfManifest(path);
    if (!language || (isSetAside(path) && language.source?.packages?.guessDependencies)) return [];
    return language.project.readPackage(tree, path).then((found) => ({ path, found: { ...found, language } }));
  });
  const all = await Promise.all(reads);
  const where = (setAside: boolean): MappedPackage[] =>
    all.filter(({ path }) => isSetAside(path) === setAside).map(({ found }) => found);
  const plain = where(false);
  const isNeeded = ({ name }: MappedPackage): boolean =>
    name !== undefined &&
    plain.some(({ dependencies }) => dependencies.has(name)) &&
    !plain.some((each) => each.name === name);
  return [...plain, ...where(true).filter(isNeeded)];
}

function languageOfManifest(path: string): Language | undefined {
  const language = LANGUAGES.find(({ project }) => project.manifest.test(nameOf(path)));
  return language && !isInstalled(path) ? language : undefined;
}

function isSetAside(path: string): boolean {
  return isInFixtureFolder(path) || /(^|\/)\.[^/]+\//.test(path);
}
