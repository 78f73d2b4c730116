import type { Learner } from '../config/ci/recipe.ts';
import type { Tree, TreeEntry } from '../git/tree.ts';
import type { EnvironmentSpec, Invocation, SetupPlan } from './project.ts';

export type Language = 'node' | 'python' | 'go';

/** What Onus knows about one language's projects. */
export interface Ecosystem {
  detect(tree: Tree, scope: string): Promise<DetectedSuite[]>;
  /** The install that these words ask for, when they ask for nothing else. */
  recognise(words: string[], folder: string): Install | undefined;
  learner: Learner;
}

export interface DetectedSuite {
  language: Language;
  root: string;
  /** Where `setup` and `build` run: the root of the workspace that the suite belongs to. */
  workdir: string;
  installer: string;
  image: string;
  /** The command a person would type. `planSetup` works out the rest for each commit. */
  setup: string;
  build?: string;
  invocations: RunnerCall[];
  stepsNotRun: string[];
  notes: string[];
  /** By variable: a note that holds until the environment sets it. */
  notesUnlessSet?: Record<string, string>;
  /** What the project's CI adds to the environment. The suite does without it where it fails at the base. */
  learned?: Pick<EnvironmentSpec, 'setup' | 'services' | 'env'>;
}

export type RunnerCall = Omit<Invocation, 'variant'>;

export interface Install {
  language: Language;
  installer: string;
  folder: string;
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
  unlocked: boolean;
  hints?: SetupPlan['hints'];
  /** For each commit, offline. */
  build: string[];
  /** Settings held in manifests that decide where packages come from, or what code an install runs. */
  trusted: unknown;
}

export function entriesAt(tree: Tree, paths: Iterable<string>): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  for (const path of paths) {
    const entry = tree.entries.get(path);
    if (entry) entries.set(path, entry);
  }
  return entries;
}

export type ProjectSupport = Pick<Ecosystem, 'detect'>;
export type InstallSupport = Pick<Ecosystem, 'recognise'>;
