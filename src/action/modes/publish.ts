import type { Octokit } from '@octokit/rest';
import { type OpenBundle, openBundle } from '../../bundle/open.ts';
import { UserError } from '../../core/errors.ts';
import type { Report } from '../../model/report.ts';
import { type Answer, answerOfReport, withNotice } from '../answer.ts';
import { fetchMergeBase } from '../checkout/merge-base.ts';
import { openClone } from '../context.ts';
import { deliver } from '../deliver.ts';
import { downloadBundleOf } from '../github/artifacts.ts';
import { KEY_PREFIX } from '../github/cache.ts';
import { findCheck } from '../github/check.ts';
import { orWarn } from '../github/waits.ts';
import { isFork, type Job, type SourceRun } from '../job.ts';
import { runnerLog } from '../log.ts';

/** The pull request that a bundle is about, and any reason why the change itself could have written that bundle. */
interface Origin {
  pullRequest?: number;
  doubt?: string;
}

const NEVER_RAN = ['cancelled', 'skipped', 'action_required'];

/** Posts the check that a run with a read-only token could not. Its bundle is a stranger's data: none of it is run. */
export async function publish(job: Job, opening: Promise<Octokit>, source: SourceRun): Promise<void> {
  if (source.event !== 'pull_request' || NEVER_RAN.includes(source.conclusion ?? '')) {
    return runnerLog.info(`run ${source.id} did not check a pull request: nothing to publish`);
  }
  const api = await opening;
  const check = { headSha: source.head_sha, run: { id: source.id, attempt: source.run_attempt } };
  const posted = await orWarn("look for the run's own check", findCheck(api, job, check).then(Boolean));
  if (posted) return runnerLog.info(`run ${source.id} already has its check`);

  const { file, report, digest } = await bundleOfRun(job, api, source);
  const claimed = answerOfReport(report, job.settings, { file, digest });
  const { answer, pullRequest } = await vouchedFor(job, api, source, report, claimed);
  const mayHaveCheck = posted === undefined && !isFork(job, source.head_repository);
  await deliver(job, opening, answer, mayHaveCheck ? {} : { check, pullRequest });
}

export async function bundleOfRun(job: Job, api: Octokit, source: SourceRun): Promise<OpenBundle> {
  const bundle = await openBundle(await downloadBundleOf(api, job, source.id));
  const { report } = bundle;
  if (report.head !== source.head_sha) {
    throw new UserError(
      `The bundle of run ${source.id} is about commit ${report.head}, but the run was for ${source.head_sha}.`,
    );
  }
  return bundle;
}

/** The answer of another run, marked as unconfirmed where the change itself could have written it. */
export async function vouchedFor(
  job: Job,
  api: Octokit,
  source: SourceRun,
  report: Report,
  answer: Answer,
): Promise<{ answer: Answer; pullRequest?: number }> {
  const origin = await orWarn('look into the pull request', originOf(job, api, source, report));
  const { pullRequest, doubt } = origin ?? { doubt: 'the pull request could not be read' };
  return { answer: doubt ? doubted(answer, doubt) : answer, pullRequest };
}

function doubted(answer: Answer, doubt: string): Answer {
  const title = `Unconfirmed: ${doubt}`;
  const noted = withNotice(answer, `${title}, so the change itself may have written this result.`);
  return answer.conclusion === 'failure' ? noted : { ...noted, conclusion: 'neutral', title };
}

/** The event names no pull request for a fork. Commits are compared, as a pull request's file list can move on. */
async function originOf(job: Job, api: Octokit, source: SourceRun, report: Report): Promise<Origin> {
  const head = `${source.head_repository?.full_name.split('/')[0]}:${source.head_branch}`;
  const [pulls, clone] = await Promise.all([
    api.paginate(api.pulls.list, { ...job.repo, head, state: 'open', per_page: 100 }),
    openClone(job),
  ]);
  for (const { number, base } of pulls.filter((pull) => pull.head.sha === source.head_sha)) {
    const tip = await clone.resolve(`origin/${base.ref}`);
    const mergeBaseWith = (base: string, other: string): Promise<string> =>
      fetchMergeBase(job, Promise.resolve(api), clone, { base, head: other });
    const mergeBase = await mergeBaseWith(tip, source.head_sha);
    // A head that is behind was merged into the tip of that time, and the branch may have moved on since.
    const wasTip = async (): Promise<boolean> =>
      /^[0-9a-f]{40,64}$/.test(report.base) &&
      (await mergeBaseWith(tip, report.base)) === report.base &&
      (await mergeBaseWith(report.base, source.head_sha)) === mergeBase;
    if (mergeBase !== report.base && !(await wasTip())) continue;
    // A pull request runs its own version of the workflow.
    const edits = await clone.repository.git(['diff-tree', '--name-only', mergeBase, source.head_sha, '--', '.github']);
    if (edits !== '') return { pullRequest: number, doubt: 'this change edits .github' };
    const planted = isFork(job, source.head_repository) && (await hasCacheEntries(job, api, number));
    return {
      pullRequest: number,
      doubt: planted ? "another job wrote to Onus's cache for this pull request" : undefined,
    };
  }
  return { doubt: 'no open pull request has this base and head' };
}

/** Onus saves nothing for a fork, so an entry under Onus's keys was planted by the fork, and the run would have used it. */
async function hasCacheEntries(job: Job, api: Octokit, pullRequest: number): Promise<boolean> {
  const query = { ...job.repo, ref: `refs/pull/${pullRequest}/merge`, key: KEY_PREFIX, per_page: 1 };
  return (await api.actions.getActionsCacheList(query)).data.total_count > 0;
}
