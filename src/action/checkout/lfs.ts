import { LFS_ATTRIBUTE } from '../../git/lfs.ts';
import type { Remote } from '../../git/remote.ts';
import type { Repository } from '../../git/repository.ts';
import { orWarn, within } from '../github/waits.ts';

/** Fetches the commits' Git LFS objects, with the runner's git-lfs. The report names the files that are still missing. */
export async function fetchLfs(repository: Repository, remote: Remote, commits: readonly string[]): Promise<void> {
  const search = ['grep', '-q', '-F', LFS_ATTRIBUTE, ...commits, '--', ':(glob)**/.gitattributes'];
  if ((await repository.tryGit(search)).exitCode !== 0) return;
  // Set here, so that no commit's `.lfsconfig` can send the runner to another host.
  const endpoint = `${remote.url.replace(/(\.git)?\/*$/, '.git')}/info/lfs`;
  const lfs = repository.view({
    folder: repository.root,
    settings: [`lfs.url=${endpoint}`, `remote.origin.url=${remote.url}`],
    env: remote.env,
  });
  await orWarn(
    'fetch Git LFS files',
    within('fetch', (signal) => lfs.git(['lfs', 'fetch', 'origin', ...commits], { signal })),
  );
}
