import type { Runner } from '../model/runner.ts';
import { LANGUAGES } from './index.ts';
import { custom } from './shared/runners/custom.ts';
import { script } from './shared/runners/script.ts';

const RUNNERS: readonly Runner[] = [...LANGUAGES.flatMap(({ runners }) => runners), custom, script];

export function runnerFor(name: string): Runner {
  const runner = RUNNERS.find((one) => one.name === name || one.aliases?.includes(name));
  if (!runner) throw new Error(`Onus has no test runner named ${name}.`);
  return runner;
}
