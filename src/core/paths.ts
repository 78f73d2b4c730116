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
