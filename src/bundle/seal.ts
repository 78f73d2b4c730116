import { writeFile } from 'node:fs/promises';
import { sha256 } from '../core/hash.ts';
import { VERSION } from '../core/version.ts';
import { parseEvents, startOf } from '../model/events.ts';
import { parseManifest } from '../model/manifest.ts';
import type { Report } from '../model/report.ts';
import { type ArchiveMember, writeArchive } from './archive.ts';
import { ARTIFACTS, artifactKindOf, COVERAGE, EVENTS, KEPT_TESTS, MANIFEST, README, REPORT } from './layout.ts';
import { type Absence, type BundleManifest, FORMAT_VERSION } from './manifest.ts';
import type { Outcome } from './outcome.ts';
import readme from './readme.md?raw';
import { privateKeyOf, signatureFile, signatureOf } from './signature.ts';

export interface SealOptions {
  /** Defaults to `evidence-<run-id>.tar.zst`. */
  file?: string;
  /** Defaults to the start of the events' SHA-256, under which the store keeps them. */
  runId?: string;
  repository?: string;
  /** The text of an Ed25519 key. The signature goes to `<file>.sig`. */
  signingKey?: string;
}

export interface Contents extends Pick<Outcome, 'report' | 'events' | 'coverage'> {
  /** Kept tests, sources and artifacts, each path once and in a fixed order, and those that could not be read. */
  attachments: AsyncIterable<ArchiveMember | Absence>;
}

export interface Sealed {
  file: string;
  digest: string;
}

/** The bytes follow from the contents and options alone: no clock, no user name, no path of this machine. */
export async function seal(contents: Contents, options: SealOptions): Promise<Sealed> {
  const key = options.signingKey === undefined ? undefined : privateKeyOf(options.signingKey);
  const { baseTip } = startOf(parseEvents(contents.events.split('\n', 1).join()));
  const { runId = sha256(contents.events).slice(0, 12) } = options;
  const { file = `evidence-${runId.replace(/[^\w.-]/g, '-')}.tar.zst` } = options;
  let digest = '';
  async function* members(): AsyncGenerator<ArchiveMember> {
    const files: Record<string, string> = {};
    const missing: Absence[] = [];
    const images = new Map<string, { image: string; id: string }>();
    for await (const entry of payload(contents)) {
      if ('reason' in entry) {
        missing.push(entry);
        continue;
      }
      const environment = artifactKindOf(entry.path) === MANIFEST ? parseManifest(entry.bytes)?.environment : undefined;
      if (environment) images.set(environment.imageId, { image: environment.image, id: environment.imageId });
      files[entry.path] = sha256(entry.bytes);
      yield entry;
    }
    const manifest: BundleManifest = {
      formatVersion: FORMAT_VERSION,
      runId,
      repository: options.repository ?? null,
      commits: { base: contents.report.base, baseTip, head: contents.report.head },
      tools: { onus: VERSION, images: [...images.values()] },
      missing: [...missing, ...absentKinds(Object.keys(files), contents.report)],
      files,
    };
    const member = json(MANIFEST, manifest, 2);
    digest = sha256(member.bytes);
    yield member;
  }
  await writeArchive(file, members());
  if (key) await writeFile(signatureFile(file), signatureOf(digest, key));
  return { file, digest };
}

/** The report comes first, where a reader that wants nothing else can stop. */
async function* payload({ report, events, coverage, attachments }: Contents): AsyncGenerator<ArchiveMember | Absence> {
  yield json(REPORT, report, 2);
  yield { path: EVENTS, bytes: Buffer.from(events) };
  yield { path: README, bytes: Buffer.from(readme) };
  const { available, reason = 'The run recorded no coverage.', ...delta } = report.coverage;
  for (const [when, side] of [
    ['before', 'base'],
    ['after', 'head'],
  ] as const) {
    const lines = coverage[when];
    if (lines && Object.keys(lines).length > 0) yield json(COVERAGE[when], lines);
    else yield { path: COVERAGE[when], reason: available ? `No line coverage was recorded at the ${side}.` : reason };
  }
  yield available ? json(COVERAGE.delta, delta, 2) : { path: COVERAGE.delta, reason };
  yield* attachments;
}

function absentKinds(paths: string[], { behavior }: Report): Absence[] {
  const lacks = (folder: string): boolean => !paths.some((path) => path.startsWith(folder));
  const absent: Absence[] = [];
  if (lacks(KEPT_TESTS)) {
    absent.push({ path: KEPT_TESTS, reason: 'The change edits no test file, and none is behind a finding.' });
  }
  if (lacks(ARTIFACTS)) {
    const reason = behavior.runs.length > 0 ? 'No run could be read from the store.' : behavior.reason;
    absent.push({ path: ARTIFACTS, reason: reason ?? 'No test had to run.' });
  } else if (!paths.some((path) => artifactKindOf(path) === 'trace')) {
    absent.push({ path: `${ARTIFACTS}*/trace/`, reason: 'No run recorded a trace.' });
  }
  return absent;
}

function json(path: string, value: unknown, indent?: number): ArchiveMember {
  return { path, bytes: Buffer.from(`${JSON.stringify(value, null, indent)}\n`) };
}
