import { folderOf, resolvePath } from '../../../core/paths.ts';

/** Starts the specifier that stands for an included file. */
export const INCLUDE = 'include:';

export const OPENS_FILES = /\b(fs|File|Path|PathBuf|Command|glob|walkdir|include_\w+|include|CARGO_MANIFEST_DIR)\b/;

const INCLUSION =
  /\b(?:include(?:_str|_bytes)?|doctest)!\s*[({[]\s*(concat!\s*\(\s*env!\s*\(\s*"CARGO_MANIFEST_DIR"\s*\)\s*,\s*)?r?#*"([^"\n]+)"/g;

/** The paths that the text includes. One that starts with `/` is meant from the package's folder. */
export function includesIn(text: string): string[] {
  return [...text.matchAll(INCLUSION)].flatMap(([, fromPackage, path = '']) =>
    Boolean(fromPackage) === path.startsWith('/') ? [path] : [],
  );
}

export function includedFile(path: string, includer: string, packageFolder: string): string | undefined {
  return path.startsWith('/') ? resolvePath(packageFolder, path.slice(1)) : resolvePath(folderOf(includer), path);
}
