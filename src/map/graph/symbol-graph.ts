import { closureOf, remember } from '../../core/collections.ts';
import { groupBy } from '../../core/lists.ts';
import { folderOf, nameOf } from '../../core/paths.ts';
import { ANY_NAME, EXPORT_PREFIX, type Unit } from '../../model/facts.ts';
import { importersIn, type Module, type Modules } from './modules.ts';
import { isExported, Names, type SymbolRef, type Trail } from './names.ts';

/** What happens when a file is loaded. */
export const LOAD = '(load)';
/** All that a file holds and offers. */
export const WHOLE = '(whole file)';

/** A dependency that the source does not show: a traced call, a coverage link, a preloaded file. */
export interface Link {
  from: SymbolRef;
  to: SymbolRef;
}

interface Node extends SymbolRef {
  users: Node[];
  /** For each of `users`, the word of its use. */
  words: (string | undefined)[];
}

export interface Use {
  user: SymbolRef;
  /**
   * A word, or a word and its member, that stands in the user's text wherever it makes this use. It is absent when some code of the user's makes the
   * use with no such word, and empty when the use is not in its code at all, as with a link.
   */
  word?: string;
}

/** Who depends on what, symbol by symbol, from the tests down. The modules must already be loaded. */
export class SymbolGraph {
  readonly #modules: Modules;
  readonly #names: Names;
  readonly #tests: ReadonlySet<string>;
  readonly #links: Map<string, Link[]>;
  readonly #importers: Map<string, string[]>;
  readonly #nodes = new Map<string, Map<string, Node>>();
  /** For each statement that sets a property of a known function or class, the imports that lead to that function or class. */
  readonly #placedStores = new Map<Unit, SymbolRef[]>();
  readonly #pending: Node[] = [];
  readonly #relevant: ReadonlySet<string>;

