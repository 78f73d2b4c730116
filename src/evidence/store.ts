import { randomBytes, randomUUID } from 'node:crypto';
import { access, constants, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../core/errors.ts';
import { writeAtomically } from '../core/files.ts';
import { sha256 } from '../core/hash.ts';
import type { Manifest } from '../model/manifest.ts';

export interface StoredRun {
  id: string;
  manifest: Manifest;
  /** The manifest as stored: its SHA-256 is `id`. */
  bytes: Buffer;
}

/** Evidence that is not there, or is not what its name says. */
export class EvidenceError extends UserError {
  readonly problem: 'missing' | 'altered' | 'ambiguous' | 'unreadable';

  constructor(problem: EvidenceError['problem'], message: string) {
    super(message);
    this.problem = problem;
  }
}

const DIGEST = /^[0-9a-f]{64}$/;
const RUN_FILE = /^([0-9a-f]{64})\.json$/;
const PROBE_BYTES = 256 * 1024;
const CAUSES: Record<string, string> = {
  ENOSPC: 'its disk is full',
  EDQUOT: 'its disk quota is used up',
  EROFS: 'its file system is read-only',
  EACCES: 'permission is denied, so it is read-only for this user',
  EPERM: 'permission is denied, so it is read-only for this user',
};

/** Manifests and artifacts, each named by the SHA-256 of its bytes and checked against it on every read. */
export class EvidenceStore {
  readonly dir: string;
  #writeFailure: UserError | undefined;

  constructor(dir: string) {
    this.dir = dir;
  }

  /** Rejects for a store that is full or read-only, so that no test runs for evidence that cannot be kept. */
  async checkWritable(): Promise<void> {
    for (const folder of ['objects', 'runs']) {
      const probe = join(this.dir, folder, `.${randomUUID()}`);
      await this.#write(probe, randomBytes(PROBE_BYTES));
      await rm(probe);
    }
  }

  /** A test run reports its errors as gaps. If the store filled up meanwhile, the whole command must still fail. */
  throwIfWriteFailed(): void {
    if (this.#writeFailure) throw this.#writeFailure;
  }

  /** Resolves to the object's SHA-256. */
  async putObject(bytes: Uint8Array): Promise<string> {
    const digest = sha256(bytes);
    await this.#write(this.#objectFile(digest), bytes);
    return digest;
  }

  async readObject(digest: string): Promise<Buffer> {
    if (!DIGEST.test(digest)) throw this.#missing('artifact', digest);
    return this.#read('artifact', this.#objectFile(digest), digest);
  }

  /** Resolves to the run's id. */
  async putRun(manifest: Manifest): Promise<string> {
    const bytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
    const id = sha256(bytes);
    await this.#write(this.#runFile(id), bytes);
    return id;
  }

  async readRun(idOrPrefix: string): Promise<StoredRun> {
    const id = await this.#resolveId(idOrPrefix.toLowerCase());
    const bytes = await this.#read('manifest', this.#runFile(id), id);
    const { parseManifest } = await import('../model/manifest.ts');
    const manifest = parseManifest(bytes);
    if (manifest) return { id, manifest, bytes };
    throw new EvidenceError('unreadable', `The manifest ${id} is not one of schema 1. A newer Onus may read it.`);
  }

  /** Oldest first. Runs that fail their check go to `onDamaged`; without it, the first one rejects. */
  async listRuns(onDamaged?: (error: EvidenceError) => void): Promise<StoredRun[]> {
    const runs: StoredRun[] = [];
    for (const id of await this.#runIds()) {
      try {
        runs.push(await this.readRun(id));
      } catch (error) {
        if (!(error instanceof EvidenceError && onDamaged)) throw error;
        onDamaged(error);
      }
    }
    return runs.sort((a, b) => a.manifest.startedAt - b.manifest.startedAt || (a.id < b.id ? -1 : 1));
  }

  async #resolveId(prefix: string): Promise<string> {
    if (DIGEST.test(prefix)) return prefix;
    const [id, ...others] = (await this.#runIds()).filter((known) => prefix !== '' && known.startsWith(prefix));
    if (!id) throw this.#missing('manifest', prefix);
    if (others.length === 0) return id;
    throw new EvidenceError('ambiguous', `${others.length + 1} runs start with ${prefix}. Give more of the id.`);
  }

  async #runIds(): Promise<string[]> {
    const names = (await readdir(join(this.dir, 'runs')).catch(ignoreAbsent)) ?? [];
    return names.flatMap((name) => RUN_FILE.exec(name)?.[1] ?? []);
  }

  async #read(what: string, file: string, digest: string): Promise<Buffer> {
    const bytes = await readFile(file).catch(ignoreAbsent);
    if (!bytes) throw this.#missing(what, digest);
    const actual = sha256(bytes);
    if (actual === digest) return bytes;
    throw new EvidenceError('altered', `The ${what} ${digest} was altered: its contents now hash to ${actual}.`);
  }

  /** A rename is atomic, and writers of one name write the same bytes, so processes need no lock. */
  #write(file: string, bytes: Uint8Array): Promise<void> {
    return writeAtomically(file, bytes, join(this.dir, 'tmp')).catch(async (error: NodeJS.ErrnoException) => {
      // Node's recursive mkdir says ENOENT whatever kept it from making a parent.
      const cause = (error.code === 'ENOENT' && (await refusalOf(dirname(file)))) || error;
      const known = CAUSES[cause.code ?? ''];
      const why = known ? `${known} (${cause.code})` : messageOf(cause);
      this.#writeFailure = new UserError(
        `The evidence store ${this.dir} cannot be written: ${why}. Mend that, or name another folder with --store.`,
        { cause },
      );
      throw this.#writeFailure;
    });
  }

  #missing(what: string, name: string): EvidenceError {
    return new EvidenceError('missing', `The ${what} ${name} is not in the evidence store ${this.dir}.`);
  }

  #objectFile(digest: string): string {
    return join(this.dir, 'objects', digest.slice(0, 2), digest.slice(2));
  }

  #runFile(id: string): string {
    return join(this.dir, 'runs', `${id}.json`);
  }
}

/** Why the folder, or the nearest one above it that exists, cannot be written. */
function refusalOf(folder: string): Promise<NodeJS.ErrnoException | undefined> {
  return access(folder, constants.W_OK).then(
    () => undefined,
    (error: NodeJS.ErrnoException) =>
      error.code === 'ENOENT' && dirname(folder) !== folder ? refusalOf(dirname(folder)) : error,
  );
}

function ignoreAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
