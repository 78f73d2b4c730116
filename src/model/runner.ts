import type { Tree } from '../git/tree.ts';
import type { Invocation } from './project.ts';

export interface TestCase {
  /** From the repository root. Empty when a custom command's JUnit names no file. */
  file: string;
  /** The suite path and the case's own name, joined by ` > `. Stable across commits and runs; may repeat in a file. */
  name: string;
  project?: string;
  /** An expected failure that does fail is `skipped`: it verifies nothing. */
  status: 'passed' | 'failed' | 'skipped';
  /** The line where the case failed, if that is in `file`; otherwise the line that declares the case. */
  line?: number;
  message?: string;
  /** The case failed, and then passed when the runner retried it. */
  flaky?: boolean;
}

export interface FileResult {
  file: string;
  /**
   * `ran`: it finished, even with no cases. `load-failed`: it did not import, compile or collect. `not-collected`: by the
   * runner's own account it is not one of its tests. `unanswered`: the run hung, crashed or exited before it finished.
   */
  state: 'ran' | 'load-failed' | 'not-collected' | 'unanswered';
  message?: string;
  seconds?: number;
}

export function isBroken({ state }: FileResult): boolean {
  return state === 'load-failed' || state === 'unanswered';
}

export interface RunResult {
  cases: TestCase[];
  /** One for every file asked for. Also for other files that fail under `loadsAll`, and for Go packages by their folder. */
  files: FileResult[];
  /** Failures outside any case or file: an unhandled rejection, a broken config, unreadable results. */
  errors: string[];
  /** Every test file that the runner would collect on its own, where that is cheap to learn. */
  collected?: string[];
  /** Those of `collected` that are code with tests inside: Vitest's `includeSource`, pytest's doctests. */
  inSource?: string[];
  /** Tests in the files asked for that this runner cannot see, such as pytest's plain functions under unittest. */
  unseen?: { file: string; name: string; line: number }[];
  /** Shared state that the tests left changed, such as a variable or a module's attribute, where the runner can tell. */
  leftBehind?: string[];
  /** What the run left out or had to do otherwise than the project asks, as sentences for the report. */
  notVerified?: string[];
}

export interface RunnerCommand {
  /** `sh`, run in the invocation's `cwd`. `$ONUS_TOOLS` holds `tools`; `$ONUS_OUT` is an empty folder for results. */
  command: string;
  tools: Record<string, string>;
  /** Globs, from the repository root, of result files written into the tree rather than `$ONUS_OUT`. */
  resultGlobs?: string[];
}

export interface RunnerOutput {
  /** Files the run wrote: `$ONUS_OUT`'s by their name there, the others by repository path. */
  files: ReadonlyMap<string, Buffer>;
  /** The repository's absolute path inside the sandbox. */
  repoPath: string;
  exitCode: number;
  timedOut: boolean;
  outputTail: string;
}

/** What can be told about an invocation's tests without running anything. */
export interface TestLayout {
  /** When in doubt this says yes, because a run reports the files that the runner does not collect. */
  isTest(path: string): boolean;
  /** A file that `isTest` accepts, but that is code with tests inside. */
  inSource?(path: string): boolean;
  /** A test that the config plainly leaves out. Knowing this saves a run that would only report `not-collected`. */
  excludes?(path: string): boolean;
  /** The runner checks this test file's types, so its type-only imports matter. */
  checksTypes?(path: string): boolean;
  /** Set where any type test starts one check of the whole program. Says whether that check covers this test file. */
  sharesTypeCheck?(path: string): boolean;
  /** Every run, also one with no files, has the toolchain compile this source whether or not a test reaches it. */
  compiles?(path: string): boolean;
  /** Runner config, and the setup files that it or the arguments name: loaded before every test. */
  preloaded: string[];
  /** The folder whose tests load this preloaded file, where that is not the invocation's `cwd`. */
  preloadScope?(path: string): string | undefined;
}

