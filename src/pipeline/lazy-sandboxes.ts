import { Environments } from '../runs/environments.ts';
import { messageOf } from '../core/errors.ts';
import { isInside } from '../core/paths.ts';
import type { Sandboxes } from '../environment/sandbox.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import { diffTrees } from '../git/diff.ts';
import { languageOf } from '../map/facts.ts';
import type { Change } from './change.ts';
import type { Context } from './request.ts';

/** A report's sandboxes. The engine is not asked until something has to run. */
export class LazySandboxes {
  readonly #context: Context;
  readonly #store: EvidenceStore;
  #opened: Promise<Sandboxes> | undefined;
  #closed: Promise<void> | undefined;

  constructor(context: Context, store: EvidenceStore) {
    this.#context = context;
    this.#store = store;
  }

  open(): Promise<Sandboxes> {
    const { sandbox: choice, log, warmCache, untrusted } = this.#context;
    this.#opened ??= import('../environment/open.ts').then(({ openSandboxes }) =>
      openSandboxes({ choice, store: this.#store, log, warmCache, untrusted }),
    );
    return this.#opened;
  }

  /** Starts on the warm state of suites whose sources changed, while tests are selected. Their runs report any failure. */
  warmEarly({ project, base, head }: Change, changeName: string, signal: AbortSignal): void {
    const sources = diffTrees(base, head).filter(({ path }) => languageOf(path));
    const suites = project.suites.filter(
      ({ root, invocations }) => invocations.length > 0 && sources.some(({ path }) => isInside(path, root)),
    );
    for (const suite of suites) {
      this.open()
        .then(async (sandboxes) => {
          const environments = new Environments({ sandboxes, base, changeName, signal, note() {} });
          await sandboxes.warm(await environments.warmRequest(suite, head));
        })
        .catch(() => {});
    }
  }

  /** Never rejects, so that nobody has to wait for it. */
  close(): Promise<void> {
    this.#closed ??= this.#ifOpen()
      .then((sandboxes) => sandboxes?.close())
      .catch((error: unknown) =>
        this.#context.log.warn(`${messageOf(error)} (\`onus env prune\` removes what is left)`),
      );
    return this.#closed;
  }

  async saveWarm(options: { scoped: boolean }): Promise<void> {
    await this.close();
    await (await this.#ifOpen())?.saveWarm(options);
  }

  async #ifOpen(): Promise<Sandboxes | undefined> {
    return this.#opened?.catch(() => undefined);
  }
}
