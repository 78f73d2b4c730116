import pLimit, { type LimitFunction } from 'p-limit';
import { remember } from '../../core/collections.ts';
import type { BreakCandidate } from '../../strength/candidates.ts';
import type { Trial } from './break-trials.ts';
import type { ChangedCodeBreaks } from './changed-code-breaks.ts';

type BreakWorker = Pick<ChangedCodeBreaks, 'try'>;

/** Tries each break once, however often it is asked for, on whichever worker is free. */
export class BreakQueue {
  readonly #free: BreakWorker[];
  readonly #limit: LimitFunction;
  readonly #started = new Map<BreakCandidate, Promise<Trial>>();

  constructor(workers: readonly BreakWorker[]) {
    this.#free = [...workers];
    this.#limit = pLimit(workers.length);
  }

  /** The caller need not wait for the answer. */
  try(candidate: BreakCandidate): Promise<Trial> {
    const trial = remember(this.#started, candidate, () =>
      this.#limit(() => {
        const worker = this.#free.pop() as BreakWorker;
        return worker.try(candidate).finally(() => this.#free.push(worker));
      }),
    );
    trial.catch(() => {});
    return trial;
  }

  async idle(): Promise<void> {
    await Promise.allSettled(this.#started.values());
  }
}
