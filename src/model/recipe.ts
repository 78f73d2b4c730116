import type { Tree } from '../git/tree.ts';
import type { DetectedSuite, RunnerCall } from './detection.ts';
import type { ServiceSpec } from './project.ts';

/** Stands in for text that only a run would tell, such as a matrix value, a secret or a command's output. */
export const UNKNOWN = '\uE000';

/** One way in which a repository says that it is tested: a job of a workflow, a Makefile's `test` target, or a task file. */
export interface Recipe {
  file: string;
  /** The job's name, or the target's. */
  name: string;
  steps: RecipeStep[];
  services: Record<string, ServiceSpec>;
  /** The recipe's tests need something that a sandbox lacks, such as a secret or a server that a step starts. */
  needsMore: boolean;
}

export interface RecipeStep {
  cwd: string;
  env: Record<string, string>;
  /** With variables expanded, and without launchers such as `uv run`. */
  words: string[];
  /** `sh` that repeats the step in `cwd`, given `env`. Nothing when the step is only part of a larger command. */
  command: string | undefined;
  /** The step runs only under a condition, or may fail. */
  optional: boolean;
  /** The Makefile and the target that hold the step. */
  make?: { file: string; target: string };
}

/** What one language makes of a recipe's steps. */
export interface Learner {
  /** Whether the step starts this suite's tests. */
  runsTests(step: RecipeStep, suite: DetectedSuite): boolean;
  /** The suite's calls, with what `tests` add to them. `everywhere` are its test steps in all recipes. */
  calls(tree: Tree, suite: DetectedSuite, tests: RecipeStep[], everywhere: RecipeStep[]): Promise<RunnerCall[]>;
  /** The suite's install commands, with what the steps install besides, or what `calls` need. */
  installs?(tree: Tree, suite: DetectedSuite, steps: RecipeStep[], calls: RunnerCall[]): Promise<string[][]>;
  /** Whether the step is one of the language's own ways to build, and can work offline. */
  builds(tree: Tree, suite: DetectedSuite, step: RecipeStep): Promise<boolean>;
  /** The start of a command that runs one of the repository's programs. */
  interpreter: RegExp;
  vocabulary: Vocabulary;
  /** The command that a launcher starts, or the usual spelling of this one. Undefined when the words are plain. */
  withoutLauncher?(words: string[]): string[] | undefined;
  /** The command with the flags that its program takes from variables. */
  withImpliedFlags?(words: string[], env: Record<string, string>): string[];
  /** A file that declares the tests as a Makefile's `test` target does, and the command that runs them. */
  taskFile?: { name: string; command: string };
  /** The `sh` that a task runner would run for this step. */
  scriptBehind?(tree: Tree, step: RecipeStep): Promise<string | undefined>;
  /** The script that these words hand to the language's interpreter. */
  scriptIn(words: string[]): string | undefined;
  isLinter(step: RecipeStep, line: string): boolean;
}

/** Patterns that recognise a language's commands in any suite's recipe. */
export interface Vocabulary {
  /** A script that holds one of these is read step by step. Any other script counts as one step. */
  worthFollowing: RegExp;
  startsTests: RegExp;
  /** Commands that install, or report on a run that is over. */
  housekeeping: RegExp;
  /** Names of variables that describe the CI's machine, or would send a tool to the network. */
  machineVariable: RegExp;
  /** Commands that only compile, which the tests do too. */
  onlyCompiles?: RegExp;
  /** Paths of programs that a dependency provides, and no build. */
  installedProgram?: RegExp;
}

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN);
}
