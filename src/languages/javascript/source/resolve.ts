import { isBuiltin } from 'node:module';
import { basename } from 'node:path/posix';
import { type PathConditionsMap, resolveExports, resolveImports } from 'resolve-pkg-maps';
import { remember } from '../../../core/collections.ts';
import { groupBy, unique } from '../../../core/lists.ts';
import { folderOf, inFolder, joinPath, selfAndParents } from '../../../core/paths.ts';
import { globMatcher } from '../../../formats/globs.ts';
import { leaves, table } from '../../../formats/loose.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import type { Resolution, Resolver } from '../../../model/facts.ts';
import { installedNames } from './installed.ts';
import { ANY_JSX_RUNTIME, GLOB, opacityOf, TEST_LIBRARIES } from './libraries.ts';
import { type Redirects, readRedirects } from './redirects.ts';
import { readTsconfigs, type Tsconfigs } from './tsconfig.ts';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json', '.vue', '.d.ts'];
const SCRIPT_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const BUILD_FOLDER = /(^|\/)(dist|build|out|lib|esm|cjs|es)(\/(esm|cjs|es|lib|types|src))*\//;
const UNRESOLVED: Resolution = { files: [], opaque: 'unresolved' };

export class JavaScriptResolver {
  readonly #files: FileIndex;
  readonly #tsconfigs: Tsconfigs;
  readonly #byName: Map<string | undefined, LocalPackage[]>;
  readonly #byFolder: Map<string, LocalPackage>;
  readonly #isInstalled: (name: string) => boolean;
  readonly #byPath = new Map<string, Resolution>();
  readonly #bare = new Map<string, Resolution>();
  readonly #redirects: Redirects;
  readonly #redirected = new Map<string, Resolution[]>();
  /** What may follow an import's path in the name of the file that it loads. */
  readonly #endings: string[];
  readonly #hasMocks: boolean;

  static async open(files: FileIndex, packages: readonly LocalPackage[]): Promise<JavaScriptResolver> {
    return new JavaScriptResolver(
      files,
      packages,
      ...(await Promise.all([
        readTsconfigs(files, packages),
        installedNames(files, packages),
        readRedirects(files, packages),
      ])),
    );
  }

  private constructor(
    files: FileIndex,
    packages: readonly LocalPackage[],
    tsconfigs: Tsconfigs,
    isInstalled: (name: string) => boolean,
    redirects: Redirects,
  ) {
    this.#redirects = redirects;
    const variants = redirects.variants.filter((variant) =>
      files.tree.paths().some((path) => path.includes(`${variant}.`)),
    );
    this.#endings = ['', ...variants].flatMap((variant) => EXTENSIONS.map((extension) => variant + extension));
    this.#files = files;
    this.#tsconfigs = tsconfigs;
    this.#byName = groupBy(packages, ({ name }) => name);
    this.#byFolder = new Map(packages.map((each) => [each.folder, each]));
    this.#isInstalled = isInstalled;
    this.#hasMocks = files.tree.paths().some((path) => path.includes('__mocks__/'));
  }

