import { messageOf, UserError } from '../../core/errors.ts';
import { runnerLog } from '../log.ts';

const SECONDS = {
  mergeBase: 10,
  cacheLookup: 20,
  cacheDownload: 180,
  cacheSave: 600,
  check: 150,
  artifact: 300,
  readRecords: 30,
  writeRecords: 300,
  fetch: 600,
  run: 3600,
} as const;

export type Wait = keyof typeof SECONDS;

export class TimedOut extends UserError {}

export function secondsFor(wait: Wait): number {
  const override = Number(process.env.ONUS_SERVICE_TIMEOUT);
  return override > 0 ? override : SECONDS[wait];
}

/** Gives up on `work` in time. The Actions packages take no signal, so their calls are left behind until exit. */
export async function within<T>(wait: Wait, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const seconds = secondsFor(wait);
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new TimedOut(`GitHub gave no answer in ${seconds} s`));
      controller.abort();
    }, seconds * 1000);
  });
  try {
    return await Promise.race([work(controller.signal), expiry]);
  } finally {
    clearTimeout(timer);
  }
}

/** Turns a failure into a warning, for work that the verdict does not need. `step` completes "Could not ...". */
export async function orWarn<T>(step: string, work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    runnerLog.warn(`Could not ${step}: ${messageOf(error)}`);
    return undefined;
  }
}
