import type { Octokit } from '@octokit/rest';
import { UserError } from '../../core/errors.ts';
import { mergeBundles } from '../../jobs/merge.ts';
import { withAccepted } from '../accepted.ts';
import { answerOfReport, withNotice } from '../answer.ts';
import { deliver, ownDestination, uploadBundle } from '../deliver.ts';
import { bundleName, downloadArtifact, listOwnArtifacts } from '../github/artifacts.ts';
import { orWarn } from '../github/waits.ts';
import type { Job } from '../job.ts';
import { sealOptions } from '../seal.ts';

const RERUN_NOTICE =
  'This job only joins the results of the shards. "Re-run failed jobs" repeats the shards that did not finish; "Re-run all jobs" repeats every test.';

/** Joins the bundles of this run's shards. A missing bundle makes the result partial. */
export async function mergeShards(job: Job, api: Promise<Octokit>, count: number): Promise<void> {
  const artifacts = await orWarn("list the shards' bundles", listOwnArtifacts());
  const downloads = await Promise.all(
    Array.from({ length: count }, (_, offset) => {
      const id = artifacts?.get(bundleName(job, job.run.id, { index: offset + 1, count }));
      return id === undefined ? undefined : orWarn(`download shard ${offset + 1}`, downloadArtifact(job, id));
    }),
  );
  const files = downloads.filter((file) => file !== undefined);
  if (files.length === 0) {
    throw new UserError(
      `None of the ${count} shards' bundles could be downloaded. Each shard's job summary has its results or its error. Re-run all jobs.`,
    );
  }
  const { report, ...bundle } = await mergeBundles(files, {
    ...sealOptions(job),
    amend: (run) => withAccepted(job, api, run),
  });
  const answer = answerOfReport(report, job.settings, bundle);
  const needsRerun = answer.conclusion === 'failure' && report.verdict !== 'review';
  await deliver(job, api, needsRerun ? withNotice(answer, RERUN_NOTICE) : answer, ownDestination(job));
  await uploadBundle(job, answer);
}
