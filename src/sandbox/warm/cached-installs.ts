import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { type Logger, withProgress } from '../../core/logger.ts';
import type { FinishedInstall, Image, Shelf } from '../backend.ts';
import type { Download, WarmCache } from '../sandbox.ts';

/** Where an install is in the cache. Entries are named `family-slot-toolchain`. */
export interface CachePlace {
  /** Covers all that the slot does, but with the image's name in place of its id. So it is known before a pull. */
  family: string;
  slot: string;
  image: Image;
}

interface Entry {
  key: string;
  download: Download;
}

/** Installs in the cache that machines share. */
export class CachedInstalls {
  readonly #cache: WarmCache;
  readonly #shelf: Shelf;
  readonly #log: Logger;
  readonly #asked = new Set<string>();
  /** Downloads that no restore has taken yet, by family. */
  readonly #early = new Map<string, Promise<Entry | undefined>>();

  constructor(cache: WarmCache, shelf: Shelf, log: Logger) {
    this.#cache = cache;
    this.#shelf = shelf;
    this.#log = log;
  }

  /** Starts to download a family's newest entry, which is most likely the one for the image that is being pulled. */
  prefetch(family: string): void {
    if (this.#asked.has(family)) return;
    this.#asked.add(family);
    const entry = this.#cache.find([family]).then((key) => (key ? this.#download(key) : undefined));
    entry.catch(() => {});
    this.#early.set(family, entry);
  }

  async has(place: CachePlace): Promise<boolean> {
    return (await this.#cache.find([prefixOf(place)])) !== undefined;
  }

  /** Takes the install that was made in this image, or else one that was made in another build of its toolchain. */
  async restore(place: CachePlace, signal: AbortSignal): Promise<FinishedInstall | undefined> {
    const { family, image } = place;
    const prefetched = this.#early.get(family);
    this.#early.delete(family);
    this.#asked.add(family);
    const early = await prefetched;
    const key = prefetched ? early?.key : await this.#cache.find([prefixOf(place), family]);
    if (key === undefined) return undefined;
    if (key.startsWith(prefixOf(place))) return this.#unpack(place, early ?? this.#download(key), signal);

    const fits = image.toolchain !== undefined && key.endsWith(`-${image.toolchain}`);
    const restored = fits ? await this.#unpack(place, early ?? this.#download(key), signal) : undefined;
    if (restored) return restored;
    const discarded = early && !fits && discard(early);
    const own = await this.#cache.find([prefixOf(place)]);
    if (own === undefined) return undefined;
    // A family's entries are downloaded to one path.
    await discarded;
    return this.#unpack(place, this.#download(own), signal);
  }

  async save(place: CachePlace, install: FinishedInstall): Promise<void> {
    // Shards and racing runs make the same install, and packing takes a while.
    if (await this.has(place)) return;
    // Changes to the system would put old packages back over a rebuilt image.
    const toolchain = (!install.changedSystem && place.image.toolchain) || 'none';
    await this.#cache.save(`${prefixOf(place)}${toolchain}`, (file) => this.#shelf.pack(place.image, install, file));
  }

  #download(key: string): Entry {
    const download = this.#cache.download(key);
    download.finished.catch(() => {});
    return { key, download };
  }

  async #unpack({ image, slot }: CachePlace, entry: Entry, signal: AbortSignal): Promise<FinishedInstall | undefined> {
    const [, madeFor = ''] = entry.key.split('-');
    try {
      const install = await withProgress(this.#log, 'restoring the warm state', () =>
        this.#shelf.unpack(image, { slot, madeFor }, entry.download, signal),
      );
      // Nothing waits for this: freeing a large file takes a while.
      void discard(entry);
      return install;
    } catch (error) {
      signal.throwIfAborted();
      this.#log.warn(`The cached warm state cannot be used, so setup runs: ${messageOf(error)}`);
      await discard(entry);
      return undefined;
    }
  }
}

function prefixOf({ family, slot }: CachePlace): string {
  return `${family}-${slot}-`;
}

async function discard({ download }: Entry): Promise<void> {
  await download.finished.catch(() => {});
  await rm(dirname(download.file), { recursive: true, force: true }).catch(() => {});
}
