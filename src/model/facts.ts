export type Language = 'javascript' | 'python' | 'go';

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
  /** It does something, or can fail, when its file is loaded. */
  effect?: boolean;
  /** Its only effect is to set a property of this imported value, given as a ref. */
  storesInto?: string;
  /** The specifier that an import, re-export or star draws on. */
  from?: string;
  /** The name it takes there (none: the module itself), or the local name that an `export` stands for. */
  member?: string;
  /** Dotted paths that start at a top-level name. */
  refs?: string[];
  /** Those of `refs` that it calls. */
  calls?: string[];
  /** Methods called on values of unknown type. */
  methodCalls?: string[];
  members?: Member[];
  /** Specifiers of modules that it may use in full. */
  uses?: string[];
  /** Specifiers of modules that it loads only when it runs. */
  lazyImports?: string[];
  /** String literals that may name files. */
  paths?: string[];
  /** Why it may run code that the map cannot name. */
  opaque?: Opacity;
  /** Equal when two versions behave alike. Only where asked for. */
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
  /** It opens files, or also lists folders. */
  reads?: 'files' | 'folders';
  commonjs?: boolean;
  /** It reads imported values while loading, so load order matters to it. */
  readsImportsEarly?: boolean;
  /** Why it has no units. */
  problem?: string;
  /** Equal when two versions type-check alike. Only where fingerprints are asked for. */
  typeFingerprint?: string;
  /** Equal when two versions differ only in comments. Only where fingerprints are asked for. */
  codeDigest?: string;
}

export type Extractor = (text: string, path: string, fingerprints: boolean) => Facts;

/** Where a specifier leads. With no files and no `opaque`, it is someone else's package. */
export interface Resolution {
  files: string[];
  /** Loaded on the way, though none of their names is meant: Python's parent packages, manual mocks. */
  alsoLoads?: string[];
  guessed?: boolean;
  opaque?: Opacity;
  /** Part of the language's runtime, so loading it changes nothing. */
  builtin?: boolean;
}

export type Resolver = (specifier: string, importer: string) => Resolution;

/** The name of the statements that declare nothing. */
export const TOP_LEVEL = '(top level)';
/** In the type checker's reading, the name of what counts in files that do not import it. */
export const AMBIENT = '(ambient)';
/** As a specifier: the Python package that loads before a file, or the other files of its Go package. */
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

export function languageOf(path: string): Language | undefined {
  if (/\.([cm]?[jt]s|[jt]sx)$/.test(path)) return 'javascript';
  if (path.endsWith('.py')) return 'python';
  return path.endsWith('.go') ? 'go' : undefined;
}

export function unparsed(problem: string): Facts {
  return { units: [], imports: [], problem };
}

/** Leaves empty lists out of the cache. */
export function listOf<T>(items: Iterable<T>): T[] | undefined {
  const list = [...items];
  return list.length > 0 ? list : undefined;
}
