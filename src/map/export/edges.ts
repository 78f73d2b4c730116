import { remember } from '../../core/collections.ts';
import { groupBy, unique, uniqueBy } from '../../core/lists.ts';
import { folderOf } from '../../core/paths.ts';
import { languageOf } from '../../languages/sources.ts';
import { displayName, isDeclaration, listOf, OWN_PACKAGE, TOP_LEVEL, type Unit } from '../../model/facts.ts';
import type { Module, Modules } from '../graph/modules.ts';
import { Names, type SymbolRef } from '../graph/names.ts';
import type { CodeMap, Confidence, Edge, MapSymbol } from './code-map.ts';

/** When more classes than this have a method of one name, a call of that name gives no edge. */
const MAX_METHOD_OWNERS = 3;

export function symbolsOf({ path: file, facts }: Module): MapSymbol[] {
  const symbols = facts.units.flatMap((unit): MapSymbol[] => {
    const name = displayName(unit.name);
    const methods = (unit.members ?? []).map((member) => ({
      ...member,
      name: `${name}.${member.name}`,
      kind: 'method' as const,
    }));
    const own =
      isDeclaration(unit) && name !== TOP_LEVEL
        ? [{ name, kind: unit.kind as MapSymbol['kind'], line: unit.line, end: unit.end }]
        : [];
    return [...own, ...methods].map((symbol) => ({ id: `${file}#${symbol.name}`, file, ...symbol }));
  });
  // Overloads come first, and the implementation last.
  return uniqueBy(symbols.reverse(), ({ id }) => id).reverse();
}

/** The map's edges, one for each pair of ends and kind. */
export class Edges {
  readonly #modules: Modules;
  readonly #edges = new Map<string, Edge>();
  /** Each end's id is kept once and numbered, because a copy in every edge and key would be most of the map's size. */
  readonly #ends = new Map<string, { id: string; number: number }>();

  constructor(modules: Modules) {
    this.#modules = modules;
    const names = new Names(modules);
    const methods = [...modules.all()].flatMap((module) =>
      module.facts.units.flatMap((unit) => methodNames(unit).map((method) => ({ method, module, name: unit.name }))),
    );
    const owners = groupBy(methods, ({ module, method }) => `${languageOf(module.path)?.name} ${method}`);
    for (const module of modules.all()) {
      this.#addImports(module);
      for (const unit of module.facts.units) {
        const from = this.idOf({ file: module.path, name: unit.name });
        for (const ref of unit.refs ?? []) {
          const kind = unit.calls?.includes(ref) ? 'calls' : 'references';
          for (const symbol of names.follow(module, ref).passed) {
            const to = this.idOf(symbol);
            if (to !== symbol.file) this.add({ from, to, kind, confidence: 'static' });
          }
        }
        for (const method of unit.methodCalls ?? []) {
          const candidates = owners.get(`${languageOf(module.path)?.name} ${method}`) ?? [];
          for (const { module: owner, name } of candidates.length <= MAX_METHOD_OWNERS ? candidates : []) {
            const near = folderOf(owner.path) === folderOf(module.path) || module.dependencies.includes(owner.path);
            const confidence = near && candidates.length === 1 ? 'inferred' : 'low';
            this.add({ from, to: this.idOf({ file: owner.path, name }), kind: 'calls', confidence });
          }
        }
      }
    }
  }

  all(): Edge[] {
    return [...this.#edges.values()];
  }

  /** A declaration's id. Anything else in a file is known by the file. */
  idOf({ file, name }: SymbolRef): string {
    const declared = name !== TOP_LEVEL && this.#modules.get(file)?.byName.get(name)?.some(isDeclaration);
    return this.#end(declared ? `${file}#${displayName(name)}` : file).id;
  }

  add(edge: Edge): void {
    const key = this.#keyOf(edge);
    const known = this.#edges.get(key);
    if (edge.from !== edge.to && (!known || (isGuess(known.confidence) && !isGuess(edge.confidence))))
      this.#edges.set(key, edge);
  }

  /** Traces only add: a call that the map had guessed is upgraded, and one that it knew stays as it is. */
  addTraced(calls: readonly { from: string; to: string }[]): Omit<NonNullable<CodeMap['traces']>, 'recorded'> {
    const counts = { added: 0, confirmed: 0, upgraded: 0 };
    const traced = calls.map((call): Edge => ({ ...call, kind: 'calls', confidence: 'traced' }));
    for (const edge of uniqueBy(traced, (each) => this.#keyOf(each))) {
      if (edge.from === edge.to) continue;
      const known = this.#edges.get(this.#keyOf(edge));
      counts[known ? 'confirmed' : 'added']++;
      if (known && isGuess(known.confidence)) counts.upgraded++;
      this.add(edge);
    }
    return counts;
  }

  #end(id: string): { id: string; number: number } {
    return remember(this.#ends, id, () => ({ id, number: this.#ends.size }));
  }

  #keyOf({ from, to, kind }: Edge): string {
    return [this.#end(from).number, this.#end(to).number, kind].join();
  }

  #addImports(module: Module): void {
    const bindings = groupBy(module.facts.units, ({ from }) => from);
    for (const [specifier, { files, guessed }] of module.links) {
      if (specifier === OWN_PACKAGE) continue;
      const units = bindings.get(specifier) ?? [];
      const kind = units.length > 0 && units.every((unit) => unit.kind !== 'import') ? 'reexports' : 'imports';
      const names = listOf(unique(units.map(({ member }) => member ?? '*')));
      for (const to of files) {
        if (this.#modules.files.tree.has(to))
          this.add({ from: module.path, to, kind, confidence: guessed ? 'inferred' : 'static', names });
      }
    }
  }
}

function methodNames({ name, kind, members }: Unit): string[] {
  if (members) return unique(members.map((member) => member.name));
  return kind === 'function' && name.includes('.') ? [name.slice(name.lastIndexOf('.') + 1)] : [];
}

function isGuess(confidence: Confidence): boolean {
  return confidence === 'inferred' || confidence === 'low';
}
