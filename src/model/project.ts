import type { Tree } from '../git/tree.ts';

/** Everything that decides how a repository is checked: `onus.yaml`, the devcontainer and detection, resolved. */
export interface Project {
  suites: Suite[];
  /** Declared components: name to folder. */
  components: Record<string, string>;
  tests: { globs?: string[]; coverage: string[] };
  behavior: {
    budget: number;
    retries: number;
    breaks: number;
    ignore: string[];
    knownFailing: string[];
    maxFiles?: number;
    depth?: number;
  };
  coveragePolicy: { minChanged?: number; required: boolean; commands: string[] };
  /** Code that has tests which Onus cannot run. `globs` match its files from the repository root. `suite` is an entry for onus.yaml that would run them. */
  unrunnable: { globs: string[]; reason: string; suite?: Record<string, unknown> }[];
  /** Paths whose edits apply only after merging, whether or not they exist yet. */
  declarationPaths: string[];
  /** What was left out or assumed, as sentences for the report. */
  notes: string[];
}

/** Tests that share one environment. */
export interface Suite {
  name: string;
  root: string;
  environment: EnvironmentSpec;
  /** Used when `environment`, which a devcontainer or the project's CI shaped, fails to set up at the base. */
  fallback?: EnvironmentSpec;
  /** `npm`, `uv`, `go`...: lets the report tell a move to another installer from a broken install. */
  installer?: string;
  invocations: Invocation[];
  /** In a change whose head is tested otherwise than its base: the head's own test script, and the build that it needs. */
  atHead?: { invocations: Invocation[]; build?: string };
  /** Steps of the test script that are not run, such as a linter. */
  stepsNotRun: string[];
}

/** One call of a test runner. */
export interface Invocation {
  /** The `name` of a runner. */
  runner: string;
  /** Tells this invocation from the suite's others. Empty when the suite has only one. */
  variant: string;
  cwd: string;
  /** The runner's arguments as the test script gives them, after word splitting and before globbing. */
  args: string[];
  env: Record<string, string>;
  /** For `custom`: the shell command with `{files}`, and the globs of the JUnit files it writes. */
  custom?: { command: string; junit: string[] };
  /** For `script`: a shell command that runs whole and counts as one case, and the file that declares it. */
  step?: { command: string; file: string };
  /** The words that start the runner in place of its name, such as `react-scripts test`. */
  program?: string[];
  /** The package script that makes this call. */
  script?: PackageScript;
  /** The project's test script does not make this call: it comes from the dependencies, or from a member's script. */
  inferred?: boolean;
}

export interface PackageScript {
  name: string;
  /** The folder of the manifest that declares the script. */
  folder: string;
  /** Where the installer was started to run it. */
  calledFrom: string;
  installer: string;
  /** Earlier steps that may prepare for the call, as commands for its `cwd`. They run first, in the same sandbox. */
  before: string[];
  /** Programs that set up variables or a display around the call, such as `dotenv -e .env.test --`. */
  launcher: string[];
}

export interface DockerfileBuild {
  dockerfile: string;
  /** The declaring commit's files below the build context, with paths relative to it. */
  context: Tree;
  args: Record<string, string>;
  target?: string;
}

export interface ServiceSpec {
  image: string;
  env: Record<string, string>;
  ready?: string;
}

export interface EnvironmentSpec {
  image: string | DockerfileBuild;
  /** Where setup, build and seed run, from the repository root. */
  workdir: string;
  setup?: string;
  build?: string;
  seed?: string;
  lockfiles?: string[];
  setupNetwork?: string;
  setupEnv: string[];
  env: Record<string, string>;
  /** `export` lines for the variables whose values only the sandbox knows, such as an addition to its PATH. */
  activate?: string;
  services: Record<string, ServiceSpec>;
  egressImage: string;
  evidence: string[];
  traces: string[];
  coverage: string[];
}

/**
 * How one tree gets installed. Commands are `sh` and may use `$ONUS_REPO` (the tree), `$ONUS_STATE` (kept with the warm
 * state, for virtual environments and tools) and `$ONUS_SCRATCH` (thrown away after setup, for download caches).
 */
export interface SetupPlan {
  /** With network. */
  command?: string;
  /** All that setup is given. With the image and the command, it makes the warm key. */
  files: Tree;
  /** Stands for `files` in the warm key. */
  keyedAs?: Tree;
  /** Setup got the whole tree and may have built on it, so nothing is copied over its result. */
  wholeTree: boolean;
  /** Tests may run what setup made of the sources, in place of the files of their sandbox. */
  buildsSources?: boolean;
  /** No lockfile pins the install, so its result expires daily. */
  unlocked: boolean;
  /** Variables for setup that can only make later runs quicker, and so are no part of the key. */
  hints?(): Promise<Record<string, string>>;
  /** Runs before every command, setup included: `export` lines that put the installed tools on the PATH. */
  activate?: string;
  /** For each commit, offline: the repository's own lifecycle scripts and local packages, then the declared `build`. */
  build?: string;
  /** Digest of registry settings and install scripts. A head whose digest is not the base's gets no `setupEnv`. */
  trustDigest: string;
}
