import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { unique } from '../../core/lists.ts';
import { type Remote, remoteOf } from '../../git/remote.ts';
import type { Repository } from '../../git/repository.ts';
import { orWarn } from '../github/waits.ts';
import type { Job } from '../job.ts';
import { Clone } from './clone.ts';
import { fetchLfs } from './lfs.ts';

interface Pin {
  path: string;
  url: string;
  commit: string;
}

/** A commit, and whether it may name hosts other than this server: a change may not send the runner to one. */
interface PinningCommit {
  commit: string;
  trusted: boolean;
}

const DEEPEST_NESTING = 8;

/** Fetches the submodule commits and Git LFS objects that `base` and `others` pin, to where `Repository.tree` looks for them. */
export function fetchPinned(
  job: Job,
  clone: Clone,
  base: string | undefined,
  others: readonly string[],
): Promise<void> {
  const sources = [...new Set([base ?? [], others].flat())].map((commit) => ({ commit, trusted: commit === base }));
  return fetchBelow(job, { repository: clone.repository, remote: job.remote, checkout: job.workspace }, sources, 0);
}

async function fetchBelow(
  job: Job,
  parent: { repository: Repository; remote: Remote; checkout: string },
  sources: readonly PinningCommit[],
  nesting: number,
): Promise<void> {
  if (nesting === DEEPEST_NESTING) return;
  const commits = unique(sources.map(({ commit }) => commit));
  await fetchLfs(parent.repository, parent.remote, commits);
  const listed = await Promise.all(
    sources.map(async ({ commit, trusted }) =>
      (await pinsOf(parent.repository, commit)).map((pin) => ({ ...pin, trusted })),
    ),
  );
  const pins = listed.flat();
  for (const path of new Set(pins.map((pin) => pin.path))) {
    const here = pins.filter((pin) => pin.path === path);
    const checkout = join(parent.checkout, path);
    for (const url of new Set(here.map((pin) => pin.url))) {
      const wanted = here.filter((pin) => pin.url === url);
      const fetchAll = async (): Promise<void> => {
        const isTrusted = wanted.some((pin) => pin.trusted);
        const remote = remoteFor(job, parent.remote.url, url, isTrusted);
        const clone = await Clone.open(join(parent.repository.root, path), remote, checkout);
        await clone.need(wanted.map((pin) => pin.commit));
        await fetchBelow(job, { repository: clone.repository, remote, checkout }, wanted, nesting + 1);
      };
      await orWarn(`fetch the submodule ${path}`, fetchAll());
    }
  }
}

async function pinsOf(repository: Repository, commit: string): Promise<Pin[]> {
  const args = ['config', '-z', '--no-includes', '--blob', `${commit}:.gitmodules`, '--list'];
  const { stdout } = await repository.tryGit(args);
  const settings = new Map(
    stdout
      .toString()
      .split('\0')
      .map((entry) => entry.split('\n', 2) as [string, string | undefined]),
  );
  const urls = new Map<string | undefined, string | undefined>();
  for (const [key, value] of settings) {
    if (key.endsWith('.path')) urls.set(value, settings.get(key.replace(/path$/, 'url')));
  }
  if (urls.size === 0) return [];
  const listing = await repository.git(['ls-tree', '-r', '-d', '-z', commit]);
  return listing.split('\0').flatMap((entry) => {
    const [, pinned, path = ''] = /^160000 commit (\w+)\t(.*)$/s.exec(entry) ?? [];
    const url = urls.get(path);
    const staysInside = !/(^|\/)(\.{0,2}|\.git)(\/|$)/i.test(path);
    return pinned && url && staysInside ? [{ path, url, commit: pinned }] : [];
  });
}

/** A runner has no SSH key, so an SSH address is read as the HTTPS one. */
function remoteFor(job: Job, parentUrl: string, declared: string, trusted: boolean): Remote {
  const server = new URL(job.serverUrl);
  const [, sshHost, sshPath] = /^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)[:/](.+)$/.exec(declared) ?? [];
  const sshOrigin = sshHost === server.hostname ? server.origin : `https://${sshHost}`;
  const url = new URL(sshHost ? `${sshOrigin}/${sshPath}` : declared, `${parentUrl}/`);
  if (url.origin !== server.origin && !trusted) {
    throw new UserError(
      `the change points it at ${declared}, and Onus fetches from another host only what the base names`,
    );
  }
  return remoteOf(url.href, { serverUrl: job.serverUrl, token: job.settings.token });
}
