import { withAcceptances } from '../behavior/acceptance.ts';
import { caseResultsOf } from '../bundle/case-results.ts';
import { differencesOf } from '../bundle/divergence.ts';
import type { BundleManifest } from '../bundle/manifest.ts';
import { openBundle } from '../bundle/open.ts';
import type { Outcome } from '../bundle/outcome.ts';
import { recordingOf } from '../bundle/recording.ts';
import type { ReplayAnswer } from '../bundle/replay-document.ts';
import type { VerifyOptions } from '../bundle/verify.ts';
import { UserError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { comparedRuns, eventsOfType, parseEvents } from '../model/events.ts';
import { shortCommit } from '../report/document.ts';
import { runReport } from './report.ts';
import type { Context } from './request.ts';
import { projectOf } from './steps/change.ts';
import { declaringCommit, recordedImage, recordedRefs, requireCommits } from './steps/replay-trust.ts';

export interface ReplayOptions extends VerifyOptions {
  /** A ref that the caller trusts to declare how tests are run. Defaults to the repository's default branch. */
  base?: string;
  /** The merge base of the recorded commits, for a clone that lacks the history to work it out. */
  mergeBase?: string;
  budgetSeconds?: number;
  traces?: string[];
}

export interface Replay extends ReplayAnswer {
  outcome: Outcome;
}

/** Runs a bundle's change again. The bundle names commits and test files; all else comes from the repository. */
export async function replayBundle(context: Context, file: string, options: ReplayOptions = {}): Promise<Replay> {
  const bundle = await openBundle(file, options);
  const { start, runs } = recordingOf(bundle);
  const { repository } = context;
  const { behavior, cleanRoom } = start.request;
  if (bundle.report.behavior.runs.length === 0 && bundle.report.verdict === 'inconclusive') {
    throw new UserError('The bundle records no test run, so there is nothing to replay.');
  }
  await requireCommits(repository, [start.baseCommit, start.headCommit]);
  const base = await declaringCommit(context, start, options.base);
  const refs = await recordedRefs(repository, start, { base, mergeBase: options.mergeBase });
  const { images } = bundle.manifest.tools;
  const project = await projectOf(context, await repository.tree(base));
  const pinned = await recordedImage(context, project, images);
  const outcome = await runReport(
    { ...context, untrusted: true, warmCache: undefined, sandboxImage: pinned ?? context.sandboxImage },
    {
      ...refs,
      behavior,
      cleanRoom,
      budgetSeconds: options.budgetSeconds,
      traces: options.traces,
      extraTests: bundle.report.behavior.selected.map((test) => test.file),
    },
  );
  const { report } = outcome;
  const events = parseEvents(outcome.events);
  const [problem] = eventsOfType(events, 'problem');
  const cleanRoomProblem = eventsOfType(events, 'clean-room')[0]?.skippedReason;
  // A replay that could not run says nothing for or against the bundle.
  if (problem || cleanRoomProblem)
    throw new UserError(`The replay could not finish. ${problem?.reason ?? cleanRoomProblem}`);

  // A replay repeats what the runs found, and not what people accepted afterwards.
  const recorded = withAcceptances(bundle.report, []);
  const cases = caseResultsOf(runs);
  const differences = differencesOf(
    { report: recorded, cases, sharded: start.request.shard !== undefined },
    { report, cases: caseResultsOf(comparedRuns(events)) },
  );
  const notes = [
    base !== start.baseTip &&
      `The bundle's base ${shortCommit(start.baseTip)} is not known to be on the base branch, so ${shortCommit(base)} declared how tests were run.`,
    start.request.shard &&
      differences.length > 0 &&
      'The bundle is from a sharded run. A replay runs every shard: merge their bundles first.',
    differences.length === 0 &&
      report.verdict !== recorded.verdict &&
      report.changes.some(({ subkind }) => subkind === 'behavior-untested') &&
      'The bundle says that tests reach code which imports alone do not lead to. Give its `--traces` to check that too.',
    ...(await imageNotes(images, outcome)),
  ];
  return {
    result: differences.length === 0 ? 'reproduced' : 'diverged',
    digest: bundle.digest,
    compared: cases.length,
    differences,
    notes: notes.filter((note) => typeof note === 'string'),
    report,
    outcome,
  };
}

async function imageNotes(
  recorded: BundleManifest['tools']['images'],
  { store, manifests }: Outcome,
): Promise<string[]> {
  const used = await Promise.all(manifests.map(async (id) => (await store.readRun(id)).manifest.environment));
  const named = (image: string, id: string): string => `\`${image}\` (${id.slice(0, 19)})`;
  const before = recorded.map(({ image, id }) => named(image, id)).join(', ') || 'no image';
  const others = used.filter(({ imageId }) => !recorded.some(({ id }) => id === imageId));
  return unique(others.map(({ image, imageId }) => named(image, imageId))).map(
    (image) =>
      `The replay ran on ${image}, and the bundle records ${before}. If you trust that one, name it with \`--sandbox-image\`.`,
  );
}