  /** Only files that lead to one of `targets` are looked into, and only those may be asked about. */
  constructor(modules: Modules, tests: ReadonlySet<string>, given: readonly Link[], targets: Iterable<string>) {
    this.#modules = modules;
    this.#names = new Names(modules);
    this.#tests = tests;
    const links = [...given, ...[...modules.all()].flatMap((module) => this.#storesOf(module))];
    this.#links = groupBy(links, ({ from }) => from.file);
    this.#importers = importersIn(modules.all());
    for (const { from, to } of links) remember(this.#importers, to.file, () => []).push(from.file);
    this.#relevant = this.filesLeadingTo(targets);
    for (const test of tests) if (this.#relevant.has(test)) this.#node(test, WHOLE);
    for (let node = this.#pending.pop(); node; node = this.#pending.pop()) this.#expand(node);
  }

  importersOf(file: string): readonly string[] {
    return this.#importers.get(file) ?? [];
  }

  /** These files, and all that load or use one of them, to any depth. */
  filesLeadingTo(files: Iterable<string>): Set<string> {
    return closureOf(files, (file) => this.importersOf(file));
  }

  /** Some test depends on this symbol. */
  isUsed({ file, name }: SymbolRef): boolean {
    return this.#nodes.get(file)?.has(name) ?? false;
  }

  usesOf({ file, name }: SymbolRef): Use[] {
    const node = this.#nodes.get(file)?.get(name);
    return node?.users.map((user, index) => ({ user, word: node.words[index] })) ?? [];
  }

  /** The tests that depend on any of these symbols, each with the number of files that lie between. */
  testsReaching(symbols: Iterable<SymbolRef>): Map<string, number> {
    const depths = new Map<string, number>();
    const seen = new Set<Node>();
    let level = [...symbols].flatMap(({ file, name }) => this.#nodes.get(file)?.get(name) ?? []);
    for (let hops = 0; level.length > 0; hops++) {
      const next: Node[] = [];
      for (const node of level) {
        if (seen.has(node)) continue;
        seen.add(node);
        if (node.name === WHOLE && this.#tests.has(node.file)) depths.set(node.file, Math.max(0, hops - 1));
        for (const user of node.users) if (!seen.has(user)) (user.file === node.file ? level : next).push(user);
      }
      level = next;
    }
    return depths;
  }

  /** Setting a property of an imported function or class concerns those who use it, and not everyone who loads the file. */
  #storesOf(module: Module): Link[] {
    return module.facts.units.flatMap((unit) => {
      if (unit.storesInto === undefined) return [];
      const { holders, bindings } = this.#names.holdersOf(module, unit.storesInto);
      if (holders.length === 0) return [];
      this.#placedStores.set(unit, bindings);
      return holders.map((from) => ({ from, to: { file: module.path, name: unit.name } }));
    });
  }

  #node(file: string, name: string): Node {
    const ofFile = remember(this.#nodes, file, () => new Map());
    return remember(ofFile, name, () => {
      const node = { file, name, users: [], words: [] };
      this.#pending.push(node);
      return node;
    });
  }

  #depend(user: Node, file: string, name: string, word?: string): void {
    if (!this.#relevant.has(file)) return;
    const { users, words } = this.#node(file, name);
    if (users.at(-1) === user && words.at(-1) === word) return;
    users.push(user);
    words.push(word);
  }

  #expand(node: Node): void {
    const module = this.#modules.get(node.file);
    if (!module) return;
    for (const { from, to } of this.#links.get(node.file) ?? []) {
      if (from.name !== node.name) continue;
      this.#depend(node, to.file, to.name, '');
      this.#depend(node, to.file, LOAD, '');
    }
    if (node.name === LOAD) this.#expandLoad(node, module);
    else if (node.name === WHOLE) this.#expandWhole(node, module);
    else for (const unit of module.byName.get(node.name) ?? []) this.#expandUnit(node, module, unit);
  }

  #expandLoad(node: Node, module: Module): void {
    for (const specifier of module.facts.imports) this.#load(node, module, specifier);
    for (const unit of module.facts.units) {
      const needed = this.#placedStores.get(unit) ?? (unit.effect ? [{ file: module.path, name: unit.name }] : []);
      for (const { file, name } of needed) this.#depend(node, file, name);
      if (unit.member === undefined) continue;
      // Importing a name that is not there fails the load, whether or not the name is used.
      const { live, passed } = this.#names.followBinding(module, unit);
      if (!live)
        for (const { file, name } of [...passed, { file: module.path, name: unit.name }])
          this.#depend(node, file, name);
    }
  }

  #load(node: Node, module: Module, specifier: string): void {
    const { files = [], alsoLoads = [] } = module.links.get(specifier) ?? {};
    const word = longestWordOf(specifier);
    for (const file of files) this.#depend(node, file, LOAD, word);
    for (const file of alsoLoads) this.#depend(node, file, WHOLE, word);
  }

  #expandWhole(node: Node, module: Module): void {
    const { path, source } = module;
    this.#depend(node, path, LOAD);
    for (const name of module.byName.keys()) this.#depend(node, path, name);
    for (const name of module.removed?.exports ?? []) this.#depend(node, path, EXPORT_PREFIX + name);
    for (const star of module.stars) {
      this.#depend(node, path, star.name);
      for (const file of module.filesOf(star.from ?? '')) this.#depend(node, file, WHOLE);
    }
    for (const unit of module.facts.units) {
      if (!isExported(unit) || (unit.kind !== 'import' && unit.kind !== 'export')) continue;
      const trail = this.#names.followBinding(module, unit);
      // Even where every import is also an export, nobody reaches one module through another's import of it.
      this.#follow(node, source?.modules.exportImports ? { ...trail, namespaces: [] } : trail);
    }
    if (nameOf(path) !== source?.modules.folderModule) return;
    for (const file of this.#modules.files.filesBelow(folderOf(path))) {
      if (!this.#tests.has(file) && this.#modules.get(file)) this.#depend(node, file, WHOLE);
    }
  }

  #expandUnit(node: Node, module: Module, unit: Unit): void {
    // Where a folder compiles as one, the imports already cover every name.
    for (const ref of module.source?.modules.loadByFolder ? [] : (unit.refs ?? [])) {
      if (ref === ANY_NAME) this.#expandAnyName(node, module);
      else this.#follow(node, this.#names.follow(module, ref), ref.split('.', 2).join('.'));
    }
    for (const specifier of unit.lazyImports ?? []) this.#load(node, module, specifier);
    for (const specifier of unit.uses ?? [])
      for (const file of module.loadedBy(specifier)) this.#depend(node, file, WHOLE, longestWordOf(specifier));
    for (const file of module.named.get(unit) ?? []) this.#depend(node, file, WHOLE, '');
  }

  #expandAnyName(node: Node, module: Module): void {
    this.#depend(node, module.path, WHOLE);
    for (const unit of module.facts.units) {
      if (unit.kind === 'import') this.#follow(node, this.#names.followBinding(module, unit));
    }
  }

  #follow(node: Node, { passed, namespaces, searched }: Trail, word?: string): void {
    for (const { file, name } of passed) this.#depend(node, file, name, word);
    for (const { path } of [...namespaces, ...searched]) this.#depend(node, path, WHOLE, word);
  }
}

function longestWordOf(specifier: string): string | undefined {
  return specifier
    .match(/[\p{ID_Continue}$]+/gu)
    ?.reduce((longest, word) => (word.length > longest.length ? word : longest));
}
