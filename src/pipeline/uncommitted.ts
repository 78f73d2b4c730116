import type { Repository } from '../git/repository.ts';

/** Edited and new files of the working tree, which no commit holds and so no run sees. */
export async function uncommittedFiles(repository: Repository): Promise<string[]> {
  const { stdout } = await repository.tryGit([
    '--no-optional-locks',
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '-uall',
  ]);
  return stdout
    .toString()
    .split('\0')
    .filter(Boolean)
    .map((entry) => entry.slice(3));
}
