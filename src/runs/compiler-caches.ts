import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { remember } from '../core/collections.ts';
import { UserError } from '../core/errors.ts';
import { newestFirst } from '../core/files.ts';
import { sha256 } from '../core/hash.ts';
import { unique } from '../core/lists.ts';
import { isInside } from '../core/paths.ts';
import type { Tree } from '../git/tree.ts';
import { runnerFor } from '../languages/runners.ts';
import { languageOf } from '../languages/sources.ts';
import type { Suite } from '../model/project.ts';
import { type Sandboxes, type SandboxRequest, StepFailed } from '../sandbox/sandbox.ts';

/** A smaller suite compiles in less time than a sandbox takes to fill its cache and others take to copy it. */
const LEAST_SOURCES = 50;
/** A cache of another tree is still right, but saves less with every commit. */
const OTHER_TREE_MS = 24 * 3600 * 1000;
const KEPT_KEYS = 8;

/** What compilers cached for a trusted tree, as one tar for each suite. No other tree, and no test, ever adds to it. */
export class CompilerCaches {
  readonly #sandboxes: Sandboxes;
  readonly #dir: string;
  readonly #base: Tree;
  readonly #bySuite = new Map<Suite, Map<string, Promise<string | undefined>>>();

  constructor(sandboxes: Sandboxes, dir: string, base: Tree) {
    this.#sandboxes = sandboxes;
    this.#dir = dir;
    this.#base = base;
  }

  serves({ invocations, root }: Suite): boolean {
    // Local sandboxes have a new path in each job, and compilers key on the path too.
    if (this.#sandboxes.kind === 'local' || !invocations.some(({ runner }) => runnerFor(runner).compilerCache))
      return false;
    return this.#base.paths().filter((path) => isInside(path, root) && languageOf(path)).length >= LEAST_SOURCES;
  }

  /** The tar's path. `install` must be the base's own. */
  of(suite: Suite, install: Omit<SandboxRequest, 'name' | 'tree'>): Promise<string | undefined> {
    const byKey = remember(this.#bySuite, suite, () => new Map<string, Promise<string | undefined>>());
    return remember(byKey, install.warm.key, () => this.#obtain(suite, install));
  }

  async #obtain(suite: Suite, install: Omit<SandboxRequest, 'name' | 'tree'>): Promise<string | undefined> {
    if (!this.serves(suite)) return undefined;
    const tree = this.#base;
    const folder = join(this.#dir, sha256(JSON.stringify([install.warm.key, suite.invocations])));
    const name = `${tree.digest()}.tar`;
    const [kept] = await newestFirst(folder, (each) => each.endsWith('.tar'));
    if (kept && (kept === name || Date.now() - (await stat(join(folder, kept))).mtimeMs < OTHER_TREE_MS))
      return join(folder, kept);

    const caches = suite.invocations.flatMap((invocation) => {
      const cache = runnerFor(invocation.runner).compilerCache;
      return cache ? { cache, invocation } : [];
    });
    const commands = await Promise.all(
      caches.map(async ({ cache, invocation }) => {
        return { ...(await cache.fill(invocation, tree)), cwd: invocation.cwd, env: invocation.env };
      }),
    );
    const tools = Object.assign({}, ...commands.map((command) => command.tools));
    const folders = unique(caches.flatMap(({ cache }) => cache.folders));
    const file = join(folder, name);
    try {
      await this.#sandboxes.fillCache({ ...install, name: 'base', tree, tools }, { commands, folders, file });
    } catch (error) {
      // The runs meet the same trouble, and report it.
      if (error instanceof UserError || error instanceof StepFailed) return undefined;
      throw error;
    }
    const outdated = (await newestFirst(this.#dir)).slice(KEPT_KEYS).map((key) => join(this.#dir, key));
    if (kept) outdated.push(join(folder, kept));
    await Promise.all(outdated.map((path) => rm(path, { recursive: true, force: true })));
    return file;
  }
}
