import { copyFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { remember } from '../core/collections.ts';
import { UserError } from '../core/errors.ts';
import { newestFirst } from '../core/files.ts';
import { sha256 } from '../core/hash.ts';
import { unique } from '../core/lists.ts';
import { isInside } from '../core/paths.ts';
import type { Tree } from '../git/tree.ts';
import { runnerFor, wrappedCommand } from '../languages/runners.ts';
import { languageOf } from '../languages/sources.ts';
import type { Invocation, Suite } from '../model/project.ts';
import type { CompilerCache } from '../model/runner.ts';
import { type Sandboxes, type SandboxRequest, StepFailed, type WarmCache } from '../sandbox/sandbox.ts';

/** A cache of another tree is still right, but saves less with every commit. */
const OTHER_TREE_MS = 24 * 3600 * 1000;
const KEPT_KEYS = 8;
/** Every sandbox copies the whole cache, and a change seldom compiles enough of a project this large to repay that. */
const MOST_BYTES = 2 ** 30;
const EMPTY_TAR = Buffer.alloc(10240);

type BaseInstall = Omit<SandboxRequest, 'name' | 'tree'>;

export interface CompilerCachesOptions {
  sandboxes: Sandboxes;
  dir: string;
  base: Tree;
  /** Carries the caches from the default branch's jobs to others. */
  shared?: WarmCache;
}

/** What compilers cached for a trusted tree, as one tar for each suite. No other tree, and no test, ever adds to it. */
export class CompilerCaches {
  readonly #options: CompilerCachesOptions;
  readonly #bySuite = new Map<Suite, Map<string, Promise<string | undefined>>>();
  readonly #downloads = new Map<Suite, Promise<string | undefined>>();

  constructor(options: CompilerCachesOptions) {
    this.#options = options;
  }

  /** Never rejects. It needs neither the image nor the install, so it can start before them. */
  download(suite: Suite): Promise<string | undefined> {
    const { shared } = this.#options;
    return remember(this.#downloads, suite, async () => {
      const key = this.#cachesOf(suite).length > 0 && (await shared?.find([familyOf(suite)]));
      if (!shared || !key) return undefined;
      const { file, finished } = shared.download(key);
      return finished.then(
        () => file,
        () => undefined,
      );
    });
  }

  /** The tar's path. `install` must be the base's own. */
  of(suite: Suite, install: BaseInstall): Promise<string | undefined> {
    const byKey = remember(this.#bySuite, suite, () => new Map<string, Promise<string | undefined>>());
    return remember(byKey, install.warm.key, async () => {
      if (this.#cachesOf(suite).length === 0) return undefined;
      const kept = await this.#kept(suite, install.warm.key);
      if (kept?.isCurrent) return kept.file;
      const downloaded = await this.download(suite);
      return downloaded ?? (this.#repaysAtOnce(suite) ? this.#fill(suite, install) : kept?.file);
    });
  }

  /** Fills the cache for later jobs, unless they have a current one. Only then is `install` called. */
  async prepare(suite: Suite, warmKey: string, install: () => Promise<BaseInstall>): Promise<void> {
    const { shared } = this.#options;
    if (this.#cachesOf(suite).length === 0) return;
    // A cache that is slow to fill is renewed once a day, and any other whenever a source changes.
    const edition = this.#repaysAtOnce(suite) ? this.#sourcesOf(suite).digest() : new Date().toDateString();
    const key = `${familyOf(suite)}-${sha256(`${warmKey} ${edition}`)}`;
    if (await shared?.find([key])) return;
    const kept = await this.#kept(suite, warmKey);
    const file = kept?.isCurrent ? kept.file : await this.#fill(suite, await install());
    if (file) await shared?.save(key, (target) => copyFile(file, target));
  }

  #cachesOf(suite: Suite): { cache: CompilerCache; invocation: Invocation }[] {
    const caches = suite.invocations.flatMap((invocation) => {
      const cache = runnerFor(invocation.runner).compilerCache;
      return cache ? { cache, invocation } : [];
    });
    // Local sandboxes have a new path in each job, and compilers key on the path too.
    if (this.#options.sandboxes.kind === 'local' || caches.length === 0) return [];
    const { size } = this.#sourcesOf(suite).entries;
    return caches.filter(({ cache }) => size >= cache.leastSources);
  }

  #repaysAtOnce(suite: Suite): boolean {
    return this.#cachesOf(suite).some(({ cache }) => cache.repaysAtOnce);
  }

  #sourcesOf({ root }: Suite): Tree {
    return this.#options.base.filter((path) => isInside(path, root) && languageOf(path) !== undefined);
  }

  #placeOf(suite: Suite, warmKey: string): { folder: string; name: string } {
    const { dir, base } = this.#options;
    return { folder: join(dir, sha256(JSON.stringify([warmKey, suite.invocations]))), name: `${base.digest()}.tar` };
  }

  async #kept(suite: Suite, warmKey: string): Promise<{ file: string; isCurrent: boolean } | undefined> {
    const { folder, name } = this.#placeOf(suite, warmKey);
    const [newest] = await newestFirst(folder, (each) => each.endsWith('.tar'));
    if (!newest) return undefined;
    const file = join(folder, newest);
    return { file, isCurrent: newest === name || Date.now() - (await stat(file)).mtimeMs < OTHER_TREE_MS };
  }

  async #fill(suite: Suite, install: BaseInstall): Promise<string | undefined> {
    const { sandboxes, dir, base: tree } = this.#options;
    const { plan, spec, warm } = install;
    const caches = this.#cachesOf(suite);
    const commands = await Promise.all(
      caches.map(async ({ cache, invocation }) => {
        const { command, tools } = await cache.fill(invocation, tree);
        const wrapped = await wrappedCommand({ invocation, tree, files: [] }, command);
        return { command: wrapped, tools, cwd: invocation.cwd, env: invocation.env };
      }),
    );
    const tools = Object.assign({}, ...commands.map((command) => command.tools));
    const folders = unique(caches.flatMap(({ cache }) => cache.folders));
    const build = caches.some(({ cache }) => cache.needsBuild) ? plan.build : undefined;
    const steps = [...(build ? [{ command: build, cwd: spec.workdir }] : []), ...commands];
    const { folder, name } = this.#placeOf(suite, warm.key);
    const [file, earlier] = [join(folder, name), await this.#kept(suite, warm.key)];
    try {
      await sandboxes.fillCache({ ...install, name: 'base', tree, tools }, { commands: steps, folders, file });
    } catch (error) {
      // The runs meet the same trouble, and report it.
      if (error instanceof UserError || error instanceof StepFailed) return undefined;
      throw error;
    }
    // An empty cache keeps later jobs from filling it again.
    if ((await stat(file)).size > MOST_BYTES) await writeFile(file, EMPTY_TAR);
    const outdated = (await newestFirst(dir)).slice(KEPT_KEYS).map((key) => join(dir, key));
    if (earlier && earlier.file !== file) outdated.push(earlier.file);
    await Promise.all(outdated.map((path) => rm(path, { recursive: true, force: true })));
    return file;
  }
}

/** Compilers key their entries on their own version and on the dependencies, so a cache of another install does no harm. */
function familyOf({ name, invocations }: Suite): string {
  return sha256(JSON.stringify(['compiled', name, invocations, process.arch]));
}
