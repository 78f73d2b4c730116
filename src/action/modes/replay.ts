import type { Octokit } from '@octokit/rest';
import { openBundle } from '../../bundle/open.ts';
import { recordingOf } from '../../bundle/recording.ts';
import { replayDocument } from '../../bundle/replay-document.ts';
import { UserError } from '../../core/errors.ts';
import { replayBundle } from '../../jobs/replay.ts';
import { markdownOf } from '../../report/markdown.ts';
import { textOf } from '../../report/text.ts';
import type { Answer } from '../answer.ts';
import { fetchMergeBase } from '../checkout/merge-base.ts';
import { fetchPinned } from '../checkout/pinned.ts';
import { contextOf, openClone } from '../context.ts';
import { deliver, uploadBundle } from '../deliver.ts';
import { downloadBundleOf } from '../github/artifacts.ts';
import type { Job } from '../job.ts';
import { readRecords } from '../records.ts';
import { sealOutcome } from '../seal.ts';

/** Runs an earlier run's bundle again. It may be a fork's, so the cache is neither read nor written. */
export async function replay(job: Job, api: Promise<Octokit>, runId: number): Promise<void> {
  const [file, clone, records] = await Promise.all([
    api.then((opened) => downloadBundleOf(opened, job, runId)),
    openClone(job),
    readRecords(job),
  ]);
  const { baseTip, baseCommit, headCommit, testedCommit } = recordingOf(await openBundle(file)).start;
  const vouched = job.settings.base ? await clone.resolve(job.settings.base) : job.sha;
  // This clone has no history in which to check what the bundle says of its base, so GitHub is asked.
  if ((await fetchMergeBase(job, api, clone, { base: vouched, head: baseTip })) !== baseTip) {
    throw new UserError(
      `The bundle's base ${baseTip.slice(0, 12)} is not on this branch, so it may not decide how tests are run. Name the branch that the change targets in \`base\`.`,
    );
  }
  const mergeBase = await fetchMergeBase(job, api, clone, { base: baseTip, head: headCommit });
  if (!testedCommit && mergeBase !== baseCommit) {
    throw new UserError(`The bundle compares its head with ${baseCommit.slice(0, 12)}, which is not their merge base.`);
  }
  await fetchPinned(job, clone, baseTip, [mergeBase, headCommit]);

  const { budgetSeconds, traces } = job.settings;
  const options = { base: baseTip, mergeBase, budgetSeconds, traces: [...traces, ...(records?.traces ?? [])] };
  const { outcome, ...replayed } = await replayBundle(contextOf(job, clone), file, options);
  const document = replayDocument(replayed);
  const answer: Answer = {
    conclusion: replayed.result === 'reproduced' ? 'success' : 'failure',
    title: document.headline,
    text: textOf(document),
    markdown: (maxBytes) => markdownOf(document, maxBytes),
    annotations: [],
    result: { ...replayed, verdict: replayed.result },
    bundle: await sealOutcome(job, outcome),
  };
  await deliver(job, api, answer, {});
  await uploadBundle(job, answer);
}
