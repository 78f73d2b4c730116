import { groupBy } from '../../core/lists.ts';
import { folderOf, selfAndParents } from '../../core/paths.ts';
import { remember } from '../../languages/shared/source/collections.ts';
import type { FileIndex } from '../../languages/shared/source/file-index.ts';
import { isRunnerConfig } from '../../languages/shared/source/file-kinds.ts';
import type { Package } from '../../languages/shared/source/packages.ts';
import { joinPath } from '../../languages/shared/source/repo-path.ts';
import {
  type Facts,
  type Language,
  languageOf,
  type Resolution,
  type Resolver,
  type Unit,
  unparsed,
} from '../../model/facts.ts';
import type { FactsSource } from './facts-cache.ts';

/** What a file offered at the base and offers no more. Users of these must still be found. */
export interface Removals {
  exports: ReadonlySet<string>;
  stars: readonly Unit[];
}

/** One file's facts in its place in a tree. A file in no mapped language is a module without units. */
export class Module {
  readonly path: string;
  readonly language: Language | undefined;
  readonly facts: Facts;
  readonly removed: Removals | undefined;
  readonly links = new Map<string, Resolution>();
  /** Source files that a unit names by path, as when it starts a worker. */
  readonly named = new Map<Unit, string[]>();
  /** Every file that it may load or use when it runs. */
  dependencies: string[] = [];
  #byName: Map<string, Unit[]> | undefined;

  constructor(path: string, facts: Facts, removed: Removals | undefined) {
    this.path = path;
    this.language = languageOf(path);
    this.facts = facts;
    this.removed = removed;
  }

  get byName(): ReadonlyMap<string, Unit[]> {
    this.#byName ??= groupBy(this.facts.units, ({ name }) => name);
    return this.#byName;
  }

  get stars(): Unit[] {
    return this.facts.units.filter(({ kind }) => kind === 'star').concat(this.removed?.stars ?? []);
  }

  filesOf(specifier: string): string[] {
    return this.links.get(specifier)?.files ?? [];
  }

  /** The files that run when this specifier is imported. */
  loadedBy(specifier: string): string[] {
    const { files = [], alsoLoads } = this.links.get(specifier) ?? {};
    return alsoLoads?.length ? [...files, ...alsoLoads] : files;
  }
}

type ResolverFactory = (files: FileIndex, packages: readonly Package[]) => Promise<Resolver>;

const RESOLVERS: Record<Language, ResolverFactory> = {
  javascript: async (files, packages) =>
    (await (await import('../../languages/javascript/source/resolve.ts')).JavaScriptResolver.open(files, packages))
      .resolve,
  python: async (files, packages) =>
    (await import('../../languages/python/source/resolve.ts')).pythonResolver(files, packages),
  go: async (files, packages) => (await import('../../languages/go/source/resolve.ts')).goResolver(files, packages),
};
const NO_FACTS: Facts = { units: [], imports: [] };
/** Bounds the blobs held in memory while they wait for the parser. */
const FILES_AT_ONCE = 256;

/** The modules of one tree, read and resolved only as far as they are asked for. */
export class Modules {
  readonly files: FileIndex;
  readonly packages: readonly Package[];
  readonly #cache: FactsSource;
  readonly #removals: ReadonlyMap<string, Removals>;
  readonly #resolvers = new Map<Language, Promise<Resolver>>();
  readonly #loaded = new Map<string, Module>();

  constructor(
    files: FileIndex,
    packages: readonly Package[],
    cache: FactsSource,
    removals: ReadonlyMap<string, Removals> = new Map(),
  ) {
    this.files = files;
    this.packages = packages;
    this.#cache = cache;
    this.#removals = removals;
  }

  get(path: string): Module | undefined {
    return this.#loaded.get(path);
  }

  all(): IterableIterator<Module> {
    return this.#loaded.values();
  }

  /** Loads these files and all that they depend on, and returns the paths of both. */
  async load(roots: Iterable<string>, { withTypes = false } = {}): Promise<Set<string>> {
    const reached = new Set(roots);
    const queue = [...reached];
    for (let done = 0; done < queue.length; ) {
      const batch = queue.slice(done, done + FILES_AT_ONCE);
      done += batch.length;
      for (const module of await Promise.all(batch.map((path) => this.open(path)))) {
        for (const path of withTypes ? this.withTypes(module) : module.dependencies) {
          if (!reached.has(path)) queue.push(path);
          reached.add(path);
        }
      }
    }
    return reached;
  }

  withTypes(module: Module): string[] {
    return module.dependencies.concat(
      (module.facts.typeImports ?? []).flatMap((specifier) => module.filesOf(specifier)),
    );
  }

  /** One module, without what it depends on. */
  async open(path: string): Promise<Module> {
    const known = this.#loaded.get(path);
    if (known) return known;
    const language = languageOf(path);
    const entry = this.files.tree.entries.get(path);
    let facts = NO_FACTS;
    if (entry?.mode === 'symlink') facts = unparsed('it is a symbolic link');
    else if (entry && language) facts = await this.#cache.facts(path, entry, language);
    const module = new Module(path, facts, this.#removals.get(path));
    if (language) {
      this.#link(
        module,
        await remember(this.#resolvers, language, () => RESOLVERS[language](this.files, this.packages)),
      );
    }
    this.#loaded.set(path, module);
    return module;
  }

  #link(module: Module, resolve: Resolver): void {
    const { facts, links, path } = module;
    const dependencies = new Set<string>();
    const link = (specifier: string): void => {
      if (links.has(specifier)) return;
      links.set(specifier, resolve(specifier, path));
      for (const file of module.loadedBy(specifier)) dependencies.add(file);
    };
    facts.imports.forEach(link);
    for (const unit of module.removed ? [...facts.units, ...module.removed.stars] : facts.units) {
      if (unit.from !== undefined) link(unit.from);
      unit.uses?.forEach(link);
      unit.lazyImports?.forEach(link);
      const named = unit.paths?.flatMap((literal) => this.#sourceNamed(literal, path));
      if (named?.length) module.named.set(unit, named);
      for (const file of named ?? []) dependencies.add(file);
    }
    module.dependencies = [...dependencies];
    for (const specifier of facts.typeImports ?? []) remember(links, specifier, () => resolve(specifier, path));
  }

  /** A path in a string may start at the file's own folder, or at any folder above it that a command runs in. */
  #sourceNamed(literal: string, from: string): string[] {
    let names: string[] = [];
    if (languageOf(literal)) names = [literal, literal.replace(/js$/, 'ts')];
    else if (/^\.\.?\/./.test(literal) || (literal.includes('/') && isRunnerConfig(from)))
      names = [`${literal}.ts`, `${literal}.js`];
    if (names.length === 0) return [];
    const candidates = selfAndParents(folderOf(from)).flatMap((folder) => names.map((name) => joinPath(folder, name)));
    return this.files.firstOf(candidates).filter((path) => path !== from);
  }
}
