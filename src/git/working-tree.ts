import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { readCommit, requireWritableObjects, writeCommit } from './commits.ts';
import { NEVER_SOURCE } from './folder.ts';
import { Repository } from './repository.ts';
import { PRIVATE_INDEX, withTempFolder } from './scratch.ts';

const MESSAGE = 'Uncommitted work';

/** Edited and new files of the working tree, which no commit holds. */
export async function uncommittedFiles(repository: Repository): Promise<string[]> {
  if (repository.root === repository.commonDir) return [];
  const status = ['status', '--porcelain', '-z', '--no-renames', '-uall', '--ignore-submodules=none'];
  const reader = repository.view({ folder: repository.root, settings: [], env: { GIT_OPTIONAL_LOCKS: '0' } });
  return (await reader.gitBytes(status))
    .toString()
    .split('\0')
    .filter(Boolean)
    .map((entry) => entry.slice(3));
}

/**
 * The working tree as a commit on top of `HEAD`, or `HEAD` itself when nothing differs. Only objects are written: the
 * index is a copy. `leaveOut` is asked about each untracked file, by its path on disk.
 */
export async function commitWorkingTree(repository: Repository, leaveOut: (file: string) => boolean): Promise<string> {
  const head = await repository.resolveCommit('HEAD');
  // Staging writes even for a clean tree, which a read-only clone would refuse.
  if ((await uncommittedFiles(repository)).length === 0) return head;
  await requireWritableObjects(repository, 'uncommitted work');
  const [tree, committed, merging] = await Promise.all([
    withTempFolder((folder) => writeWorkingTree(repository, join(folder, 'index'), leaveOut)),
    readCommit(repository, head),
    repository.findCommit('MERGE_HEAD'),
  ]);
  if (tree === committed.tree && !merging) return head;
  const parents = merging ? [head, merging] : [head];
  return writeCommit(repository, { tree, parents, time: committed.time, message: MESSAGE });
}

/** Whether `commitWorkingTree` made the commit. */
export async function isUncommittedWork(repository: Repository, commit: string): Promise<boolean> {
  return (await repository.git(['log', '-1', '--no-show-signature', '--format=%s', commit])) === MESSAGE;
}

async function writeWorkingTree(
  repository: Repository,
  index: string,
  leaveOut: (file: string) => boolean,
): Promise<string> {
  const { root } = repository;
  const usersIndex = await repository.git(['rev-parse', '--path-format=absolute', '--git-path', 'index']);
  // The copy keeps the index's time, by which git spots files edited in the tick when it was written.
  if (existsSync(usersIndex)) await cp(usersIndex, index, { preserveTimestamps: true });
  const settings = [...PRIVATE_INDEX, 'core.safecrlf=false'];
  const copy = repository.view({ folder: root, settings, env: { GIT_INDEX_FILE: index } });
  await copy.git(['add', '--update']);

  // Latin-1 keeps one character for each byte of a name.
  const listing = await copy.gitBytes(['ls-files', '-z', '--others', '--exclude-standard']);
  const added = listing
    .toString('latin1')
    .split('\0')
    // A name that ends in a slash is another repository inside this one.
    .filter((path) => path !== '' && !path.endsWith('/') && !path.split('/').some((part) => NEVER_SOURCE.has(part)))
    .filter((path) => !leaveOut(join(root, Buffer.from(path, 'latin1').toString())));
  const input = Buffer.from(added.map((path) => `${path}\0`).join(''), 'latin1');
  await copy.git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { input });

  for (const [, path = ''] of (await copy.git(['ls-files', '-z', '--stage'])).matchAll(
    /(?:^|\0)160000 \w+ 0\t([^\0]+)/g,
  )) {
    if (!existsSync(join(root, path, '.git'))) continue;
    const commit = await commitWorkingTree(await Repository.open(join(root, path)), leaveOut);
    await copy.git(['update-index', '--cacheinfo', '160000', commit, path]);
  }
  return copy.git(['write-tree']);
}
