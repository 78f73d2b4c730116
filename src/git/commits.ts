import { access, constants } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, UserError } from '../core/errors.ts';
import type { Repository } from './repository.ts';

/** Fails clearly in a read-only clone. `subject` names what the new commit is for. */
export async function requireWritableObjects({ commonDir }: Repository, subject: string): Promise<void> {
  await access(join(commonDir, 'objects'), constants.W_OK).catch((cause: unknown) => {
    throw new UserError(
      `To check ${subject}, Onus adds a commit to git's objects, which are read-only here (${messageOf(cause)}). Run it in a clone that it can write to.`,
    );
  });
}

/** Writes a commit that no branch names. The same fields give the same id for every user, at any time. */
export function writeCommit(
  repository: Repository,
  { tree, parents, time, message }: { tree: string; parents: string[]; time: number; message: string },
): Promise<string> {
  const signature = `Onus <onus@onus.invalid> ${time} +0000`;
  const headers = [
    `tree ${tree}`,
    ...parents.map((id) => `parent ${id}`),
    `author ${signature}`,
    `committer ${signature}`,
  ];
  const input = `${headers.join('\n')}\n\n${message}\n`;
  return repository.git(['hash-object', '-t', 'commit', '-w', '--stdin'], { input });
}

/** A commit's tree id, and when it was committed, in Unix seconds. */
export async function readCommit(repository: Repository, commit: string): Promise<{ tree: string; time: number }> {
  const text = await repository.git(['cat-file', 'commit', commit]);
  return { tree: /^tree (\w+)/.exec(text)?.[1] ?? '', time: Number(/^committer .*> (\d+)/m.exec(text)?.[1] ?? 0) };
}
