import { folderOf, resolvePath } from '../../../core/paths.ts';
import type { CargoPackage } from '../project/packages.ts';

/** Starts the specifier that stands for an included file. */
export const INCLUDE = 'include:';

export const OPENS_FILES =
  /\b(fs|File|Path|PathBuf|Command|glob|walkdir|include_\w+|include|CARGO_(MANIFEST_DIR|PKG_(README|LICENSE_FILE)))\b/;

const INCLUSION =
  /\b(?:include(?:_str|_bytes)?|doctest)!\s*[({[]\s*(concat!\s*\(\s*env!\s*\(\s*"CARGO_MANIFEST_DIR"\s*\)\s*,\s*)?r?#*"([^"\n]+)"/g;

const DOCUMENT_VARIABLE = /\bCARGO_PKG_(?:README|LICENSE_FILE)\b/g;

/**
 * The paths that the text includes, and the variables by which Cargo gives it a document's path. A path that starts
 * with `/` is meant from the package's folder.
 */
export function includesIn(text: string): string[] {
  const paths = [...text.matchAll(INCLUSION)].flatMap(([, fromPackage, path = '']) =>
    Boolean(fromPackage) === path.startsWith('/') ? [path] : [],
  );
  return [...paths, ...(text.match(DOCUMENT_VARIABLE) ?? [])];
}

export function includedFile(path: string, includer: string, { folder, documents }: CargoPackage): string | undefined {
  if (documents.has(path)) return documents.get(path);
  return path.startsWith('/') ? resolvePath(folder, path.slice(1)) : resolvePath(folderOf(includer), path);
}
