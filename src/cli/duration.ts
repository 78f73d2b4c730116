import { InvalidArgumentError } from 'commander';

const UNIT_SECONDS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

/** Reads `90`, `90s`, `10m`, `1h30m` or `7d` as seconds. */
export function durationSeconds(text: string): number {
  const parts = /^(\d+(\.\d+)?([smhd]|$))+$/.test(text) ? [...text.matchAll(/([\d.]+)(\D?)/g)] : [];
  const seconds = parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNIT_SECONDS[unit] ?? 0), 0);
  if (seconds > 0 && seconds <= 3650 * 86_400) return seconds;
  throw new InvalidArgumentError('Give a duration such as 90s, 10m, 1h30m or 7d, of ten years at most.');
}
