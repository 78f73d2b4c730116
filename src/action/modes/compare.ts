import type { Octokit } from '@octokit/rest';
import type { Outcome } from '../../bundle/outcome.ts';
import type { Sealed } from '../../bundle/seal.ts';
import { UserError } from '../../core/errors.ts';
import { UnknownRevision } from '../../git/remote.ts';
import { loadSlimOffers } from '../../jobs/steps/slim-trials.ts';
import { slimNameOf } from '../../languages/slim-names.ts';
import { comparedRuns, type Event, eventsOfType, parseEvents } from '../../model/events.ts';
import { notedImage, pullAhead } from '../../sandbox/pull-ahead.ts';
import { SlimImages, type SlimOffer } from '../../sandbox/slim-images.ts';
import { withAccepted } from '../accepted.ts';
import { type Answer, answerOfReport, withNotice } from '../answer.ts';
import type { Clone } from '../checkout/clone.ts';
import { ancestryOf, fetchMergeBase } from '../checkout/merge-base.ts';
import { fetchPinned } from '../checkout/pinned.ts';
import { contextOf, factsDir, footprintsDir, openClone } from '../context.ts';
import { deliver, ownDestination, uploadBundle } from '../deliver.ts';
import { ActionsCache } from '../github/cache.ts';
import { orWarn } from '../github/waits.ts';
import { isFork, type Job, repositoryName, skipSweep } from '../job.ts';

/** Reports on a change: a pull request, a merge group, a pushed branch, or the `base` and `head` inputs. */
export async function compare(job: Job, api: Promise<Octokit>): Promise<void> {
  const { settings } = job;
  const cache = settings.cache ? new ActionsCache(job) : undefined;
  const facts = cache?.restoreFolder('facts', factsDir(job));
  const footprints = cache?.restoreFolder('footprints', footprintsDir(job));
  // The clean room's whole point is the declared environment.
  const offers = Promise.resolve(footprints).then(() => (settings.cleanRoom ? [] : loadSlimOffers(footprintsDir(job))));
  const reported = new AbortController();
  void pullExpectedImage(job, { facts, offers }, AbortSignal.any([job.signal, reported.signal]));
  const [{ clone, ...commits }, records, { runReport }, { sealOutcome }] = await Promise.all([
    fetchChange(job, api),
    settings.recordsBranch ? import('../records.ts').then(({ readRecords }) => readRecords(job)) : undefined,
    import('../../jobs/report.ts'),
    import('../seal.ts'),
    facts,
  ]);
  const slimImages = new SlimImages(await offers);
  const pullRequest = job.event === 'pull_request' ? job.payload.pull_request?.number : undefined;
  const found = await runReport(
    { ...contextOf(job, clone), warmCache: cache, slimImages, isAncestor: ancestryOf(job, api, clone) },
    {
      ...commits,
      changeName: pullRequest && !settings.head ? `${repositoryName(job)}#${pullRequest}` : undefined,
      behavior: settings.behavior,
      budgetSeconds: settings.budgetSeconds,
      cleanRoom: settings.cleanRoom,
      traces: [...settings.traces, ...(records?.traces ?? [])],
      coverage: settings.coverage,
      coverageIsOfMerge: settings.coverage.length > 0 && (await hasMergeCheckedOut(clone, commits.head)),
      evidence: settings.evidence,
      shard: settings.shard,
      history: records?.history,
    },
  ).finally(() => reported.abort());
  job.signal.throwIfAborted();

  const outcome = await withAccepted(job, api, found);
  const answer = answerOf(job, outcome, await sealOutcome(job, outcome));
  await deliver(job, api, answer, ownDestination(job));
  const saving = maySave(job) ? cache : undefined;
  const [uploaded] = await Promise.all([
    uploadBundle(job, answer),
    outcome.cleanedUp,
    saving && orWarn('save the installed dependencies', outcome.saveWarm({ scoped: true })),
    saving?.saveFolder('facts', factsDir(job)),
  ]);
  skipSweep();
  if (settings.shard && !uploaded) throw new UserError("This shard's bundle was not uploaded. Re-run this job.");
}

