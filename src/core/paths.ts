import { posix } from 'node:path';

/** Repository paths use `/` and have no leading `./`; the root folder is the empty string. */
export function isInside(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function inFolder(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** The folder itself, then each of its parents up to the root. */
export function selfAndParents(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...selfAndParents(folderOf(folder))];
}

/** Where `relative` leads from `folder`. A path that leaves the repository starts with `..`, and so names no file. */
export function joinPath(folder: string, relative: string): string {
  return posix.join('.', folder, relative).replace(/^\.\/?$|\/$/, '');
}

/** `joinPath`, but undefined when `relative` is absolute or leads out of the repository. */
export function resolvePath(folder: string, relative: string): string | undefined {
  const path = joinPath(folder, relative);
  return relative.startsWith('/') || isInside(path, '..') ? undefined : path;
}

/** The way from `folder` to `path`, which is empty for the folder itself. */
export function relativePath(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}

/** The folders that a path written in `file` may start from. An absolute path is the machine's, so never the root. */
export function startsOf(literal: string, file: string): string[] {
  return selfAndParents(folderOf(file)).filter((folder) => folder !== '' || !literal.startsWith('/'));
}
