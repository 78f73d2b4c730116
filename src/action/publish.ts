import type { Octokit } from '@octokit/rest';
import { openBundle } from '../bundle/open.ts';
import { UserError } from '../core/errors.ts';
import type { Report } from '../report/model.ts';
import { type Answer, answerOfReport, withNotice } from './answer.ts';
import { downloadBundleOf } from './artifacts.ts';
import { findCheck } from './check.ts';
import { openClone } from './context.ts';
import { deliver } from './deliver.ts';
import type { Job, SourceRun } from './job.ts';
import { runnerLog } from './log.ts';
import { fetchMergeBase } from './merge-base.ts';
import { orWarn } from './waits.ts';

interface Proposal {
  number: number;
  editsWorkflows: boolean;
}

/** Posts the check that a run with a read-only token could not. Its bundle is data from a stranger: none of it is run. */
export async function publish(job: Job, opening: Promise<Octokit>, source: SourceRun): Promise<void> {
  if (
    source.event !== 'pull_request' ||
    ['cancelled', 'skipped', 'action_required'].includes(source.conclusion ?? '')
  ) {
    return runnerLog.info(`run ${source.id} did not check a pull request: nothing to publish`);
  }
  const api = await opening;
  const check = { headSha: source.head_sha, run: { id: source.id, attempt: source.run_attempt } };
  if (await findCheck(api, job, check)) return runnerLog.info(`run ${source.id} already has its check`);

  const file = await downloadBundleOf(api, job, source.id);
  const { report, digest } = await openBundle(file);
  if (report.head !== source.head_sha) {
    throw new UserError(
      `The bundle of run ${source.id} is about commit ${report.head}, but the run was for ${source.head_sha}.`,
    );
  }
  const proposal = await orWarn('find the pull request', findProposal(job, api, source, report));
  const answer = qualified(answerOfReport(report, job.settings, { file, digest }), proposal);
  await deliver(job, opening, answer, { check, pullRequest: proposal?.number });
}

/** A pull request runs its own version of the workflow, so one that edits it can upload any bundle it likes. */
function qualified(answer: Answer, proposal: Proposal | undefined): Answer {
  if (proposal && !proposal.editsWorkflows) return answer;
  const doubt = proposal ? 'this change edits `.github`' : 'no open pull request has this base and head';
  const doubted = withNotice(answer, `Unconfirmed: ${doubt}, so the change itself may have written this result.`);
  if (answer.conclusion === 'failure') return doubted;
  return { ...doubted, conclusion: 'neutral', title: `Unconfirmed: ${doubt.replaceAll('`', '')}` };
}

/** The event names no pull request for a fork. Commits are compared, as a pull request's file list can move on. */
async function findProposal(job: Job, api: Octokit, source: SourceRun, report: Report): Promise<Proposal | undefined> {
  const head = `${source.head_repository?.full_name.split('/')[0]}:${source.head_branch}`;
  const [pulls, clone] = await Promise.all([
    api.paginate(api.pulls.list, { ...job.repo, head, state: 'open', per_page: 100 }),
    openClone(job),
  ]);
  for (const { number, base } of pulls.filter((pull) => pull.head.sha === source.head_sha)) {
    const tip = await clone.resolve(`origin/${base.ref}`);
    const mergeBase = await fetchMergeBase(job, Promise.resolve(api), clone, { base: tip, head: source.head_sha });
    if (mergeBase !== report.base) continue;
    const edits = await clone.repository.git(['diff-tree', '--name-only', mergeBase, source.head_sha, '--', '.github']);
    return { number, editsWorkflows: edits !== '' };
  }
  return undefined;
}
