import { readFile, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../core/errors.ts';
import { sha256 } from '../core/hash.ts';
import type { Repository } from './repository.ts';
import { scratchOf, withTempFolder } from './scratch.ts';
import type { TreeEntry } from './tree.ts';

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
const LONGEST_POINTER = 1024;
/** The most that Node reads from a file at once. */
const LARGEST_FILE = 2 ** 31 - 1;

export const LFS_ATTRIBUTE = 'filter=lfs';

/** Replaces Git LFS pointers among `entries` with their contents, and resolves to the paths that stay pointers. */
export async function resolveLfs(
  repository: Repository,
  commit: string,
  entries: Map<string, TreeEntry>,
): Promise<string[]> {
  const attributes = [...entries].filter(([path]) => path === '.gitattributes' || path.endsWith('/.gitattributes'));
  const texts = await Promise.all(attributes.map(([, entry]) => entry.read()));
  if (!texts.some((text) => text.includes(LFS_ATTRIBUTE))) return [];

  const [paths, stores] = await Promise.all([lfsPathsOf(repository, commit), storesOf(repository)]);
  const missing: string[] = [];
  for (const path of paths) {
    const entry = entries.get(path);
    if (!entry || entry.mode === 'symlink') continue;
    const [, oid, size] = POINTER.exec((await entry.read()).toString('latin1', 0, LONGEST_POINTER)) ?? [];
    if (!oid) continue;
    const file = await findObject(stores, oid, Number(size));
    const read = (): Promise<Buffer> => readObject(file ?? '', oid, path);
    if (file) entries.set(path, { ...entry, oid, pointerOid: entry.oid, size: Number(size), read });
    else missing.push(path);
  }
  return missing;
}

/** Reads the commit's .gitattributes, not those that are checked out. */
function lfsPathsOf(repository: Repository, commit: string): Promise<string[]> {
  return withTempFolder(async (folder) => {
    const scratch = scratchOf(repository, folder);
    await scratch.git(['read-tree', commit]);
    return (await scratch.git(['ls-files', '-z', `:(attr:${LFS_ATTRIBUTE})`])).split('\0').filter(Boolean);
  });
}

/** Where git-lfs looks: the clone's own store, and those of the clones whose objects it borrows. */
async function storesOf(repository: Repository): Promise<string[]> {
  const { commonDir } = repository;
  const [own, alternates] = await Promise.all([
    repository.git(['config', '--default', 'lfs', '--get', 'lfs.storage']),
    readFile(join(commonDir, 'objects/info/alternates'), 'utf8').catch(() => ''),
  ]);
  const lenders = alternates.split('\n').filter(Boolean);
  return [resolve(commonDir, own), ...lenders.map((path) => join(dirname(resolve(commonDir, 'objects', path)), 'lfs'))];
}

async function findObject(stores: string[], oid: string, size: number): Promise<string | undefined> {
  if (size > LARGEST_FILE) return undefined;
  for (const store of stores) {
    const file = join(store, 'objects', oid.slice(0, 2), oid.slice(2, 4), oid);
    if ((await stat(file).catch(() => undefined))?.size === size) return file;
  }
  return undefined;
}

async function readObject(file: string, oid: string, path: string): Promise<Buffer> {
  const bytes = await readFile(file);
  if (sha256(bytes) === oid) return bytes;
  throw new UserError(`The Git LFS object of ${path} is damaged. Run \`git lfs fsck\`, then \`git lfs fetch\`.`);
}
