import { existsSync } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../core/errors.ts';
import { createRepository, fetchInto, type Remote, UnknownRevision } from '../../git/remote.ts';
import { Repository } from '../../git/repository.ts';
import { within } from '../github/waits.ts';

const FETCH_ATTEMPTS = 3;

/**
 * The action's own repository. It borrows the objects of the job's checkout, if there is one, and fetches single
 * commits for the rest, so the checkout may be of any depth, needs no credentials and is never changed.
 */
export class Clone {
  readonly repository: Repository;
  readonly checkout: Repository | undefined;
  /** All history is at hand, so git can work out a merge base. */
  readonly complete: boolean;
  readonly #remote: Remote;

  private constructor(repository: Repository, remote: Remote, checkout: Repository | undefined, complete: boolean) {
    this.repository = repository;
    this.checkout = checkout;
    this.complete = complete;
    this.#remote = remote;
  }

  static async open(dir: string, remote: Remote, checkoutDir: string): Promise<Clone> {
    const [repository, checkout] = await Promise.all([createRepository(dir), openCheckout(checkoutDir)]);
    if (!checkout || (await isPartial(checkout))) return new Clone(repository, remote, checkout, false);
    await writeFile(join(repository.commonDir, 'objects/info/alternates'), `${join(checkout.commonDir, 'objects')}\n`);
    const shallow = join(checkout.commonDir, 'shallow');
    const complete = !existsSync(shallow);
    if (!complete) await copyFile(shallow, join(repository.commonDir, 'shallow'));
    return new Clone(repository, remote, checkout, complete);
  }

  /** Fetches those of the commits that are not here yet. */
  async need(commits: readonly string[]): Promise<void> {
    const input = [...new Set(commits)].join('\n');
    const answers = await this.repository.git(['cat-file', '--batch-check'], { input });
    const missing = answers.split('\n').flatMap((line) => /^(\w+) missing$/.exec(line)?.[1] ?? []);
    if (missing.length > 0) await this.#fetch(missing);
  }

  /** The commit that a name stands for in the checkout, or else on the server. */
  async resolve(name: string): Promise<string> {
    const local = await this.checkout?.findCommit(name);
    if (local) return local;
    try {
      await this.#fetch([name.replace(/^origin\//, 'refs/heads/')]);
    } catch (error) {
      if (!(error instanceof UnknownRevision)) throw error;
      throw new UserError(`${JSON.stringify(name)} is not a branch, a tag or a full commit id of this repository.`);
    }
    return this.repository.resolveCommit('FETCH_HEAD');
  }

  /** Works at a shallow boundary too, where `commit^` does not. Empty for a commit that is not here. */
  async parentsOf(commit: string): Promise<string[]> {
    const { stdout } = await this.repository.tryGit(['cat-file', 'commit', commit]);
    const [header = ''] = stdout.toString().split('\n\n');
    return header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
  }

  async #fetch(revisions: readonly string[]): Promise<void> {
    const flags = this.complete ? [] : ['--depth=1'];
    for (let attempt = 1; ; attempt++) {
      try {
        return await within('fetch', (signal) =>
          fetchInto(this.repository, this.#remote, revisions, { flags, signal }),
        );
      } catch (error) {
        if (error instanceof UnknownRevision) throw error;
        if (attempt === FETCH_ATTEMPTS) {
          throw new UserError(`${messageOf(error)}\nCheck that the job has \`contents: read\`, and run it again.`);
        }
        await sleep(1000 * attempt);
      }
    }
  }
}

async function openCheckout(dir: string): Promise<Repository | undefined> {
  return existsSync(join(dir, '.git')) ? Repository.open(dir).catch(() => undefined) : undefined;
}

/** A sparse or filtered checkout has commits without their files. */
async function isPartial(checkout: Repository): Promise<boolean> {
  const { exitCode } = await checkout.tryGit(['config', '--get-regexp', '^remote\\..*\\.promisor$']);
  return exitCode === 0;
}
