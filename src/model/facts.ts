export type UnitKind = 'function' | 'class' | 'variable' | 'type' | 'statement' | 'import' | 'export' | 'star';

export interface Member {
  name: string;
  line: number;
  end: number;
}

/** One top-level declaration, binding or statement. Units of one name stand and change together. */
export interface Unit {
  name: string;
  kind: UnitKind;
  line: number;
  end: number;
  exported?: boolean;
  /** The unit does something, or can fail, when its file is loaded. */
  effect?: boolean;
  /** The unit's only effect is to set a property of this imported value, given as a ref. */
  storesInto?: string;
  /** The specifier that an import, re-export or star draws on. */
  from?: string;
  /** The name taken from `from` (absent for the whole module), or the local name that an `export` stands for. */
  member?: string;
  /** Dotted paths that start at a top-level name. */
  refs?: string[];
  /** Those of `refs` that the unit calls. */
  calls?: string[];
  /** Methods called on values of unknown type. */
  methodCalls?: string[];
  members?: Member[];
  /** Specifiers of modules that the unit may use in full. */
  uses?: string[];
  /** Specifiers of modules that are loaded only when the unit runs. */
  lazyImports?: string[];
  /** String literals that may name files. */
  paths?: string[];
  /** Why the unit may run code that the map cannot name. */
  opaque?: Opacity;
  /** Equal when two versions behave alike. Set only when fingerprints are asked for. */
  fingerprint?: string;
}

export type Opacity = 'process' | 'computed' | 'unresolved' | 'redirected' | 'unparsed' | 'language';

/** What one file's text says, whatever its path and its neighbours. */
export interface Facts {
  units: Unit[];
  /** Specifiers loaded with the file, in order. */
  imports: string[];
  /** Those of `imports` that bind no name, and so are there for their effects. */
  bareImports?: string[];
  typeImports?: string[];
  /** The code opens files, or also lists folders. */
  reads?: 'files' | 'folders';
  /** The module's default export is the module itself. */
  commonjs?: boolean;
  /** The file reads imported values while loading, so load order matters to it. */
  readsImportsEarly?: boolean;
  /** Why the file could not be read into units. */
  problem?: string;
  /** Equal when two versions type-check alike. Set only when fingerprints are asked for. */
  typeFingerprint?: string;
  /** Equal when two versions differ only in comments. Set only when fingerprints are asked for. */
  codeDigest?: string;
}

export type Extractor = (text: string, path: string, fingerprints: boolean) => Facts;

/** Where a specifier leads. With no files and no `opaque`, it is someone else's package. */
export interface Resolution {
  files: string[];
  /** Loaded on the way, though none of their names is meant: parent packages and manual mocks. */
  alsoLoads?: string[];
  guessed?: boolean;
  opaque?: Opacity;
  /** Loading it changes nothing, as with a part of the language's runtime. */
  builtin?: boolean;
}

export type Resolver = (specifier: string, importer: string) => Resolution;

/** The name of the statements that declare nothing. */
export const TOP_LEVEL = '(top level)';
/** In the type checker's reading, the name of what counts in files that do not import it. */
export const AMBIENT = '(ambient)';
/** As a specifier: the files of the importer's own package that load with it. */
export const OWN_PACKAGE = '(package)';
/** As a ref: anything in the same file. */
export const ANY_NAME = '*';
/** Keeps a name that is only exported apart from a local of the same spelling. */
export const EXPORT_PREFIX = 'export ';

export function displayName(name: string): string {
  return name.startsWith(EXPORT_PREFIX) ? name.slice(EXPORT_PREFIX.length) : name;
}

export function isDeclaration({ kind }: Unit): boolean {
  return kind === 'function' || kind === 'class' || kind === 'variable' || kind === 'type';
}

export function unparsed(problem: string): Facts {
  return { units: [], imports: [], problem };
}

/** Leaves empty lists out of the cache. */
export function listOf<T>(items: Iterable<T>): T[] | undefined {
  const list = [...items];
  return list.length > 0 ? list : undefined;
}
