import type { ServiceSpec } from '../project.ts';

/** Stands in for text that only a run would tell, such as a matrix value, a secret or a command's output. */
export const UNKNOWN = '\uE000';

/** One way in which a repository says that it is tested: a job of a workflow, or a Makefile's `test` target. */
export interface Recipe {
  file: string;
  /** The job's name, or the target's. */
  name: string;
  steps: RecipeStep[];
  services: Record<string, ServiceSpec>;
  /** Its tests lean on something that a sandbox lacks, such as a secret or a server that a step starts. */
  needsMore: boolean;
}

export interface RecipeStep {
  cwd: string;
  env: Record<string, string>;
  /** With variables expanded, and without launchers such as `uv run`. */
  words: string[];
  /** `sh` that repeats the step in `cwd`, given `env`. Nothing when the step is only part of a larger command. */
  command: string | undefined;
  /** It runs only under a condition, or may fail. */
  optional: boolean;
  /** The Makefile and the target that hold it. */
  make?: { file: string; target: string };
}

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}
