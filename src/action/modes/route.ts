import type { Octokit } from '@octokit/rest';
import { UserError } from '../../core/errors.ts';
import { answerOfError } from '../answer.ts';
import { deliver, ownDestination } from '../deliver.ts';
import { openApi } from '../github/api.ts';
import type { Job } from '../job.ts';

const COMPARING_EVENTS = ['pull_request', 'merge_group', 'push', 'workflow_dispatch'];

export async function runJob(job: Job): Promise<void> {
  const api = openApi(job);
  try {
    await route(job, api);
  } catch (error) {
    if (job.signal.aborted) throw new UserError('The job was cancelled.');
    // A required check that never arrives would leave the pull request waiting without a reason.
    await deliver(job, api, answerOfError(error), ownDestination(job));
  }
}

async function route(job: Job, api: Promise<Octokit>): Promise<void> {
  const { event, payload, settings } = job;
  if (event === 'pull_request_target') {
    throw new UserError(
      "Onus does not run on pull_request_target, which puts a fork's code beside a write token, your secrets and the " +
        "default branch's cache. Use pull_request, and a workflow_run workflow to post the check for forks: see " +
        'docs/examples/fork-publisher.yml.',
    );
  }
  if (event === 'issue_comment' && !(settings.base && settings.head))
    return (await import('./accept.ts')).accept(job, api);
  if (payload.workflow_run) return (await import('./publish.ts')).publish(job, api, payload.workflow_run);
  if (settings.replay) return (await import('./replay.ts')).replay(job, api, settings.replay);
  if (settings.mergeShards) return (await import('./merge-shards.ts')).mergeShards(job, api, settings.mergeShards);
  if (isOnDefaultBranch(job) && !settings.base && !settings.head) {
    return (await import('./default-branch.ts')).prepareDefaultBranch(job, api);
  }
  if (COMPARING_EVENTS.includes(event) || (settings.base && settings.head)) {
    return (await import('./compare.ts')).compare(job, api);
  }
  throw new UserError(
    `A ${event} event names no change to check. Run Onus on pull_request, or give \`base\` and \`head\`.`,
  );
}

function isOnDefaultBranch({ event, ref, payload }: Job): boolean {
  if (event === 'schedule') return true;
  return ['push', 'workflow_dispatch'].includes(event) && ref === `refs/heads/${payload.repository?.default_branch}`;
}
