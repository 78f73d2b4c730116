import type { Recorder } from '../model/footprint.ts';
import { LANGUAGES } from './index.ts';

/** Undefined for a runner whose test files cannot be recorded. */
export async function recorderFor(runner: string): Promise<Recorder | undefined> {
  const recorder = await LANGUAGES.find(({ runners }) => runners.some(({ name }) => name === runner))?.record?.();
  return recorder?.runners.includes(runner) ? recorder : undefined;
}
