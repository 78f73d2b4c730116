import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isInside } from '../core/paths.ts';
import { readCommit, writeCommit } from './commits.ts';
import { diffTrees } from './diff.ts';
import type { Repository } from './repository.ts';
import { scratchOf } from './scratch.ts';
import { inlineEntry, nameBytes, Tree, type TreeEntry, type TreeOrigin } from './tree.ts';

const GIT_MODES = { file: '100644', executable: '100755', symlink: '120000' } as const;
const SHA256_DIGITS = 64;
const NUL = Buffer.alloc(1);

/**
 * The files of a `.git` that holds `tree` as its one commit, as a shallow checkout leaves it. They are made in `folder`,
 * and take nothing from the repository but that commit's objects.
 */
export async function gitDirectoryOf(tree: Tree, origin: Required<TreeOrigin>, folder: string): Promise<Tree> {
  const objects = join(folder, 'objects');
  const packs = join(folder, 'packs');
  await Promise.all([objects, packs].map((path) => mkdir(path, { recursive: true })));
  const scratch = scratchOf(origin.repository, folder, {
    GIT_OBJECT_DIRECTORY: objects,
    // The path is quoted, because git splits this variable at colons.
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(origin.repository.commonDir, 'objects')),
  });
  const commit = await stage(scratch, folder, tree, origin);
  const input = `${await scratch.git(['rev-list', '--objects', '--no-object-names', '--no-walk', commit, '--'])}\n`;
  // With no window, git copies what is already packed instead of searching for deltas.
  const quickly = ['--window=0', '--compression=1', '--max-pack-size=64m'];
  await scratch.git(['pack-objects', '-q', ...quickly, join(packs, 'pack')], { input });

  const entries = new Map([
    ['HEAD', inlineEntry(`${commit}\n`)],
    ['shallow', inlineEntry(`${commit}\n`)],
    ['config', inlineEntry(configFor(commit))],
    ['index', await fileEntry(join(folder, 'index'))],
  ]);
  for (const name of await readdir(packs)) entries.set(`objects/pack/${name}`, await fileEntry(join(packs, name)));
  return new Tree(entries);
}

/** Fills the index with `tree`, and resolves to its commit: the origin's, or a new one for a tree that differs from it. */
async function stage(scratch: Repository, folder: string, tree: Tree, origin: Required<TreeOrigin>): Promise<string> {
  const isOwn = (path: string): boolean => !origin.submodules.some((submodule) => isInside(path, submodule));
  const committed = await origin.repository.tree(origin.commit);
  const changed = diffTrees(committed, tree).flatMap(({ path }) => (isOwn(path) ? path : []));
  await scratch.git(['read-tree', origin.commit]);
  if (changed.length > 0) {
    const ids = await blobIdsOf(scratch, folder, tree, changed);
    const lines = changed.flatMap((path) => {
      const entry = tree.entries.get(path);
      const state = entry ? `${GIT_MODES[entry.mode]} ${ids.get(path)}` : `0 ${'0'.repeat(origin.commit.length)}`;
      return [Buffer.from(`${state}\t`), nameBytes(path, entry ?? committed.entries.get(path)), NUL];
    });
    await scratch.git(['update-index', '-z', '--index-info'], { input: Buffer.concat(lines) });
  }
  // An image without git-lfs would take these files' contents for edits of their pointers.
  const large = [...tree.entries].filter(([path, { pointerOid }]) => pointerOid && isOwn(path));
  if (large.length > 0) {
    const input = Buffer.concat(large.flatMap(([path, entry]) => [nameBytes(path, entry), NUL]));
    await scratch.git(['update-index', '--assume-unchanged', '-z', '--stdin'], { input });
  }
  if (changed.length === 0) return origin.commit;
  const [treeId, { time }] = await Promise.all([scratch.git(['write-tree']), readCommit(scratch, origin.commit)]);
  return writeCommit(scratch, { tree: treeId, parents: [], time, message: `${origin.commit} with other test files` });
}

/** Blob ids by path. Files that were made in memory are written to git first, by way of `folder`. */
async function blobIdsOf(
  scratch: Repository,
  folder: string,
  tree: Tree,
  paths: string[],
): Promise<Map<string, string>> {
  const wanted = new Set(paths);
  const entries = [...tree.entries].filter(([path]) => wanted.has(path));
  const input = entries.map(([, { oid, pointerOid }]) => `${pointerOid ?? oid}\n`).join('');
  const answers = (await scratch.git(['cat-file', '--batch-check'], { input })).split('\n');
  const known = answers.map((answer) => /^(\w+) blob /.exec(answer)?.[1]);
  const unwritten = entries.filter((_, index) => !known[index]);
  for (const [index, [, entry]] of unwritten.entries())
    await writeFile(join(folder, `blob-${index}`), await entry.read());
  const names = unwritten.map((_, index) => `blob-${index}\n`).join('');
  const written =
    names && (await scratch.git(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input: names }));
  const fresh = written.split('\n').reverse();
  return new Map(entries.map(([path], index) => [path, known[index] ?? fresh.pop() ?? '']));
}

function configFor(commit: string): string {
  const format = commit.length === SHA256_DIGITS ? '1\n[extensions]\n\tobjectformat = sha256' : '0';
  return `[gc]\n\tauto = 0\n[core]\n\tbare = false\n\trepositoryformatversion = ${format}\n`;
}

/** These files are only ever copied, so nothing asks for their blob ids. */
async function fileEntry(file: string): Promise<TreeEntry> {
  return { mode: 'file', oid: '', size: (await stat(file)).size, read: () => readFile(file) };
}