  readonly resolve: Resolver = (written, importer) => {
    if (written.startsWith(GLOB)) return this.#glob(written.slice(GLOB.length), folderOf(importer));
    const specifier = written.replace(/\?.*$/, '');
    const plain = this.#plain(specifier, importer);
    const redirected = remember(this.#redirected, specifier, () =>
      this.#redirects.of(specifier).flatMap(({ path, certain }): Resolution[] => {
        const found = this.#path(path);
        return found.files.length > 0 ? [found] : certain ? [{ files: [], opaque: 'redirected' }] : [];
      }),
    );
    if (redirected.length === 0) return plain;
    const merged = merge([...redirected, plain]);
    return plain.files.length > 0 || plain.opaque === 'unresolved' || plain.opaque === 'redirected'
      ? merged
      : { ...merged, opaque: plain.opaque ?? merged.opaque };
  };

  /** A pattern that is not relative starts at the bundler's root or at an alias, and either may be any folder. */
  #glob(pattern: string, folder: string): Resolution {
    const isRelative = /^\.\.?(\/|$)/.test(pattern);
    const start = /^(\.\.?\/+)*/.exec(pattern)?.[0] ?? '';
    const root = isRelative ? joinPath(folder, start) : '';
    const rest = isRelative ? pattern.slice(start.length) : pattern.replace(/^[^/]*\//, '**/');
    const matches = globMatcher([rest], { dot: true });
    const files = this.#files.filesBelow(root).filter((path) => matches(root ? path.slice(root.length + 1) : path));
    return files.length > 0 ? { files, guessed: true } : { files, opaque: 'computed' };
  }

  #plain(specifier: string, importer: string): Resolution {
    const folder = folderOf(importer);
    if (specifier.endsWith(ANY_JSX_RUNTIME))
      return this.#jsxRuntime(specifier.slice(0, -ANY_JSX_RUNTIME.length), importer);
    if (!/^\.\.?(\/|$)/.test(specifier)) {
      return remember(this.#bare, `${folder}\0${specifier}`, () => this.#package(specifier, folder));
    }
    const path = joinPath(folder, specifier);
    if (!specifier.endsWith('/*')) return this.#path(/(^|\/)\.{0,2}$/.test(specifier) ? `${path}/` : path);
    const below = this.#files.filesBelow(folderOf(path));
    return below.length > 0 ? { files: below, guessed: true } : UNRESOLVED;
  }

  /** The source files that a package offers to its users. */
  entryPoints({ folder, manifest }: LocalPackage): string[] {
    const declared = leaves([manifest.exports, manifest.main, manifest.module, manifest.bin, manifest.source]);
    return [...declared, 'index', 'src/index'].flatMap((target) => {
      if (!target.includes('*')) return this.#path(joinPath(folder, target)).files;
      const below = joinPath(folder, target.slice(0, target.lastIndexOf('/', target.indexOf('*')) + 1));
      return this.#files.filesIn(`${below}/`.replace(BUILD_FOLDER, '$1src/').slice(0, -1));
    });
  }

  /** A trailing slash rules out a file of that name. */
  #path(path: string): Resolution {
    return remember(this.#byPath, path, () => {
      const found = this.#file(path);
      const built = BUILD_FOLDER.test(path) && !/(^|\/)src\/(.*\/)?lib\//.test(path);
      // Committed output may be built afresh, so its sources count as well.
      const sources = found.length === 0 || built ? this.#sourcesOf(path) : [];
      if (found.length === 0 && sources.length === 0)
        return path.includes('node_modules/') ? { files: [] } : UNRESOLVED;
      const files = unique([...found, ...sources]);
      const opaque = sources.length === 0 && /(^|\/)dist\//.test(path) ? 'unresolved' : undefined;
      const mocks = files.flatMap((file) => this.#mock(folderOf(file), basename(file)));
      return { files, guessed: found.length === 0, opaque, alsoLoads: mocks };
    });
  }

  #file(path: string): string[] {
    const files = this.#files;
    const folder = joinPath(path, '.').replace(/^\/$/, '');
    if (!path.endsWith('/')) {
      const stem = path.replace(/\.[cm]?jsx?$/, '');
      if (files.tree.has(path) && !files.deleted.has(path))
        return [path, ...(stem === path ? [] : files.firstOf([`${stem}.ts`]))];
      // Runners differ in the order in which they try extensions, so every match counts.
      const found = [path, ...this.#endings.map((extension) => stem + extension)].filter((each) =>
        files.tree.has(each),
      );
      if (found.some((each) => !files.deleted.has(each) && !each.endsWith('.d.ts'))) return unique(found);
      return unique([...found, ...this.#file(`${folder}/`)]);
    }
    const main = this.#byFolder.get(folder)?.manifest.main;
    const entry = typeof main === 'string' ? joinPath(folder, main) : folder;
    const index = this.#endings
      .map((extension) => inFolder(folder, `index${extension}`))
      .filter((each) => files.tree.has(each));
    if (entry === folder || !entry.startsWith(folder)) return index;
    const declared = this.#path(entry).files;
    return declared.length > 0 ? declared : index;
  }

  #sourcesOf(output: string): string[] {
    const stem = output.replace(SCRIPT_EXTENSION, '').replace(/\.(min|esm|cjs|umd)$/, '');
    const guesses = BUILD_FOLDER.test(stem) ? [stem.replace(BUILD_FOLDER, '$1src/')] : [];
    return (
      [...this.#tsconfigs.sourcesOf(stem), ...guesses]
        .map((guess) => this.#file(guess))
        .find((found) => found.length > 0) ?? []
    );
  }

  #mock(folder: string, name: string): string[] {
    return this.#hasMocks ? this.#file(inFolder(folder, `__mocks__/${name.replace(SCRIPT_EXTENSION, '')}`)) : [];
  }

  #package(specifier: string, folder: string): Resolution {
    const [, name = '', subpath = ''] = /^((?:@[^/]*\/)?[^/]*)\/?(.*)$/.exec(specifier.replace(/^node:/, '')) ?? [];
    const external: Resolution = {
      files: [],
      alsoLoads: selfAndParents(folder).flatMap((each) => this.#mock(each, specifier.replace(/^node:/, ''))),
      opaque: opacityOf(name),
      builtin: isBuiltin(specifier),
    };
    if (external.builtin) return external;
    const aliased = this.#tsconfigs.candidates(specifier, folder).map((path) => this.#path(path));
    const owners = specifier.startsWith('#') ? [] : (this.#byName.get(name) ?? []);
    const found = [
      ...aliased.filter(({ files }) => files.length > 0).slice(0, 1),
      ...owners.map((owner) => this.#entry(owner, subpath)),
      ...(specifier.startsWith('#') ? [this.#subpathImport(specifier, folder)] : []),
    ];
    if (found.length > 0) return merge(found);
    const isUrl = /^(?!virtual:)[a-z]+:/.test(specifier);
    if (isUrl || external.opaque || TEST_LIBRARIES.test(specifier) || this.#isInstalled(name)) return external;
    return this.#guessAlias(specifier) ?? { ...external, opaque: 'redirected' };
  }

  #entry({ folder, manifest }: LocalPackage, subpath: string): Resolution {
    const targets = manifest.exports
      ? targetsOf(manifest.exports, (conditions) =>
          resolveExports(manifest.exports as PathConditionsMap, subpath, conditions),
        )
      : subpath
        ? [subpath, `src/${subpath}`]
        : [...leaves([manifest.source, manifest.module, manifest.main]), 'index'];
    const found = targets.map((target) => this.#path(joinPath(folder, target)));
    if (found.some(({ files }) => files.length > 0)) return merge(found);
    const source = this.#path(joinPath(folder, `src/${subpath || 'index'}`));
    return { ...source, guessed: true };
  }

  #subpathImport(specifier: string, folder: string): Resolution {
    const owner = selfAndParents(folder)
      .map((each) => this.#byFolder.get(each))
      .find((each) => each?.manifest.imports);
    if (!owner) return UNRESOLVED;
    const imports = table(owner.manifest.imports) as PathConditionsMap;
    const targets = targetsOf(imports, (conditions) => resolveImports(imports, specifier, conditions));
    return merge(
      targets
        .filter((target) => !target.startsWith('#'))
        .map((target) => this.resolve(target, inFolder(owner.folder, 'package.json'))),
    );
  }

  /** An alias that only the runner's config defines, such as `@/a/b`: any file whose path ends that way. */
  #guessAlias(specifier: string): Resolution | undefined {
    const tail = specifier.replace(/^[^/]*\//, '').replace(/\.[cm]?jsx?$/, '');
    if (tail === specifier) return undefined;
    const suffixes = [tail, ...EXTENSIONS.flatMap((extension) => [tail + extension, `${tail}/index${extension}`])];
    const files = suffixes.flatMap((suffix) => this.#files.endingWith(suffix));
    return files.length > 0 ? { ...merge(files.map((file) => this.#path(file))), guessed: true } : undefined;
  }

  /** Without a pragma the runner's config picks the runtime, so any that the repository has may be it. */
  #jsxRuntime(source: string, importer: string): Resolution {
    const names = ['jsx-runtime', 'jsx-dev-runtime'];
    const named = source ? names.flatMap((name) => this.resolve(source + name, importer).files) : [];
    if (named.length > 0) return { files: named };
    const files = names.flatMap((name) => EXTENSIONS.flatMap((extension) => this.#files.named(name + extension)));
    return { files, guessed: true, builtin: files.length === 0 };
  }
}

/** Which conditions hold is the runner's choice, so the targets of each one count. */
function targetsOf(map: unknown, resolve: (conditions: string[]) => string[]): string[] {
  const usual = ['node', 'import', 'require'];
  const choices = unique(conditionsIn(map)).flatMap((each) => [[each], ...usual.map((other) => [each, other])]);
  const targets = [[], ...choices].flatMap((conditions) => {
    try {
      return resolve(conditions);
    } catch {
      return [];
    }
  });
  return unique(targets);
}

function conditionsIn(map: unknown): string[] {
  if (typeof map !== 'object' || map === null) return [];
  return Object.entries(map).flatMap(([key, value]) => [...(/^[.#\d]/.test(key) ? [] : [key]), ...conditionsIn(value)]);
}

function merge(resolutions: readonly Resolution[]): Resolution {
  const found = resolutions.filter(({ files }) => files.length > 0);
  if (found.length === 0) return resolutions[0] ?? UNRESOLVED;
  return {
    files: unique(found.flatMap(({ files }) => files)),
    alsoLoads: found.flatMap(({ alsoLoads }) => alsoLoads ?? []),
    guessed: found.every(({ guessed }) => guessed),
    opaque: found.find(({ opaque }) => opaque)?.opaque,
  };
}
