import { createHash } from 'node:crypto';
import * as z from 'zod';
import { UserError } from '../core/errors.ts';
import { bytesOf, readArchive } from './archive.ts';
import { BundleFailure, checkedJson, checkedValue, RefusedBundle } from './failure.ts';
import { EVENTS, isSafePath, MANIFEST, REPORT } from './layout.ts';
import { type BundleManifest, FORMAT_VERSION, manifestSchema } from './manifest.ts';
import { publicKeyOf, signatureFailures } from './signature.ts';

export interface VerifyOptions {
  /** The digest that the bundle must have. */
  digest?: string;
  /** The text of the key whose signature must be beside the bundle. */
  publicKey?: string;
}

export interface VerifiedBundle {
  file: string;
  digest: string;
  manifest: BundleManifest;
}

interface ArchiveScan {
  hashes: Map<string, string>;
  manifestText?: string;
  failures: string[];
  /** False when the archive broke off, so that nothing is known about the members after that. */
  complete: boolean;
}

const MAX_MANIFEST_BYTES = 64 * 1024 * 1024;

/** Reads the bundle once and extracts nothing. Rejects with a `RefusedBundle` that lists every failure. */
export async function verifyBundle(file: string, options: VerifyOptions = {}): Promise<VerifiedBundle> {
  const pinned = options.digest === undefined ? undefined : digestOf(options.digest);
  const key = options.publicKey === undefined ? undefined : publicKeyOf(options.publicKey);
  const scan = await scanArchive(file);
  const digest = scan.hashes.get(MANIFEST);
  const manifest = manifestOf(scan);
  const failures = [
    ...new Set(scan.failures),
    ...(manifest ? indexFailures(manifest, scan) : []),
    ...(pinned && digest && pinned !== digest ? [`digest mismatch: expected ${pinned} got ${digest}`] : []),
    ...(key && digest ? await signatureFailures(file, digest, key) : []),
  ];
  if (failures.length > 0 || !manifest || !digest) throw new RefusedBundle(file, failures);
  return { file, digest, manifest };
}

function digestOf(text: string): string {
  const digest = /^(?:sha256:)?([0-9a-f]{64})$/.exec(text.trim().toLowerCase())?.[1];
  if (digest) return digest;
  throw new UserError(
    `${JSON.stringify(text)} is not a bundle digest. Give all 64 hex digits that the report printed.`,
  );
}

async function scanArchive(file: string): Promise<ArchiveScan> {
  const scan: ArchiveScan = { hashes: new Map(), failures: [], complete: false };
  let nameBytes = 0;
  try {
    for await (const entry of readArchive(file)) {
      const { path, type, size, chunks } = entry;
      nameBytes += path.length;
      if (nameBytes > MAX_MANIFEST_BYTES) throw new BundleFailure('archive too large: its names cannot fit a manifest');
      const manifest = path === MANIFEST && size <= MAX_MANIFEST_BYTES ? await bytesOf(entry) : undefined;
      const hash = createHash('sha256');
      for await (const chunk of manifest ? [manifest] : chunks) hash.update(chunk);
      const failure = memberFailure(path, type, scan.hashes);
      if (failure) scan.failures.push(failure);
      if (failure || type === 'directory') continue;
      scan.hashes.set(path, hash.digest('hex'));
      if (manifest) scan.manifestText = manifest.toString();
    }
    scan.complete = true;
  } catch (error) {
    if (!(error instanceof BundleFailure)) throw error;
    scan.failures.push(error.message);
  }
  return scan;
}

function memberFailure(path: string, type: string, seen: ReadonlyMap<string, string>): string | undefined {
  if (type === 'directory') {
    return path === '' || path === '.' || isSafePath(path.replace(/\/$/, ''))
      ? undefined
      : `path unsafe: ${shown(path)}`;
  }
  if (!isSafePath(path)) return `path unsafe: ${shown(path)}`;
  if (type === 'link' || type === 'symlink') return `file is a link: ${path}`;
  if (type !== 'file') return `file not regular: ${path}`;
  return seen.has(path) ? `file repeated: ${path}` : undefined;
}

function manifestOf({ hashes, manifestText, failures, complete }: ArchiveScan): BundleManifest | undefined {
  try {
    if (manifestText === undefined) {
      if (hashes.has(MANIFEST)) throw new BundleFailure(`file invalid: ${MANIFEST} is over the limit of 64 MB`);
      if (complete) throw new BundleFailure(`file missing: ${MANIFEST}`);
      return undefined;
    }
    const value = checkedJson(MANIFEST, manifestText, z.looseObject({ formatVersion: z.number() }));
    const { formatVersion } = value;
    if (formatVersion <= FORMAT_VERSION) return checkedValue(MANIFEST, value, manifestSchema);
    throw new BundleFailure(`format unknown: version ${formatVersion} needs a newer Onus`);
  } catch (error) {
    if (!(error instanceof BundleFailure)) throw error;
    failures.push(error.message);
    return undefined;
  }
}

function indexFailures({ files }: BundleManifest, { hashes, complete }: ArchiveScan): string[] {
  const failures: string[] = [];
  const unlisted = [REPORT, EVENTS].filter((path) => !Object.hasOwn(files, path) && !hashes.has(path));
  for (const path of [...Object.keys(files), ...unlisted]) {
    const actual = hashes.get(path);
    if (!actual && complete) failures.push(`file missing: ${shown(path)}`);
    if (actual && actual !== files[path])
      failures.push(`file corrupt: ${path} sha256 expected ${files[path]} got ${actual}`);
  }
  for (const path of hashes.keys()) {
    if (path !== MANIFEST && !Object.hasOwn(files, path)) failures.push(`file unindexed: ${path}`);
  }
  return failures;
}

/** A failure is one line, whatever the name holds. */
function shown(path: string): string {
  return /\p{Cc}/u.test(path) ? JSON.stringify(path) : path;
}
