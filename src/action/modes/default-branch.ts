import type { Octokit } from '@octokit/rest';
import { type WarmedCommit, warmCommit } from '../../jobs/warm.ts';
import { inline } from '../../report/markdown-syntax.ts';
import { type Answer, answerOfReport } from '../answer.ts';
import { fetchPinned } from '../checkout/pinned.ts';
import { contextOf, factsDir, openClone } from '../context.ts';
import { deliver, uploadBundle } from '../deliver.ts';
import { ActionsCache } from '../github/cache.ts';
import { orWarn } from '../github/waits.ts';
import type { Job } from '../job.ts';
import { runnerLog } from '../log.ts';
import { writeRecords } from '../records.ts';
import { sealOutcome } from '../seal.ts';

/** Writes the cache entries and records that every pull request reads, so it runs no commit but the branch's own. */
export async function prepareDefaultBranch(job: Job, api: Promise<Octokit>): Promise<void> {
  const { recordsBranch, budgetSeconds } = job.settings;
  const cache = job.settings.cache ? new ActionsCache(job) : undefined;
  if (!cache && !recordsBranch)
    return runnerLog.info('with `cache` and `records` off, the default branch needs nothing');
  const clone = await openClone(job);
  await clone.need([job.sha]);
  await fetchPinned(job, clone, job.sha, []);
  // The map is made afresh rather than restored, so that the entry never grows past one commit's.
  const context = { ...contextOf(job, clone), warmCache: cache };
  const warmed = await warmCommit(context, job.sha, { runSuite: recordsBranch !== undefined, budgetSeconds });
  const { run } = warmed;
  const answer = run
    ? answerOfReport(run.outcome.report, job.settings, await sealOutcome(job, run.outcome))
    : answerOfWarming(warmed);
  await deliver(job, api, answer, {});
  await Promise.all([
    uploadBundle(job, answer),
    run && recordsBranch && orWarn('write the records', writeRecords(job, recordsBranch, run, answer.bundle?.digest)),
    orWarn('save the installed dependencies', warmed.saveWarm()),
    cache?.saveFacts(factsDir(job)),
  ]);
}

function answerOfWarming({ suites, notes }: WarmedCommit): Answer {
  const title =
    suites.length > 0
      ? `Installed and mapped for pull requests: ${suites.join(', ')}. No tests were run.`
      : 'No test suite was found.';
  const lines = [title, ...notes];
  return {
    conclusion: 'neutral',
    title,
    text: lines.join('\n'),
    markdown: () => lines.map((line) => `${inline([line])}\n`).join('\n'),
    annotations: [],
  };
}
