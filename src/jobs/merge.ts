import { mergeShards } from '../behavior/merge.ts';
import { reportOf } from '../behavior/report.ts';
import type { ArchiveMember } from '../bundle/archive.ts';
import { checkedValue, RefusedBundle } from '../bundle/failure.ts';
import { ARTIFACTS, artifactKindOf, CHANGED_SOURCES, EVENTS, KEPT_TESTS, SOURCES } from '../bundle/layout.ts';
import type { Absence } from '../bundle/manifest.ts';
import { coverageOf, type OpenBundle, openBundle, readMembers } from '../bundle/open.ts';
import { recordingOf } from '../bundle/recording.ts';
import { type Sealed, type SealOptions, seal } from '../bundle/seal.ts';
import { UserError } from '../core/errors.ts';
import { uniqueBy } from '../core/lists.ts';
import { parseEvents } from '../model/events.ts';
import type { Report } from '../model/report.ts';
import { reportSchema } from '../model/report.ts';

interface MergedRun {
  events: string;
  report: Report;
}

export interface MergeOptions extends SealOptions {
  /** The text of the key that must have signed every shard. */
  publicKey?: string;
  /** May append events to the merged run before it is sealed. */
  amend?(run: MergedRun): Promise<MergedRun>;
}

/** One bundle from those of a run's shards, in any order. It needs no repository and no store. */
export async function mergeBundles(
  files: readonly string[],
  options: MergeOptions,
): Promise<Sealed & { report: Report }> {
  if (files.length === 0) throw new UserError('There are no bundles to merge.');
  const shards: { bundle: OpenBundle; index: number }[] = [];
  for (const file of files) {
    const bundle = await openBundle(file, { publicKey: options.publicKey });
    shards.push({ bundle, index: recordingOf(bundle).start.request.shard?.index ?? 1 });
  }
  const bundles = shards.sort((a, b) => a.index - b.index).map(({ bundle }) => bundle);
  const merged = mergedRun(bundles);
  const { events, report } = (await options.amend?.(merged)) ?? merged;
  const covered = bundles.findLast((bundle) => bundle.report.coverage.available);
  const sealed = await seal(
    { report, events, coverage: covered ? await coverageOf(covered) : {}, attachments: attachmentsOf(bundles) },
    { ...options, repository: options.repository ?? bundles[0]?.manifest.repository ?? undefined },
  );
  return { report, ...sealed };
}

/** Shards' events are untrusted. If merging them fails, each is checked alone to name the one at fault. */
function mergedRun(bundles: OpenBundle[]): MergedRun {
  try {
    const events = mergeShards(bundles.map((bundle) => bundle.events));
    return { events, report: checkedReportOf(events) };
  } catch (error) {
    bundles.forEach(refuseUnusableEvents);
    throw error instanceof UserError ? error : new UserError('These are not shards of one run.', { cause: error });
  }
}

function checkedReportOf(events: string): Report {
  const report = reportOf(parseEvents(events));
  // The schema's copy has its fields in another order, which would change the bundle's bytes.
  checkedValue(EVENTS, report, reportSchema);
  return report;
}

function refuseUnusableEvents({ file, events }: OpenBundle): void {
  try {
    checkedReportOf(events);
  } catch {
    throw new RefusedBundle(file, [`file invalid: ${EVENTS} does not describe a run`]);
  }
}

async function* attachmentsOf(bundles: OpenBundle[]): AsyncGenerator<ArchiveMember | Absence> {
  const taken = new Map<string, string>();
  for (const bundle of bundles) {
    const fresh: string[] = [];
    for (const [path, hash] of Object.entries(bundle.manifest.files)) {
      if (![KEPT_TESTS, CHANGED_SOURCES, SOURCES, ARTIFACTS].some((folder) => path.startsWith(folder))) continue;
      if (!taken.has(path)) fresh.push(path);
      else if (taken.get(path) !== hash)
        throw new UserError(`These are not shards of one run: they differ in ${path}.`);
      taken.set(path, hash);
    }
    yield* readMembers(bundle, fresh);
  }
  const lost = bundles.flatMap(({ manifest }) => manifest.missing);
  yield* uniqueBy(lost, ({ path }) => path).filter(({ path }) => path.startsWith(CHANGED_SOURCES) && !taken.has(path));
  yield* lost.filter(({ path }) => artifactKindOf(path) && !path.endsWith('/') && !taken.has(path));
}
