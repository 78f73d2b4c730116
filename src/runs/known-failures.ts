import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../core/files.ts';
import { sha256 } from '../core/hash.ts';
import { imageNameOf } from '../sandbox/container/images.ts';
import type { WarmRequest } from '../sandbox/sandbox.ts';
import { installInputsOf } from '../sandbox/warm/install-inputs.ts';

/** The cause may lie outside the repository and pass, so the environment is tried again after this long. */
const REMEMBERED_MS = 24 * 3600 * 1000;

const Failure = z.object({
  cause: z.string(),
  at: z.number(),
  /** Set when the environment only ran out of time: a job with a larger budget tries it again. */
  budgetSeconds: z.number().optional(),
});

/** Environments that did not work at a base, by all that they are made from. */
export class KnownFailures {
  readonly #dir: string;
  readonly #budgetSeconds: number;

  constructor(cacheDir: string, budgetSeconds: number) {
    this.#dir = join(cacheDir, 'failed-environments');
    this.#budgetSeconds = budgetSeconds;
  }

  async causeOf(request: WarmRequest): Promise<string | undefined> {
    try {
      const {
        cause,
        at,
        budgetSeconds = Infinity,
      } = Failure.parse(JSON.parse(await readFile(this.#file(request), 'utf8')));
      return Date.now() - at < REMEMBERED_MS && this.#budgetSeconds <= budgetSeconds ? cause : undefined;
    } catch {
      return undefined;
    }
  }

  /** Never rejects: a failure that is not kept is only met again. */
  async add(request: WarmRequest, cause: string, ranOutOfTime: boolean): Promise<void> {
    const failure = { cause, at: Date.now(), ...(ranOutOfTime && { budgetSeconds: this.#budgetSeconds }) };
    await writeAtomically(this.#file(request), JSON.stringify(failure)).catch(() => {});
  }

  #file(request: WarmRequest): string {
    const { image, services, setupNetwork, seed } = request.spec;
    const inputs = [imageNameOf(image), installInputsOf(request), services, setupNetwork, request.plan.build, seed];
    return join(this.#dir, `${sha256(JSON.stringify(inputs))}.json`);
  }
}