export interface RunRequest {
  invocation: Invocation;
  /** From the repository root. With none, the runner only reports what it would collect. */
  files: string[];
  /** Runs the whole suite as the runner collects it, whatever `files` holds. The result has every collected file. */
  all?: boolean;
  /** Files to run as well, if a plugin of the runner collects tests from them. The result then has them. */
  adoptable?: string[];
  /** Loads every test file that the runner collects, and runs only `files`. Any of them may be `load-failed`. */
  loadsAll?: boolean;
  /** Runs only these cases of `files`, where the runner can tell them apart. It may run more, never fewer. A file with none runs whole. */
  cases?: { file: string; name: string }[];
  /** Stops at the first failure. The files that it did not finish are `unanswered`, unless they hold a failure. */
  bail?: boolean;
  /** No other test can be affected, so a check of the whole program's types may skip the other test files. */
  narrowsTypeCheck?: boolean;
  /** Runs like it follow in the same sandbox. A break may leave code unused, so a compiler's warnings should not fail it. */
  isForBreak?: boolean;
  /** The changed files that the layout `compiles`. A runner need not compile what they cannot affect. */
  changed?: string[];
  tree: Tree;
  /** The sandbox holds the tree with probes in it. */
  watched?: boolean;
  /** The run records the footprint of its one file. */
  recording?: boolean;
  /** Also write coverage into `$ONUS_OUT/coverage/`, where the project has the tooling. Never changes an outcome. */
  coverage?: boolean;
}

/** `only` skips the other cases; `constraint` keeps a whole test file out of the build. */
export type SkipKind = 'skip' | 'only' | 'constraint';

/** How tests are written in one language. The language's runners share one of these. */
export interface TestConventions {
  /** Matches the paths of the files that can hold tests. */
  files: RegExp;
  /** Matches a shell command that runs tests of this language alone. */
  command?: RegExp;
  /** Matches the paths of installed packages, whose tests are not the project's. */
  installed?: RegExp;
  /** Match the trimmed lines of test code that keep tests from running. */
  skipPatterns: [SkipKind, RegExp][];
  /** Those of `paths` that are tests by their folder and content, whatever their names. */
  unnamedTests?(tree: Tree, paths: readonly string[]): Promise<string[]>;
}

/** A cache that is filled from the base's tree, and that the sandboxes of all other trees then start with. */
export interface CompilerCache {
  /** Below `$ONUS_STATE`. The compiler must find their entries by the sources' content, never by a file's time. */
  folders: string[];
  /** A smaller suite compiles in less time than its sandboxes take to copy the cache. */
  leastSources: number;
  /** A report gains from filling the cache itself. Otherwise it uses only one that a run of the default branch left. */
  repaysAtOnce?: boolean;
  /** `fill` loads the project, so the suite's build runs first. */
  needsBuild?: boolean;
  /** Compiles the code and its tests, offline and in the invocation's folder, and runs no test. It may fail. */
  fill(invocation: Invocation, tree: Tree): Promise<RunnerCommand>;
}

export interface Runner {
  /** As `onus.yaml`, invocations and stored runs call it. */
  name: string;
  /** Other spellings that `onus.yaml` accepts. */
  aliases?: string[];
  /** Absent for a runner that takes tests in any language. */
  conventions?: TestConventions;
  /** The runner leaves the siblings of an `.only` out of its results, rather than listing them as skipped. */
  hidesUnfocused?: boolean;
  /** What the project must have installed for this runner to measure coverage. */
  coverageNeeds?: string;
  /** The run's coverage as lcov, for a runner that leaves it in a form that only its own language's folder can read. */
  lcovOf?(request: RunRequest, output: RunnerOutput): Promise<string | undefined>;
  /** The JUnit files that the run wrote. They are kept as evidence, in place of one that Onus writes from the result. */
  junitFiles?(invocation: Invocation, output: RunnerOutput): [path: string, content: Buffer][];
  /** Screenshots, videos and traces of the cases that failed, each in a folder that is named after its case. */
  attachments?(output: RunnerOutput): [path: string, content: Buffer][];
  /** Test files are loaded into one process, so loading one can break or mend another. */
  sharesProcess?(invocation: Invocation): boolean;
  /** Its plugins may collect tests from files of any kind, so it reads a request's `adoptable`. */
  adopts?: boolean;
  /** For a source with tests inside: returns `code` with its tests replaced by those in `tests`, or nothing if they are equal. */
  withTestsOf?(path: string, code: string, tests: string): Promise<string | undefined>;
  /** For two versions of such a source: whether the tests that differ can affect no other file's tests. */
  keepsTestsApart?(one: string, other: string): boolean;
  compilerCache?: CompilerCache;
  /** A source that is written over costs a type check of its users, so breaks are compiled in behind switches. */
  recompilesSlowly?(invocation: Invocation, tree: Tree): Promise<boolean>;
  layout(invocation: Invocation, tree: Tree): Promise<TestLayout>;
  command(request: RunRequest): Promise<RunnerCommand>;
  /** Never throws on bad output: what cannot be read is `unanswered`, with the cause in `errors`. */
  read(request: RunRequest, output: RunnerOutput): Promise<RunResult>;
}
