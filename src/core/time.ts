/** Node treats any longer delay as one millisecond. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export function unixSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

/** A delay that timers accept, however long or fractional `seconds` is. */
export function delayOf(seconds: number): number {
  return Math.max(0, Math.min(MAX_DELAY_MS, Math.ceil(seconds * 1000)));
}
