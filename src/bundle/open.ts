import { sha256 } from '../core/hash.ts';
import type { LineCoverage } from '../model/events.ts';
import type { Report } from '../model/report.ts';
import { lineCoverageSchema, reportSchema } from '../model/report.ts';
import { type ArchiveMember, bytesOf, readArchive } from './archive.ts';
import { BundleFailure, checkedJson, RefusedBundle } from './failure.ts';
import { COVERAGE, EVENTS, REPORT } from './layout.ts';
import { type VerifiedBundle, type VerifyOptions, verifyBundle } from './verify.ts';

export interface OpenBundle extends VerifiedBundle {
  report: Report;
  /** The run's event stream, as it was written. */
  events: string;
}

/** A member is read whole, and a string holds no more. */
const MAX_MEMBER_MB = 500;

export async function openBundle(file: string, options: VerifyOptions = {}): Promise<OpenBundle> {
  const bundle = await verifyBundle(file, options);
  let report: Report | undefined;
  let events = '';
  for await (const { path, bytes } of readMembers(bundle, [REPORT, EVENTS])) {
    if (path === EVENTS) events = bytes.toString();
    else report = refusing(bundle, () => checkedJson(REPORT, bytes.toString(), reportSchema));
  }
  const { base, head } = bundle.manifest.commits;
  if (report?.base === base && report.head === head) return { ...bundle, report, events };
  throw new RefusedBundle(file, [`file invalid: ${REPORT} is about other commits than the manifest`]);
}

/** Those of `paths` that the bundle has, one at a time. Each is hashed again, as the file may have changed since. */
export async function* readMembers(bundle: VerifiedBundle, paths: Iterable<string>): AsyncGenerator<ArchiveMember> {
  const index = bundle.manifest.files;
  const wanted = new Set([...paths].filter((path) => Object.hasOwn(index, path)));
  const changed = new RefusedBundle(bundle.file, ['archive damaged: it changed while it was being read']);
  if (wanted.size === 0) return;
  try {
    for await (const entry of readArchive(bundle.file)) {
      const { path, size, chunks } = entry;
      if (!wanted.delete(path)) {
        for await (const _ of chunks);
        continue;
      }
      if (size > MAX_MEMBER_MB * 1024 * 1024) {
        throw new RefusedBundle(bundle.file, [
          `file too large to open: ${path} is over the limit of ${MAX_MEMBER_MB} MB`,
        ]);
      }
      const bytes = await bytesOf(entry);
      if (sha256(bytes) !== index[path]) break;
      yield { path, bytes };
      if (wanted.size === 0) return;
    }
  } catch (error) {
    if (!(error instanceof BundleFailure)) throw error;
  }
  throw changed;
}

export async function coverageOf(bundle: VerifiedBundle): Promise<{ before?: LineCoverage; after?: LineCoverage }> {
  const sides = new Map<string, LineCoverage>();
  for await (const { path, bytes } of readMembers(bundle, [COVERAGE.before, COVERAGE.after])) {
    const lines = refusing(bundle, () => checkedJson(path, bytes.toString(), lineCoverageSchema));
    sides.set(path, lines);
  }
  return { before: sides.get(COVERAGE.before), after: sides.get(COVERAGE.after) };
}

/** Turns a failure that shows only when a member is read into the bundle's refusal. */
export function refusing<T>({ file }: VerifiedBundle, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BundleFailure ? new RefusedBundle(file, [error.message]) : error;
  }
}
