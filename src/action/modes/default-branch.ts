import type { Octokit } from '@octokit/rest';
import { describeRecording, recordFootprints } from '../../jobs/footprints.ts';
import type { Context } from '../../jobs/request.ts';
import { trySlimImages } from '../../jobs/slim-images.ts';
import { type WarmedCommit, warmCommit } from '../../jobs/warm.ts';
import { inline } from '../../report/markdown-syntax.ts';
import { type Answer, answerOfReport } from '../answer.ts';
import { ancestryOf } from '../checkout/merge-base.ts';
import { fetchPinned } from '../checkout/pinned.ts';
import { contextOf, factsDir, footprintsDir, openClone } from '../context.ts';
import { deliver, uploadBundle } from '../deliver.ts';
import { ActionsCache } from '../github/cache.ts';
import { orWarn } from '../github/waits.ts';
import type { Job } from '../job.ts';
import { runnerLog } from '../log.ts';
import { writeRecords } from '../records.ts';
import { sealOutcome } from '../seal.ts';

/** Unless `behavior-budget` is given. The configured budget is meant for a selection, and not for every test. */
const RECORDING_SECONDS = 1800;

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
    cache?.saveFolder('facts', factsDir(job)),
  ]);
  if (cache && warmed.suites.length > 0) {
    const recording = { ...context, isAncestor: ancestryOf(job, api, clone) };
    await orWarn('record the footprints', renewFootprints(job, recording, cache));
  }
}

/** A push records what has changed since the last run, and a scheduled run records everything. */
async function renewFootprints(job: Job, context: Context, cache: ActionsCache): Promise<void> {
  const all = job.event === 'schedule';
  if (!all) await cache.restoreFolder('footprints', footprintsDir(job));
  const { budgetSeconds = RECORDING_SECONDS } = job.settings;
  runnerLog.info(describeRecording(await recordFootprints(context, { ref: job.sha, all, budgetSeconds })));
  await orWarn('try the slim images', trySlimImages(context, job.sha));
  await cache.saveFolder('footprints', footprintsDir(job));
}

function answerOfWarming({ suites, notes }: WarmedCommit): Answer {
  const title =
    suites.length > 0 ? `Installed and mapped for pull requests: ${suites.join(', ')}.` : 'No test suite was found.';
  const lines = [title, ...notes];
  return {
    conclusion: 'neutral',
    title,
    text: lines.join('\n'),
    markdown: () => lines.map((line) => `${inline([line])}\n`).join('\n'),
    annotations: [],
  };
}
