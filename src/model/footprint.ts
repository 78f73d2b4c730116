import type { Tree } from '../git/tree.ts';
import type { RunnerCommand, RunnerOutput, RunRequest } from './runner.ts';
import type { TextSpan, WatchedSource } from './strength.ts';

/** Paths from the repository root, which is `''` itself. They need not be in the tree, and may repeat. */
export interface Touches {
  /** Read as code by the module loader. One that has no probes counts as `read`. */
  loaded: string[];
  /** The content matters. This includes a source that a test opens as text. */
  read: string[];
  /** Only whether the path exists matters. This includes paths that were not found. */
  sought: string[];
  /** The names directly in the folder matter. The runner's own search for test files is left out. */
  listed: string[];
}

/** The part of a function that does nothing until the function's probe has fired. */
export interface FunctionBody extends TextSpan {
  /** The function's index among the sites. */
  site: number;
  /**
   * Whatever in the span has an effect before the probe fires, such as a docstring or a call that the runner hoists.
   * When this differs, the change is not confined to the body.
   */
  outward: string;
  /**
   * All of the function outside the span that decides what a call does, which leaves out docstrings and annotations.
   * While this stays the same, only code that inspects the function can see an edit outside the span.
   */
  calling?: string;
  /** The function declares its types, so no check of another file's types can see an edit inside the span. */
  declaresTypes?: boolean;
}

/** A declaration that does nothing until a body names it. Those outside its file that name it must run it or fail to compile. */
export interface DormantPart extends TextSpan {
  name: string;
}

/** What a language provides, beside its `Watcher`, so that the footprints of its test files can be recorded. */
export interface Recorder {
  /** The names of the runners whose test files it can record. */
  runners: readonly string[];
  /** In source order. A function that is left out gets no probe, and its text counts as part of the code around it. */
  bodiesOf(source: Omit<WatchedSource, 'probes'>): Promise<FunctionBody[]>;
  /** For a language whose names the map does not follow. In source order, and none inside another or inside a body. */
  dormantIn?(text: string): Promise<DormantPart[]>;
  /** Files to write over `tree` after the watcher's, by path. */
  files?(tree: Tree): Promise<Map<string, string>>;
  /** The files that one command records, which starts a process for each. By default, each file has a command. */
  batchesOf?(files: readonly string[], setting: { runner: string; sandboxes: number }): string[][];
  /** For each file of a batch, what a run of it alone would have left. A file that gets nothing is recorded again alone. */
  partsOf?(request: RunRequest, output: RunnerOutput): (RunnerOutput | undefined)[];
  /**
   * Makes the runner's command record. The request has one file or batch, and sets `watched` and `recording`. Every hit
   * that the run leaves counts for that file, whichever test it names. The next file runs in the same sandbox.
   */
  command(request: RunRequest, plain: RunnerCommand): Promise<RunnerCommand>;
  /**
   * What the run touched, its child processes included. Never throws. `blind` says why something may have gone
   * unrecorded, such as a child process that cannot be watched, or a record that is missing or cut short.
   */
  read(request: RunRequest, output: RunnerOutput): Promise<Touches | { blind: string }>;
}
