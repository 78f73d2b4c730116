import type { Octokit } from '@octokit/rest';
import { withAcceptances } from '../behavior/acceptance.ts';
import { reportOf } from '../behavior/report.ts';
import { messageOf } from '../core/errors.ts';
import { acceptable, acceptancesIn } from '../model/acceptance.ts';
import { type Event, parseEvents, serializeEvents } from '../model/events.ts';
import { failsOn } from '../model/fail-on.ts';
import type { Report } from '../model/report.ts';
import { type AcceptComment, acceptancesOf, readAcceptComments } from './github/acceptances.ts';
import { isDenied } from './github/api.ts';
import type { Job } from './job.ts';
import { runnerLog } from './log.ts';

/** Appends what the pull request's comments accept to a finished run's events. Unreadable comments accept nothing. */
export async function withAccepted<Finished extends { report: Report; events: string }>(
  job: Job,
  api: Promise<Octokit>,
  run: Finished,
): Promise<Finished> {
  const pullRequest = pullRequestOf(job);
  if (!pullRequest || acceptable(run.report).length === 0) return run;
  const comments = await readAcceptComments(await api, job, pullRequest).catch((error: unknown) => {
    const reason = isDenied(error) ? 'the token lacks `pull-requests: read`' : messageOf(error);
    const level = failsOn(run.report, job.settings.failOn) && run.report.verdict === 'review' ? 'warn' : 'info';
    runnerLog[level](`Could not read which findings are accepted: ${reason}`);
    return [];
  });
  tellRefusals(comments);
  const accepted = withAcceptances(run.report, acceptancesOf(comments));
  const acceptances = acceptancesIn(accepted);
  if (acceptances.length === 0) return run;
  const events: Event[] = [
    ...parseEvents(run.events).filter(({ type }) => type !== 'verdict'),
    { type: 'accepted', acceptances },
    { type: 'verdict', verdict: accepted.verdict },
  ];
  return { ...run, report: reportOf(events), events: serializeEvents(events) };
}

export function tellRefusals(comments: readonly AcceptComment[]): void {
  for (const { by, refusal } of comments) {
    if (refusal) runnerLog.info(`a comment by ${by} accepts nothing, because ${refusal}`);
  }
}

/** A merge group's base holds the pull requests ahead of it, so its change is that of the one that its branch names. */
function pullRequestOf({ event, payload, settings }: Job): number | undefined {
  if (settings.shard) return undefined;
  if (event === 'pull_request') return payload.pull_request?.number;
  const [, queued] = /\/pr-(\d+)-[0-9a-f]+$/.exec(payload.merge_group?.head_ref ?? '') ?? [];
  return queued ? Number(queued) : undefined;
}
