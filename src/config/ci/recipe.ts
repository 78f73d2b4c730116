import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../../model/detection.ts';
import type { ServiceSpec } from '../../model/project.ts';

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

/** What one language makes of a recipe's steps. */
export interface Learner {
  /** Whether the step starts this suite's tests. */
  runsTests(step: RecipeStep, suite: DetectedSuite): boolean;
  /** The suite's calls, with what `tests` add to them. `everywhere` are its test steps in all recipes. */
  calls(tree: Tree, suite: DetectedSuite, tests: RecipeStep[], everywhere: RecipeStep[]): Promise<RunnerCall[]>;
  /** The suite's setup, with what the steps install besides. */
  setup?(tree: Tree, suite: DetectedSuite, steps: RecipeStep[]): Promise<string>;
  /** Whether the step is one of the language's own ways to build, and can work offline. */
  builds(tree: Tree, suite: DetectedSuite, step: RecipeStep): Promise<boolean>;
  /** The start of a command that runs one of the repository's programs. */
  interpreter: RegExp;
}

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}
