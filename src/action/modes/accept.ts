import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Octokit, RestEndpointMethodTypes } from '@octokit/rest';
import { withAcceptances } from '../../behavior/acceptance.ts';
import { messageOf, UserError } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import { acceptancesIn } from '../../model/acceptance.ts';
import { tellRefusals } from '../accepted.ts';
import { answerOfReport } from '../answer.ts';
import { postCheck } from '../deliver.ts';
import { acceptancesOf, readAcceptComments } from '../github/acceptances.ts';
import { isDenied, statusOf } from '../github/api.ts';
import { secondsFor } from '../github/waits.ts';
import { isFork, type Job, type SourceRun } from '../job.ts';
import { runnerLog } from '../log.ts';
import { bundleOfRun, vouchedFor } from './publish.ts';

type ListedRun = RestEndpointMethodTypes['actions']['listWorkflowRuns']['response']['data']['workflow_runs'][number];

const LONGEST_PAUSE_SECONDS = 30;

/**
 * Answers a comment. Only a new attempt can change a job's result, so when the pull request's last report and its
 * comments disagree on what is accepted, that run is repeated and reads the comments itself. This job holds a write
 * token, and runs none of the change.
 */
export async function accept(job: Job, opening: Promise<Octokit>): Promise<void> {
  const { issue } = job.payload;
  if (!issue?.pull_request || issue.state !== 'open') return runnerLog.info('this is not an open pull request');
  const api = await opening;
  try {
    await reconcile(job, api, issue.number);
  } catch (error) {
    if (statusOf(error) === 0) throw error;
    if (!isDenied(error)) throw new UserError(`GitHub failed: ${messageOf(error)}. Re-run this job.`);
    throw new UserError(
      'GitHub refused to repeat the run. This job needs `actions: write` and `pull-requests: read`, and a run that is over 30 days old needs a new push.',
    );
  }
}

async function reconcile(job: Job, api: Octokit, pullRequest: number): Promise<void> {
  const comments = await readAcceptComments(api, job, pullRequest);
  // A stranger's comment must not keep a runner waiting.
  if (job.payload.action === 'created' && acceptancesOf(comments).length === 0) return tellRefusals(comments);
  const { workflow_id: workflow } = (await api.actions.getWorkflowRun({ ...job.repo, run_id: job.run.id })).data;
  for (;;) {
    const run = await finishedRun(job, api, workflow, pullRequest);
    const { report: last } = await bundleOfRun(job, api, run);
    const current = await readAcceptComments(api, job, pullRequest);
    tellRefusals(current);
    const report = withAcceptances(last, acceptancesOf(current));
    if (isDeepStrictEqual(acceptancesIn(report), acceptancesIn(last))) {
      return runnerLog.info(`the comments change nothing in run ${run.id}. Take the ids from its latest report`);
    }
    if (!(await repeat(job, api, run))) continue;
    runnerLog.info(`repeating run ${run.id}, with ${plural(acceptancesIn(report).length, 'finding')} accepted`);
    if (!isFork(job, run.head_repository)) return;
    // A fork's run cannot post its check, and a run that a job's token started may not wake the publisher.
    const { answer } = await vouchedFor(job, api, run, report, answerOfReport(report, job.settings, undefined));
    const check = { headSha: run.head_sha, run: { id: job.run.id, attempt: job.run.attempt } };
    await postCheck(job, Promise.resolve(api), check, answer);
    return;
  }
}

/** A run that is under way may have read the comments already, so it is waited for. */
async function finishedRun(job: Job, api: Octokit, workflow: number, pullRequest: number): Promise<SourceRun> {
  const deadline = Date.now() + 1000 * secondsFor('run');
  for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_SECONDS)) {
    const { head } = (await api.pulls.get({ ...job.repo, pull_number: pullRequest })).data;
    const query = { ...job.repo, workflow_id: workflow, event: 'pull_request', head_sha: head.sha, per_page: 100 };
    const isOurs = (run: ListedRun): boolean =>
      run.head_branch === head.ref && run.head_repository?.full_name === head.repo?.full_name;
    const runs = await api.paginate(api.actions.listWorkflowRuns, query);
    const [run] = runs.filter(isOurs).sort((a, b) => b.id - a.id);
    if (!run) {
      throw new UserError(
        `This workflow has not checked commit ${head.sha.slice(0, 12)}. One workflow must handle both pull_request and issue_comment.`,
      );
    }
    if (run.status === 'completed') return { ...run, run_attempt: run.run_attempt ?? 1, head_branch: head.ref };
    if (Date.now() > deadline) throw new UserError(`Run ${run.id} has not finished. When it has, re-run this job.`);
    await sleep(1000 * pause, undefined, { signal: job.signal });
  }
}

/** False when another comment's job has repeated the run first. */
async function repeat(job: Job, api: Octokit, { id, conclusion, run_attempt }: SourceRun): Promise<boolean> {
  const run = { ...job.repo, run_id: id };
  try {
    await (conclusion === 'failure' ? api.actions.reRunWorkflowFailedJobs(run) : api.actions.reRunWorkflow(run));
    return true;
  } catch (error) {
    const { data } = await api.actions.getWorkflowRun(run);
    if (data.status === 'completed' && data.run_attempt === run_attempt) throw error;
    return false;
  }
}
