import type { Table } from '../formats/loose.ts';
import type { Reader } from '../formats/manifests.ts';
import type { Tree, TreeEntry } from '../git/tree.ts';
import type { EnvironmentSpec, Invocation } from './project.ts';
import type { Learner, RecipeStep } from './recipe.ts';

/** Finds a language's projects, and how they are tested. */
export interface ProjectSupport {
  runtime: Runtime;
  tests: TestedLanguage;
  /** Matches the name of a file that makes its folder a package. */
  manifest: RegExp;
  /** By file name, the readers of the manifests whose faults are reported when detection has to do without them. */
  manifestReaders?: [name: RegExp, read: Reader][];
  readPackage(tree: Tree, manifest: string): Promise<LocalPackage>;
  detect(tree: Tree, scope: string, context: DetectionContext): Promise<DetectedSuite[]>;
  learner: Learner;
  /** The call of a runner that is declared by name alone, where that call needs arguments. */
  bareCall?(runner: string, cwd: string): RunnerCall;
  /** The call without what the image cannot do, and a note that says so. Undefined when the call can stay. */
  fitToImage?(call: RunnerCall, image: string): { call: RunnerCall; note: string } | undefined;
  /** The code side's manifest with the harness side's test settings. Undefined when those do not differ. */
  mergeHarness?(code: Tree, harness: Tree, path: string): Promise<string | undefined>;
}

interface Runtime {
  /** Given to a suite at the repository's root. */
  name: string;
  title: string;
  defaultImage: string;
  /** Matches the images and Features that have the runtime. */
  images: RegExp;
  /** The tag of the slim variant of the official image called `name`. `system` is empty, or like `-bookworm`. */
  slimTag?(version: string, system: string): string;
}

export interface DetectionContext {
  /** Every step of the repository's CI jobs and Makefile test targets. */
  steps: RecipeStep[];
  /** Those of `folders` that are projects even if they are called `docs` or `sandbox`. CI tests the `named` ones. */
  projectsDespiteName(folders: string[], named: string[]): string[];
}

export interface LocalPackage {
  folder: string;
  name?: string;
  /** What its component is called, where that is not `name`. */
  componentName?: string;
  /** Names of the packages that this one depends on. It may hold other words too. */
  dependencies: ReadonlySet<string>;
  /** Empty unless the language's resolver reads it. */
  manifest: Table;
}

/** How to tell that a folder has tests in one language. */
export interface TestedLanguage {
  name: string;
  extensions: string[];
  /** Globs of the names of the files that make a folder a project. */
  manifests: string[];
  /** Tests also count where there is no manifest. */
  needsNoManifest?: boolean;
  testPath: RegExp;
  /** What a test file must also hold, where its path does not settle it. */
  testText?: RegExp;
  /** The programs that run its tests, as a command names them. */
  tools: RegExp;
  /** A runner does not enter a project that lies inside the one that it tests. */
  stopsAtNestedProjects?: boolean;
}

/** Recognises a language's install commands, and knows what can change their result. */
export interface InstallSupport {
  /** The install that these words ask for, when they ask for nothing else. */
  recognise(words: string[], folder: string): RecognisedInstall | undefined;
  patterns: InstallPatterns;
  /** The name of the folders that hold installed dependencies, which searches for result files skip. */
  dependencyFolder?: string;
  /** `export` lines that any setup in `workdir` gets, before those of its installs. */
  activate?(tree: Tree, workdir: string): string[];
  /** `export` lines that find what a setup script of the project's own has installed. */
  activateAfterScript?(workdir: string): string[];
  /** The files without the project's own install scripts, which then run for each commit as the plan's `build`. */
  withoutInstallScripts?(files: Tree): Promise<Tree>;
  /** The code in a manifest, without its list of dependencies. Undefined for any other file. */
  codeIn?(tree: Tree, path: string): Promise<unknown> | undefined;
  /** The files that a shell script installs from. */
  filesNamedBy?(script: string): string[];
  /** The packages that a manifest takes from anywhere but a release of that name, each with its source. */
  packageSources(tree: Tree, path: string): Promise<Record<string, string>>;
  /** The reasons why an edit to `path` changes what code the install runs. */
  effectsOfEdit?(base: Tree, head: Tree, path: string): Promise<string[]>;
  /** Whether the root project installs the package in a folder of examples or fixtures. */
  installsFolder?(tree: Tree, folder: string): Promise<boolean>;
}

export interface InstallPatterns {
  /** Names of test runners and assertion libraries. */
  runnerPackage: RegExp;
  /** Lines of the installers' output that say nothing about a failure: progress, warnings and pointers to logs. */
  progress?: RegExp;
  /** Paths of lockfiles whose names do not end in `lock`. */
  lockfile?: RegExp;
  /** Paths of files that decide where packages come from. */
  registrySettings?: RegExp;
  /** The start of a command that fetches tools by name, and so reads nothing of the repository. */
  fetchesTools?: RegExp;
  /** Commands that only write an installer's settings. */
  configures?: RegExp;
  /** Commands that are dropped from a setup, because the plan does their work. */
  superseded?: RegExp;
  /** Paths, from the home folder, that installs leave behind and nothing needs. Starts with `^`. */
  homeLitter?: RegExp;
  /** Paths anywhere in the image that the toolchain writes as a cache, and writes again when they are missing. */
  systemCache?: RegExp;
}

export interface DetectedSuite {
  root: string;
  /** Where `setup` and `build` run: the root of the workspace that the suite belongs to. */
  workdir: string;
  installer: string;
  image: string;
  /** The install commands that a person would type, each as its words. `planSetup` works out the rest for each commit. */
  installs: string[][];
  build?: string;
  invocations: RunnerCall[];
  stepsNotRun?: string[];
  /** By variable: a note that holds until the environment sets it. */
  notesUnlessSet?: Record<string, string>;
  /** What the project's CI adds to the environment. The suite falls back to the plain setup if this fails at the base. */
  learned?: Pick<EnvironmentSpec, 'setup' | 'services' | 'env'>;
}

/** Is told each decision of detection, with its reason. */
export type Explain = (decision: string) => void;

export type RunnerCall = Omit<Invocation, 'variant'>;

export interface RecognisedInstall {
  installer: string;
  plan(tree: Tree): Promise<InstallPlan>;
}

/** Commands are lines of `sh` that run in the install's folder, under `set -e`. */
export interface InstallPlan {
  /** `export` lines for every command. */
  activate: string[];
  /** Provides the installer, and points its download cache away from the warm state. */
  obtain: string[];
  /** Empty when there is nothing to install. */
  install: string[];
  /** What `install` is given; `sources` when it cannot do without the whole tree. */
  files: Map<string, TreeEntry> | 'sources';
  /** Though `install` is given the sources, tests run no copy of them: it only links them, or `build` installs them again. */
  keepsNoCopy?: boolean;
  /** Stand for some of `files` in the warm key. They lack what `install` must be told but leaves no trace of. */
  keyedAs?: Map<string, TreeEntry>;
  unlocked: boolean;
  /** Variables that can only make later runs quicker. `steps` are those of the repository's CI. */
  hints?(steps: RecipeStep[]): Promise<Record<string, string>>;
  /** For each commit, offline. */
  build: string[];
  /** Settings held in manifests that decide where packages come from, or what code an install runs. */
  trusted: unknown;
}

export function entriesAt(tree: Tree, paths: string[]): Map<string, TreeEntry> {
  return new Map(paths.filter((path) => tree.has(path)).map((path) => [path, tree.entries.get(path) as TreeEntry]));
}
