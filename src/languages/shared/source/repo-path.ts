import { join } from 'node:path/posix';

/** A relative path as seen from a repository folder. One that leaves the repository starts with `..`. */
export function joinPath(folder: string, relative: string): string {
  const path = join(folder, relative);
  const trimmed = path.endsWith('/') ? path.slice(0, -1) : path;
  return trimmed === '.' ? '' : trimmed;
}
