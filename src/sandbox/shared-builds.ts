import { once } from 'node:events';
import type { SandboxRequest } from './sandbox.ts';

/** Keeping a build costs most of a second. These are the least that a build must take for that to pay. */
const WORTH_KEEPING_SECONDS = { whenAskedAgain: 1, inCase: 5 };

export interface FinishedBuild {
  seconds: number;
  /** Ends the sandbox that built, and resolves to an id to start others from. Undefined leaves it running. */
  keep(): Promise<string | undefined>;
}

interface BuildAttempt {
  kept: Promise<string | undefined>;
  askedAgain: boolean;
}

/** Lets the sandboxes of one tree start from one build, which is kept before any test has run on it. */
export class SharedBuilds {
  readonly #attempts = new Map<string, BuildAttempt>();
  /** Builds that are too quick to keep, or cannot be kept, so that no sandbox waits for them again. */
  readonly #unshared = new Set<string>();

  /** Resolves to the id of a kept build, or to undefined when the caller should use what its own `build` made. */
  async obtain(request: SandboxRequest, build: () => Promise<FinishedBuild>): Promise<string | undefined> {
    const { signal } = request;
    signal.throwIfAborted();
    const key = keyOf(request);
    const earlier = key === undefined ? undefined : this.#attempts.get(key);
    if (earlier) {
      earlier.askedAgain = true;
      const kept = await Promise.race([earlier.kept, once(signal, 'abort').then(() => undefined)]);
      signal.throwIfAborted();
      if (kept) return kept;
    }
    if (key === undefined || this.#unshared.has(key)) return build().then(() => undefined);

    const kept = build().then(async ({ seconds, keep }) => {
      const least = WORTH_KEEPING_SECONDS[attempt.askedAgain ? 'whenAskedAgain' : 'inCase'];
      const id = seconds >= least ? await keep() : undefined;
      if (!id && attempt.askedAgain) this.#unshared.add(key);
      return id;
    });
    // A build that failed may be flaky, so the next sandbox tries it again.
    const attempt: BuildAttempt = { kept: kept.catch(() => undefined), askedAgain: earlier !== undefined };
    this.#attempts.set(key, attempt);
    return kept;
  }
}

/** A build may write to a service, and a sandbox with grants may outlive the process, so those build for themselves. */
function keyOf({ spec, plan, warm, tree, built = tree, grants }: SandboxRequest): string | undefined {
  if (!plan.build || grants || Object.keys(spec.services).length > 0) return undefined;
  return JSON.stringify([warm.key, warm.installId, plan.build, built.origin?.commit, built.digest()]);
}
