import type { Logger } from '../core/logger.ts';
import type { Repository } from '../git/repository.ts';
import type { Shard } from '../model/events.ts';
import type { RunHistory } from '../records/runs.ts';
import type { SandboxChoice, Variables, WarmCache } from '../sandbox/sandbox.ts';
import type { SlimImages } from '../sandbox/slim-images.ts';

/** What every command that runs tests needs, whichever entry point called it. */
export interface Context {
  repository: Repository;
  log: Logger;
  /** Aborts on SIGINT, SIGTERM and SIGHUP. */
  signal: AbortSignal;
  /** A path in the base commit, or a file on disk. */
  config?: { inTree: string } | { onDisk: string };
  /** Looks for suites below this folder only. */
  workingDirectory?: string;
  /** Defaults to `onus/evidence` in the git common directory. */
  storeDir?: string;
  /** The map's facts and reusable base results. Defaults to `onus/cache` in the git common directory. */
  cacheDir?: string;
  /** Defaults to `footprints` in `cacheDir`. */
  footprintsDir?: string;
  /** For a clone without history. When the answer is yes, `earlier` has been fetched. */
  isAncestor?(earlier: string, later: string): Promise<boolean>;
  /** Compilers' caches of the base. Defaults to a folder of `cacheDir`. */
  compiledDir?: string;
  sandbox: SandboxChoice;
  sandboxImage?: string;
  setupNetwork?: string;
  warmCache?: WarmCache;
  slimImages?: SlimImages;
  /** Where `setupEnv` and a token's secrets get their values. */
  variables?: Variables;
  /** Labels containers and volumes, so that a sweep can find this job's. */
  owner?: string;
  /** The branch that a pull request goes into. */
  targetBranch?: string;
  /** Reads and writes no warm state or base results of other runs, and gives setup no `setupEnv`. For replays. */
  untrusted?: boolean;
}

export interface ReportRequest {
  base: string;
  head: string;
  /** The merge base, if the caller knows it. A shallow clone cannot work it out. */
  mergeBase?: string;
  /** Compares the merge base with the head even where the head is behind the base. For replays of such runs. */
  unmerged?: boolean;
  /** What the report should say about how its commits were chosen. */
  notes?: string[];
  /** Names the change across its pushes, for the warm state that only it may use. Defaults to `head`. */
  changeName?: string;
  behavior: boolean;
  budgetSeconds?: number;
  /** Also runs the whole suite in the clean room. */
  cleanRoom?: { compareBase: boolean; timeoutSeconds?: number };
  /** Files on disk. */
  traces?: string[];
  coverage?: string[];
  evidence?: string[];
  /** `coverage` was measured on the head's merge into the base, not on the head. */
  coverageIsOfMerge?: boolean;
  /** Test files to run even if the change does not seem to reach them. */
  extraTests?: string[];
  shard?: Shard;
  /** From earlier runs: seconds by test file, and how often each case has flaked. */
  history?: RunHistory;
}
