import { existsSync, mkdirSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { sha256 } from '../../core/hash.ts';
import type { Download, WarmCache } from '../../sandbox/sandbox.ts';
import type { Job } from '../job.ts';
import { orWarn, TimedOut, type Wait, within } from './waits.ts';

type Client = typeof import('@actions/cache');

export const KEY_PREFIX = 'onus-';
/** What each kept folder holds. Its name is its path in the entry, which is part of the entry's identity. */
const FOLDERS = {
  facts: 'the map and base results',
  footprints: 'the footprints',
} as const;
const DOWNLOAD_CONCURRENCY = 16;

/**
 * The Actions cache. GitHub lets a run read its own ref's entries, its base's and the default branch's, and write its
 * own ref's alone. So only two kinds of run may save: a pull request's, on its merge ref, and the default branch's,
 * when it ran nothing but that branch's code.
 */
export class ActionsCache implements WarmCache {
  readonly #job: Job;
  readonly #root: string;
  #client: Promise<Client | undefined> | undefined;

  constructor(job: Job) {
    this.#job = job;
    this.#root = join(job.dir, 'cache');
  }

  async find([first, ...others]: [string, ...string[]]): Promise<string | undefined> {
    const matched = await this.#use('look for the installed dependencies', 'cacheLookup', (client) =>
      client.restoreCache([warmPath(first)], warmKey(first), others.map(warmKey), { lookupOnly: true }),
    );
    return matched?.slice(warmKey('').length);
  }

  download(key: string): Download {
    const file = join(this.#root, warmPath(key));
    mkdirSync(dirname(file), { recursive: true });
    const finished = this.#use('restore the installed dependencies', 'cacheDownload', (client) =>
      client.restoreCache([warmPath(key)], warmKey(key), [], { downloadConcurrency: DOWNLOAD_CONCURRENCY }),
    ).then((matched) => {
      if (matched !== warmKey(key)) throw new UserError('Its download did not finish.');
    });
    return { file, finished };
  }

  async save(key: string, write: (file: string) => Promise<void>): Promise<void> {
    if (/^(read|none)$/i.test(process.env.ACTIONS_CACHE_MODE ?? '')) return;
    const file = join(this.#root, warmPath(key));
    await this.#use('save the installed dependencies', 'cacheSave', async (client) => {
      try {
        await mkdir(dirname(file), { recursive: true });
        await write(file);
        await client.saveCache([warmPath(key)], warmKey(key));
      } finally {
        await rm(file, { force: true });
      }
    });
  }

  /** Fills `dir`, which must not exist yet, from the last push to this pull request, or else from its base. */
  async restoreFolder(name: keyof typeof FOLDERS, dir: string): Promise<void> {
    const [own, any] = this.#prefixesOf(name);
    await this.#use(`restore ${FOLDERS[name]}`, 'cacheLookup', async (client, signal) => {
      const matched = await client.restoreCache([name], own, [any]);
      if (matched && !signal.aborted) await rename(join(this.#root, name), dir);
    });
  }

  /** `dir` is away until this resolves. */
  async saveFolder(name: keyof typeof FOLDERS, dir: string): Promise<void> {
    if (!existsSync(dir)) return;
    const { id, attempt } = this.#job.run;
    await this.#use(`save ${FOLDERS[name]}`, 'cacheSave', async (client) => {
      await rm(join(this.#root, name), { recursive: true, force: true });
      await rename(dir, join(this.#root, name));
      await client
        .saveCache([name], `${this.#prefixesOf(name)[0]}${id}-${attempt}`)
        .finally(() => rename(join(this.#root, name), dir));
    });
  }

  #prefixesOf(name: keyof typeof FOLDERS): [own: string, any: string] {
    const { checkName, workingDirectory, shard } = this.#job.settings;
    const any = `${KEY_PREFIX}${name}-1-${sha256(JSON.stringify([checkName, workingDirectory])).slice(0, 12)}-`;
    return [`${any}${shard?.index ?? 0}-`, any];
  }

  /** A failure is a warning and a cache miss. After one timeout, the job stops using the cache. */
  async #use<T>(
    step: string,
    wait: Wait,
    work: (client: Client, signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    this.#client ??= this.#open();
    const attempt = this.#client.then((client) => client && within(wait, (signal) => work(client, signal)));
    attempt.catch((error: unknown) => {
      if (error instanceof TimedOut) this.#client = Promise.resolve(undefined);
    });
    return orWarn(step, attempt);
  }

  async #open(): Promise<Client | undefined> {
    const [client] = await Promise.all([import('@actions/cache'), mkdir(this.#root, { recursive: true })]);
    // The package finds paths from the working folder and unpacks into the workspace. With both here, entries are the
    // same on every runner, and no file of the checkout can pass for one.
    process.chdir(this.#root);
    process.env.GITHUB_WORKSPACE = this.#root;
    // GNU tar otherwise writes 10 KB at a time, which takes half as long again.
    process.env.TAR_OPTIONS = '--record-size=64K';
    return client.isFeatureAvailable() ? client : undefined;
  }
}

function warmKey(key: string): string {
  return `${KEY_PREFIX}warm-2-${key}`;
}

/** A prefix finds only entries with the same path, so a family shares one. */
function warmPath(key: string): string {
  return `warm-${key.split('-')[0]}/state.tar`;
}
