import { remember } from '../core/collections.ts';
import type { Tree } from '../git/tree.ts';
import type { ReusableSandbox } from '../sandbox/sandbox.ts';

export interface Loan {
  sandbox: ReusableSandbox;
  /** It was opened for another package's run. */
  isReused?: boolean;
  /** Only a run in which nothing failed may leave its sandbox to another package. */
  end(options: { reusable: boolean }): Promise<void>;
}

interface Idle {
  sandbox: ReusableSandbox;
  /** The folders whose tests have run in it. */
  used: ReadonlySet<string>;
}

/**
 * Lets a workspace's packages take turns in one sandbox, as they do in one checkout under the project's own command.
 * No package runs twice in the same sandbox.
 */
export class SharedSandboxes {
  readonly #idle = new Map<Tree, Map<string, Idle[]>>();

  /** `key` names all that `open` depends on besides the tree and the tools. */
  async borrow(
    place: { tree: Tree; key: string; folder: string },
    open: () => Promise<ReusableSandbox>,
  ): Promise<Loan> {
    const byKey = remember(this.#idle, place.tree, () => new Map<string, Idle[]>());
    const idle = remember(byKey, place.key, () => []);
    const index = idle.findIndex(({ used }) => !used.has(place.folder));
    const [earlier] = index < 0 ? [] : idle.splice(index, 1);
    const sandbox = earlier?.sandbox ?? (await open());
    const used = new Set([...(earlier?.used ?? []), place.folder]);
    return {
      sandbox,
      isReused: earlier !== undefined,
      end: async ({ reusable }) => (reusable ? void idle.push({ sandbox, used }) : sandbox.close()),
    };
  }

  async close(): Promise<void> {
    const idle = [...this.#idle.values()].flatMap((byKey) => [...byKey.values()].flat());
    this.#idle.clear();
    await Promise.all(idle.map(({ sandbox }) => sandbox.close()));
  }
}
