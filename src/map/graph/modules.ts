import { remember } from '../../core/collections.ts';
import { groupBy } from '../../core/lists.ts';
import { joinPath, startsOf } from '../../core/paths.ts';
import type { FileIndex } from '../../git/file-index.ts';
import { SOURCES, sourceOf } from '../../languages/sources.ts';
import { type Facts, type Resolution, type Resolver, type Unit, unparsed } from '../../model/facts.ts';
import type { SourceSupport } from '../../model/source.ts';
import type { FactsSource } from './facts-cache.ts';
import { isRunnerConfig } from './file-kinds.ts';
import type { MappedPackage } from './packages.ts';

/** What a file offered at the base and offers no more. The code that still uses these must be found. */
export interface Removals {
  exports: ReadonlySet<string>;
  stars: readonly Unit[];
}

/** One file's facts in its place in a tree. A file in no mapped language is a module without units. */
export class Module {
  readonly path: string;
  readonly source: SourceSupport | undefined;
  readonly facts: Facts;
  readonly removed: Removals | undefined;
  readonly links = new Map<string, Resolution>();
  /** Source files that a unit names by path, as when it starts a worker. */
  readonly named = new Map<Unit, string[]>();
  /** Every file that the module may load or use when it runs. */
  dependencies: string[] = [];
  #byName: Map<string, Unit[]> | undefined;

  constructor(path: string, facts: Facts, removed: Removals | undefined) {
    this.path = path;
    this.source = sourceOf(path);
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

export const NO_FACTS: Facts = { units: [], imports: [] };
/** Bounds the blobs held in memory while they wait for the parser. */
const FILES_AT_ONCE = 256;

/** The modules of one tree, read and resolved only as far as they are asked for. */
export class Modules {
  readonly files: FileIndex;
  readonly packages: readonly MappedPackage[];
  readonly #cache: FactsSource;
  readonly #removals: ReadonlyMap<string, Removals>;
  readonly #resolvers = new Map<SourceSupport, Promise<Resolver>>();
  readonly #loaded = new Map<string, Module>();

  constructor(
    files: FileIndex,
    packages: readonly MappedPackage[],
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

  packagesOf(source: SourceSupport): MappedPackage[] {
    return this.packages.filter(({ language }) => language.source === source);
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
    const source = sourceOf(path);
    const entry = this.files.tree.entries.get(path);
    let facts = NO_FACTS;
    if (entry?.mode === 'symlink') facts = unparsed('it is a symbolic link');
    else if (entry && source) facts = await this.#cache.facts(path, entry, source);
    const module = new Module(path, facts, this.#removals.get(path));
    if (source) {
      const resolver = remember(this.#resolvers, source, () => source.resolver(this.files, this.packagesOf(source)));
      this.#link(module, await resolver);
    }
    this.#loaded.set(path, module);
    return module;
  }

  #link(module: Module, resolve: Resolver): void {
    const { facts, links, path } = module;
    const isInRunnerConfig = isRunnerConfig(path);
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
      const named = unit.paths?.flatMap((literal) => this.#sourceNamed(literal, path, isInRunnerConfig));
      if (named?.length) module.named.set(unit, named);
      for (const file of named ?? []) dependencies.add(file);
    }
    module.dependencies = [...dependencies];
    for (const specifier of facts.typeImports ?? []) remember(links, specifier, () => resolve(specifier, path));
  }

  /** A path in a string may start at the file's own folder, or at any folder above it that a command runs in. */
  #sourceNamed(literal: string, from: string, isInRunnerConfig: boolean): string[] {
    const source = sourceOf(literal);
    const namesIn = (each: SourceSupport): string[] | undefined => each.sourcesNamedBy?.(literal, isInRunnerConfig);
    const names = source ? (namesIn(source) ?? [literal]) : SOURCES.flatMap((each) => namesIn(each) ?? []);
    if (names.length === 0) return [];
    const candidates = startsOf(literal, from).flatMap((folder) => names.map((name) => joinPath(folder, name)));
    return this.files.firstOf(candidates).filter((path) => path !== from);
  }
}

/** For each file, the modules that depend on it. */
export function importersIn(
  modules: Iterable<Module>,
  dependenciesOf = (module: Module): string[] => module.dependencies,
): Map<string, string[]> {
  const importers = new Map<string, string[]>();
  for (const module of modules) {
    for (const file of dependenciesOf(module)) remember(importers, file, () => []).push(module.path);
  }
  return importers;
}
