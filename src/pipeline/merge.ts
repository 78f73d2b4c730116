import { parseEvents } from '../behavior/events.ts';
import { mergeShards } from '../behavior/merge.ts';
import { reportOf } from '../behavior/report.ts';
import type { Member } from '../bundle/archive.ts';
import { BundleFailure, checkedValue } from '../bundle/failure.ts';
import { ARTIFACTS, artifactKindOf, EVENTS, KEPT_TESTS, SOURCES } from '../bundle/layout.ts';
import type { Absence } from '../bundle/manifest.ts';
import { coverageOf, type OpenBundle, openBundle, readMembers, refusing } from '../bundle/open.ts';
import { recordingOf } from '../bundle/recording.ts';
import { reportSchema } from '../bundle/report-schema.ts';
import { type Sealed, type SealOptions, seal } from '../bundle/seal.ts';
import { UserError } from '../core/errors.ts';
import type { Report } from '../verdict/model.ts';

export interface MergeOptions extends SealOptions {
  /** The text of the key that must have signed every shard. */
  publicKey?: string;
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
    refuseUnusableEvents(bundle);
  }
  const bundles = shards.sort((a, b) => a.index - b.index).map(({ bundle }) => bundle);
  const events = mergeShards(bundles.map((bundle) => bundle.events));
  const report = reportOf(parseEvents(events));
  const covered = bundles.findLast((bundle) => bundle.report.coverage.available);
  const sealed = await seal(
    { report, events, coverage: covered ? await coverageOf(covered) : {}, attachments: attachmentsOf(bundles) },
    { ...options, repository: options.repository ?? bundles[0]?.manifest.repository ?? undefined },
  );
  return { report, ...sealed };
}

function refuseUnusableEvents(bundle: OpenBundle): void {
  refusing(bundle, () => {
    try {
      checkedValue(EVENTS, reportOf(parseEvents(bundle.events)), reportSchema);
    } catch (cause) {
      throw new BundleFailure(`file invalid: ${EVENTS} does not describe a run`, { cause });
    }
  });
}

async function* attachmentsOf(bundles: OpenBundle[]): AsyncGenerator<Member | Absence> {
  const taken = new Map<string, string>();
  for (const bundle of bundles) {
    const fresh: string[] = [];
    for (const [path, hash] of Object.entries(bundle.manifest.files)) {
      if (![KEPT_TESTS, SOURCES, ARTIFACTS].some((folder) => path.startsWith(folder))) continue;
      if (!taken.has(path)) fresh.push(path);
      else if (taken.get(path) !== hash)
        throw new UserError(`These are not shards of one run: they differ in ${path}.`);
      taken.set(path, hash);
    }
    yield* readMembers(bundle, fresh);
  }
  const lost = bundles.flatMap(({ manifest }) => manifest.missing);
  yield* lost.filter(({ path }) => artifactKindOf(path) && !path.endsWith('/') && !taken.has(path));
}