/** The pull takes longest, so it starts before the commits that name the image have been fetched. */
async function pullExpectedImage(
  job: Job,
  { facts, offers }: { facts?: Promise<void>; offers: Promise<SlimOffer[]> },
  signal: AbortSignal,
): Promise<void> {
  const { sandbox, sandboxImage, behavior, cleanRoom } = job.settings;
  if (!behavior && !cleanRoom) return;
  const name = sandboxImage ?? (await facts?.then(() => notedImage(factsDir(job))));
  if (!name) return;
  const offer = slimNameOf(name) ? (await offers).find(({ full }) => full.name === name) : undefined;
  await pullAhead(sandbox, { name, slim: offer?.slim }, signal);
}

/**
 * Only a run on a pull request's merge ref may save: other runs are on a branch, whose cache other changes read. A
 * fork's run saves nothing, so that the publisher can distrust any entry that it finds under the fork's ref.
 */
function maySave(job: Job): boolean {
  const { pull_request: pullRequest } = job.payload;
  return job.ref === `refs/pull/${pullRequest?.number}/merge` && !isFork(job, pullRequest?.head.repo);
}

/** A pull request's default checkout is its merge, so that is what an earlier step of the job measured. */
async function hasMergeCheckedOut(clone: Clone, head: string): Promise<boolean> {
  const commit = await clone.checkout?.findCommit('HEAD');
  return commit !== undefined && (await clone.parentsOf(commit))[1] === head;
}

function answerOf({ settings }: Job, { report, events }: Outcome, bundle: Sealed | undefined): Answer {
  const answer = answerOfReport(report, settings, bundle);
  if (!settings.shard) return answer;
  const notice = `Shard ${settings.shard.index} of ${settings.shard.count}. The job that merges the shards gives the verdict.`;
  // "Re-run failed jobs" repeats only a shard that failed. Findings fail none, as accepting them repeats no test.
  const fails = settings.failOn.includes('partial') && wasCutShort(parseEvents(events));
  return { ...withNotice(answer, notice), conclusion: fails ? 'failure' : 'neutral', annotations: [] };
}

function wasCutShort(events: readonly Event[]): boolean {
  const runs = comparedRuns(events);
  const atBase = runs.filter(({ side }) => side === 'base');
  return (
    eventsOfType(events, 'problem').length > 0 ||
    runs.some(({ stoppedBy }) => stoppedBy === 'budget') ||
    (atBase.length > 0 && atBase.every(({ failedStep }) => failedStep))
  );
}

async function fetchChange(
  job: Job,
  api: Promise<Octokit>,
): Promise<{ clone: Clone; base: string; head: string; mergeBase: string }> {
  const clone = await openClone(job);
  const { settings, payload } = job;
  const head = settings.head
    ? await clone.resolve(settings.head)
    : (payload.pull_request?.head.sha ?? payload.merge_group?.head_sha ?? job.sha);
  const base = settings.base ? await clone.resolve(settings.base) : await baseOfEvent(job, clone, head);
  const mergeBase = await fetchMergeBase(job, api, clone, { base, head });
  await fetchPinned(job, clone, base, [mergeBase, head]);
  return { clone, base, head, mergeBase };
}

async function baseOfEvent({ payload, sha }: Job, clone: Clone, head: string): Promise<string> {
  if (payload.merge_group) return payload.merge_group.base_sha;
  if (payload.pull_request) {
    // The event's own `base.sha` can be older than the tip that GitHub merged the head into.
    if (!(await clone.repository.findCommit(sha))) {
      await clone.need([sha, head, payload.pull_request.base.sha]).catch((error: unknown) => {
        // GitHub does not keep the merge commits of earlier pushes for ever.
        if (!(error instanceof UnknownRevision)) throw error;
      });
    }
    const [tip, merged] = await clone.parentsOf(sha);
    return tip && merged === payload.pull_request.head.sha ? tip : payload.pull_request.base.sha;
  }
  const branch = payload.repository?.default_branch;
  if (!branch) throw new UserError('This event names no base. Give the `base` input.');
  return clone.resolve(`origin/${branch}`);
}
