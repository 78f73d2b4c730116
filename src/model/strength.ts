import type { Tree } from '../git/tree.ts';

/** Offsets into a source's text, as `String.slice` takes them. */
export interface TextSpan {
  start: number;
  end: number;
}

export interface TextEdit extends TextSpan {
  text: string;
}

/** One small wrong edit to a statement. The source still parses with it. */
export interface StatementBreak extends TextEdit {
  /** `value` is a plainly different value. `boundary` is one that differs only at an edge, such as `<` for `<=`. */
  kind: 'left-out' | 'value' | 'condition' | 'boundary';
}

/** The smallest piece of code. A string is one `literal`, and `syntax` is a keyword, an operator or punctuation. */
export interface Token extends TextSpan {
  kind: 'name' | 'literal' | 'syntax';
  text: string;
}

/** A place in a source that a probe can watch. */
export interface Site extends TextSpan {
  /**
   * `module`: the whole file, which runs when it is loaded. `function`: anything with a body of its own, callbacks
   * included. `statement`: one that does something when it runs, so not a block, an import, a type or the declaration
   * of a function. The expression that is a function's whole body is a statement too. `arm`: a branch that is written
   * out but holds no statement, such as a side of `a ? b : c`, or the right of `a && b`.
   */
  kind: 'module' | 'function' | 'statement' | 'arm';
  /** The index of the nearest site around it. Only the module has none. */
  parent?: number;
  /**
   * Its own code, without the sites inside it, and without comments, types, the wording of an error's message or
   * anything that a formatter changes. For a function, that is its parameters.
   * An arm's code also counts as its statement's, and the errors that a handler catches as those of its statements.
   */
  shape: string;
  /** Why it, with the sites inside it, is not worth a finding. `unreachable` includes `if TYPE_CHECKING:` and the like. */
  quiet?: 'logging' | 'passes-error-on' | 'unreachable' | 'generated' | 'types';
  /** It belongs to tests that are written inside a source. */
  test?: boolean;
  /** Why no probe can go here, in words that follow "because". */
  unwatched?: string;
  /**
   * For a value in a declaration, such as a compiler's constant or a parameter's default: a name for it. Its probe fires
   * when the code around it is compiled or starts, so only a break shows whether a test uses it.
   */
  constant?: string;
  /** A comment, such as `# pragma: no cover`, excludes it from coverage, with the sites inside it. */
  excluded?: boolean;
  /** For a statement: breaks of its own code, the most telling first. None only rewords a message. */
  breaks?: StatementBreak[];
  /**
   * For a statement: breaks that do without it and leave the code around it working, such as a branch that is never or
   * always taken. They are tried only where the change adds the statement to an old function.
   */
  withdrawals?: StatementBreak[];
  /** For a function: the name that it is declared with or assigned to, such as `Cab.fare`. A callback has none. */
  name?: string;
  /** For a function: its body, and a text for that span which does nothing and returns an empty value. */
  body?: TextSpan & { emptied: string };
}

/** A function, type, field or the like. */
export interface DeclaredItem {
  /** With the names of those around it. */
  name: string;
  start: number;
  /** What decides how it acts, and is no statement: decorators, annotations, attributes, tags or base classes. */
  traits: string[];
  /** For a class, the methods that may override another, which takes over unseen when one is deleted or renamed. */
  overriding?: string[];
}

export interface WatchedSource {
  path: string;
  text: string;
  /** As `sitesOf` gave them for `text`. */
  sites: readonly Site[];
  /** Probe ids by the index of their site. Other sites get no probe. */
  probes: ReadonlyMap<number, number>;
}

/** Another body for a function, which runs in place of its own when `$ONUS_BREAK` is `id`. */
export interface SwitchedBody {
  id: number;
  /** The function's index among the sites. */
  site: number;
  /** For the function's `body` span. */
  text: string;
}

/**
 * A probe appends a line of JSON to a file in `$ONUS_OUT` whose name starts with this, the first time that each test case
 * reaches it. A probe never throws, and does nothing where that variable is not set.
 */
export const HITS_PREFIX = 'hits-';

/** A run leaves this file when some of its tests ran where probes cannot record, such as in a browser. */
export const BLIND_MARK = `${HITS_PREFIX}blind`;

/** A run may leave this file, with a line for the id of each probe that was compiled. */
export const COMPILED_PROBES = 'compiled-probes';

/**
 * `file` is the running test file, absolute or from the repository root. `name` is the case's, as its runner reports it.
 * A probe leaves out what it does not know for sure, and then more tests are run.
 */
export type HitLine = [probe: number, file?: string | null, name?: string | null];

/** A tap appends `[id, description]` to a file in `$ONUS_OUT` whose name starts with this, for each value that passes it. */
export const VALUES_PREFIX = 'values-';

export interface TappedTest {
  /** The files to write over the tree, by path. */
  files: Map<string, string>;
  /** The expressions whose values are recorded, in the order of their ids. */
  taps: TextSpan[];
}

/** What a language provides so that its code can be watched and broken. */
export interface Watcher {
  handles(path: string): boolean;
  /** The module first, then in source order with each site before those inside it. Undefined if it does not parse. */
  sitesOf(path: string, text: string): Promise<Site[] | undefined>;
  /** Those of a source that parses, in order and without comments. They aim breaks at the part of a statement that changed. */
  tokensOf?(path: string, text: string): Promise<Token[] | undefined>;
  /** Those of a source that parses. */
  declarationsOf(path: string, text: string): Promise<DeclaredItem[] | undefined>;
  /**
   * The files to write over `tree`, by path: the sources with their probes, and any others that the probes need. The
   * code does and type-checks as before, and keeps its line numbers. A probe fires just before its site runs.
   */
  watch(sources: readonly WatchedSource[], tree: Tree): Promise<Map<string, string>>;
  /**
   * For code that tests may reach through a build: the source with all of `bodies` compiled in, so that one build
   * serves them all. A body that is switched on fires the probe `id` as it starts. Lines may move.
   */
  withSwitches?(
    source: Omit<WatchedSource, 'probes'>,
    bodies: readonly SwitchedBody[],
    tree: Tree,
  ): string | Promise<string>;
  /** A test file that parses, with taps on the values that its functions get from calls, pass on or compare. */
  withTaps?(test: Pick<WatchedSource, 'path' | 'text'>, firstId: number, tree: Tree): Promise<TappedTest | undefined>;
  /** The test command compiles the code, so switches save builds even in a suite with no build of its own. */
  compilesInRun?: boolean;
  /** Even a switch costs seconds, so breaks that can give no further finding are not tried. */
  startsSlowly?: boolean;
  /** For `grep -E`: the paths in the tree, with their folders, that such a command compiles into. They last from one switch to the next. */
  compiledInto?: string;
  /** A build may leave statements out, so its runner lists the probes that it kept in `COMPILED_PROBES`. */
  tracesCompilation?: boolean;
  /** Whether probes in this source could let code compile that otherwise would not. It is then also compiled without them. */
  hidesErrors?(path: string, tree: Tree): Promise<boolean>;
  /** Whether the coverage settings in `tree` leave a file out. */
  excludedFiles?(tree: Tree): Promise<(path: string) => boolean>;
  /** The patterns by which the coverage settings in `tree` leave out a site, when they match its first line. */
  excludedLines?(tree: Tree): Promise<RegExp[]>;
}
