import type { Arguments, FlagSyntax } from '../../../../formats/arguments.ts';
import type { Tree } from '../../../../git/tree.ts';
import type { Runner, RunRequest } from '../../../../model/runner.ts';
import type { ResultRecord } from '../../../shared/runners/results.ts';

/** What a runner's arguments and config say about its files. */
export interface Collection {
  /** Whether the runner would take this path, which may be the output of a build. */
  collects(path: string): boolean;
  /** Config and setup files, from the repository root. */
  configs: string[];
  /** Modules that are loaded before the tests, as specifiers from the script's folder. */
  required?: string[];
}

/** What one start of a runner wrote. */
export interface BatchReport {
  text: string;
  files: [string, ...string[]];
  /** The test file that the runner means by an absolute path, or by one from the script's folder. */
  fileAt(path: string): string;
}

/** A runner that writes a report of its own, so that Onus only has to start it and read that. */
export interface RunnerEntry extends Pick<Runner, 'name' | 'aliases' | 'attachments'> {
  program: string[];
  syntax: FlagSyntax;
  dropped?: RegExp;
  /** Words of `sh` that ask for the report. It belongs in `{batch}.report`, and attachments in `{batch}.files`. */
  flags: string;
  tools?: Record<string, string>;
  printsReport?: boolean;
  /** The variable that tells the runner where to write its report. */
  reportVariable?: string;
  namesFilesBy: 'path' | 'glob' | 'pattern';
  /** `each`: started once for each file. `together`: once for all. `one-process`: once for all, and they share a process. */
  takesFiles: 'each' | 'together' | 'one-process';
  /** For a report that names no files: a module that is loaded before each, with its name in `file`. */
  marker?: string;
  /** What `.only` leaves out of the report: the other tests of its file, or of every file. */
  onlyHides?: 'file' | 'run';
  /** Matches a report that was written to its end. */
  finished: RegExp;
  /** Matches the output of a run that failed only because the script's name filter matches none of its tests. */
  matchesNothing?: RegExp;
  collection(args: Arguments, cwd: string, tree: Tree, env: Record<string, string>): Promise<Collection>;
  /** A file with no record of its own ran, if the report is finished. May throw on a report that cannot be read. */
  parse(report: BatchReport): Promise<ResultRecord[]>;
  /** Whether the tests may run code where probes record nothing. */
  isBlind?(request: RunRequest): Promise<boolean>;
}
