import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Octokit } from '@octokit/rest';
import { messageOf } from '../../core/errors.ts';
import { createRepository, fetchInto } from '../../git/remote.ts';
import type { Context } from '../../jobs/request.ts';
import { within } from '../github/waits.ts';
import type { Job } from '../job.ts';
import { runnerLog } from '../log.ts';
import type { Clone } from './clone.ts';

/** Fetches both commits and their merge base, and none of the history between them. */
export async function fetchMergeBase(
  job: Job,
  api: Promise<Octokit>,
  clone: Clone,
  { base, head }: { base: string; head: string },
): Promise<string> {
  const fetched = clone.need([base, head]);
  if (clone.complete) return fetched.then(() => clone.repository.mergeBase(base, head));
  const found = askGitHub(job, api, base, head).catch((error: unknown) => {
    runnerLog.info(`finding the merge base from history, as GitHub did not name it: ${messageOf(error)}`);
    return searchHistory(job, base, head);
  });
  const [mergeBase] = await Promise.all([found, fetched]);
  await clone.need([mergeBase]);
  return mergeBase;
}

/** Tells whether one commit is in the history of another, and fetches it. A commit that cannot be had is not. */
export function ancestryOf(job: Job, api: Promise<Octokit>, clone: Clone): NonNullable<Context['isAncestor']> {
  return async (earlier, later) => {
    if ((await clone.parentsOf(later)).includes(earlier))
      return clone.need([earlier]).then(
        () => true,
        () => false,
      );
    return earlier === (await fetchMergeBase(job, api, clone, { base: later, head: earlier }).catch(() => undefined));
  };
}

function askGitHub(job: Job, api: Promise<Octokit>, base: string, head: string): Promise<string> {
  return within('mergeBase', async () => {
    const query = { ...job.repo, basehead: `${base}...${head}`, per_page: 1, request: { retries: 0 } };
    const { data } = await (await api).repos.compareCommitsWithBasehead(query);
    return data.merge_base_commit.sha;
  });
}

/** Fetches the whole history without its files. Deepening a shallow clone step by step could stop at an older common ancestor. */
async function searchHistory(job: Job, base: string, head: string): Promise<string> {
  const history = await createRepository(await mkdtemp(join(job.dir, 'history-')));
  await within('fetch', (signal) =>
    fetchInto(history, job.remote, [base, head], { flags: ['--filter=tree:0'], signal }),
  );
  return history.mergeBase(base, head);
}
