import { UserError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { readCommit, requireWritableObjects, writeCommit } from './commits.ts';
import type { Repository } from './repository.ts';
import { scratchOf, withTempFolder } from './scratch.ts';

export type Merge = { commit: string } | { conflicts: string[] };

/** Merges `head` into `tip` without touching a file or a branch. The same three commits give the same commit. */
export function mergeCommits(
  repository: Repository,
  { tip, head, mergeBase }: { tip: string; head: string; mergeBase: string },
): Promise<Merge> {
  return withTempFolder(async (folder) => {
    await requireWritableObjects(repository, 'the merge of a head that is behind its base');
    const scratch = scratchOf(repository, folder);
    const [ours, theirs, common] = await Promise.all([
      readCommit(scratch, tip),
      readCommit(scratch, head),
      readCommit(scratch, mergeBase),
    ]);
    // A shallow clone has no history between the three commits, so stand-ins with the same trees are merged.
    const root = await writeCommit(scratch, { ...common, parents: [], message: 'Merge base' });
    const sides = await Promise.all(
      [ours, theirs].map((side) => writeCommit(scratch, { ...side, parents: [root], message: 'Side' })),
    );
    const merged = await scratch.tryGit(['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ...sides]);
    const [tree, ...conflicts] = merged.stdout.toString().split('\0').filter(Boolean);
    if (!tree || merged.exitCode > 1) {
      throw new UserError(
        `The head is behind its base, and git could not merge them. Use git 2.38 or later, or update the branch. git says: ${merged.stderr.trim()}`,
      );
    }
    if (merged.exitCode === 1) return { conflicts: unique(conflicts) };
    const time = Math.max(ours.time, theirs.time);
    const message = `Merge ${head} into ${tip}`;
    return { commit: await writeCommit(scratch, { tree, parents: [tip, head], time, message }) };
  });
}
