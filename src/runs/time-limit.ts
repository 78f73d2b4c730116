import { delayOf } from '../core/time.ts';

const SLOWDOWN = 5;
const MAX_ALLOWANCE_SECONDS = 60;

/**
 * How long a run may take before it counts as hanging: a multiple of the base's time, and an allowance for new tests and
 * a busy machine. Without a base time there is only the budget to go by, and room is left for retries.
 */
export function timeLimit(budget: number, files: number, base: { seconds: number; files: number } | undefined): number {
  if (!base) return budget / 4;
  return Math.min(MAX_ALLOWANCE_SECONDS, budget / 6) + SLOWDOWN * base.seconds * Math.max(1, files / base.files);
}

/** For a run on code that is known to be wrong, where a hang is an answer. `seconds` is what its tests take on sound code. */
export function limitOfExpectedHang(seconds: number): number {
  return 10 + 3 * seconds;
}

export interface Timer {
  signal: AbortSignal;
  cancel(): void;
}

/** Aborts `limit` seconds after `started`. The limit may be learnt later: the base usually runs at the same time. */
export function startTimer(limit: Promise<number | undefined>, started = Date.now()): Timer {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let cancelled = false;
  void limit.then((seconds) => {
    if (cancelled || seconds === undefined) return;
    timer = setTimeout(() => controller.abort(), delayOf(seconds - (Date.now() - started) / 1000));
  });
  return {
    signal: controller.signal,
    cancel() {
      cancelled = true;
      clearTimeout(timer);
    },
  };
}
