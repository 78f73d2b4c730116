import { remember } from '../core/collections.ts';
import type { Tree } from '../git/tree.ts';
import { sourceOf } from '../languages/sources.ts';
import type { SymbolRef } from '../map/graph/names.ts';
import { LOAD, type Use, WHOLE } from '../map/graph/symbol-graph.ts';
import type { ChangeInGraph } from '../map/selection/observed.ts';
import type { Unit } from '../model/facts.ts';
import type { TextSpan } from '../model/strength.ts';
import { type Mark, ran, touched } from './footprints.ts';
import { allFunctions, functionsIn, type SourceFunctions } from './functions.ts';

/** Parsers disagree on whether these end a line. */
const ODD_LINE_END = /\r(?!\n)|[\u2028\u2029]/;
const WORD_AND_MEMBER = /([\p{ID_Continue}$]+)(?=\.([\p{ID_Continue}$]+)|)/gu;

/**
 * Places edits outside bodies by name. A test can tell that a name has changed only by running code that uses it. So the
 * map's graph is followed from the name to its users, and stops at each use inside a body: footprints show who ran that.
 */
export class NamePlacer {
  readonly #head: Tree;
  readonly #testsWith: (marks: Mark[]) => string[];
  readonly #calledAlike: ReadonlyMap<string, readonly string[]>;
  readonly #probed = new Map<string, boolean>();
  readonly #functions = new Map<string, Promise<SourceFunctions | undefined>>();

  /** `calledAlike` has, for each edited file, the functions whose edits outside their bodies no call can see. */
  constructor(head: Tree, testsWith: (marks: Mark[]) => string[], calledAlike: ReadonlyMap<string, readonly string[]>) {
    this.#calledAlike = calledAlike;
    this.#head = head;
    this.#testsWith = testsWith;
  }

  async testsMeeting(change: ChangeInGraph): Promise<Set<string>> {
    const { path, changed, blind } = change;
    // A function also counts as changed when a name that it uses is gone, and a call can see that.
    const removes = changed.some((symbol) => symbol.name !== LOAD && change.unitsOf(symbol).length === 0);
    const described = changed.filter((symbol) => {
      const isAlike = symbol.file === path && this.#calledAlike.get(path)?.includes(symbol.name);
      return !removes && isAlike && change.unitsOf(symbol).every(({ kind }) => kind === 'function');
    });
    const inspecting: Use[] = [];
    for (const symbol of described)
      for (const use of change.usesOf(symbol))
        if (!(await this.#onlyCalls(change, use, symbol.name))) inspecting.push(use);
    const others = changed.filter((symbol) => !described.includes(symbol));
    const named = await this.#follow(change, others, inspecting);
    const exposed = await this.#follow(
      change,
      [],
      blind.map((user) => ({ user })),
    );
    // A test must load the file to be affected by it, unless a compiler copies its constants into the code that names them.
    const loaders = this.#isProbed(path) ? new Set(this.#testsWith(loadingOf(path))) : undefined;
    const loads = (test: string): boolean => loaders?.has(test) ?? true;
    const mayBeCopied = sourceOf(path)?.types?.files.test(path);
    return new Set([...(mayBeCopied ? named : named.filter(loads)), ...exposed.filter(loads)]);
  }

  async #follow(graph: ChangeInGraph, changed: readonly SymbolRef[], uses: Use[]): Promise<string[]> {
    const marks = new Set<Mark>();
    const tests: string[] = [];
    const seen = new Set<string>();
    const enter = (symbol: SymbolRef): void => {
      const { file, name } = symbol;
      if (seen.has(`${file}\0${name}`)) return;
      seen.add(`${file}\0${name}`);
      if (name === WHOLE && graph.isTest(file)) tests.push(file);
      if (name === LOAD && this.#isProbed(file)) for (const mark of loadingOf(file)) marks.add(mark);
      else for (const use of graph.usesOf(symbol)) uses.push(use);
    };
    changed.forEach(enter);
    for (let use = uses.pop(); use; use = uses.pop()) {
      const { user, word } = use;
      if (seen.has(`${user.file}\0${user.name}`)) continue;
      const holders = await this.#bodiesHolding(user.file, graph.unitsOf(user), word);
      if (!holders) enter(user);
      else
        for (const mark of [touched('read', user.file), ...holders.map((name) => ran(user.file, name))])
          marks.add(mark);
    }
    return [...tests, ...this.#testsWith([...marks])];
  }

  async #onlyCalls(graph: ChangeInGraph, { user, word }: Use, name: string): Promise<boolean> {
    // A test file depends on all that it imports. What its code does with the import is a use of its own.
    if (user.name === WHOLE && graph.isTest(user.file)) return true;
    const text = word?.split('.').at(-1) === name ? (await this.#functionsOf(user.file))?.source.text : undefined;
    if (!word || text === undefined) return false;
    const places = graph.unitsOf(user).flatMap((unit) => placesOfWord(text, unit, word));
    return places.length > 0 && places.every((place) => text.startsWith(`${word}(`, place));
  }

  /** The functions whose bodies hold every use that the units make of `word`. Undefined if one may lie elsewhere. */
  async #bodiesHolding(file: string, units: readonly Unit[], word: string | undefined): Promise<string[] | undefined> {
    const functions = units.length > 0 && this.#isProbed(file) ? await this.#functionsOf(file) : undefined;
    if (!functions) return undefined;
    const { text } = functions.source;
    const bodies = allFunctions(functions);
    const holders: string[] = [];
    for (const unit of units) {
      if (word === undefined) {
        // The use has no known place. Where defining a function or a class does nothing, it can only be in a body.
        const span = spanOfLines(text, unit);
        const own = bodies.filter(({ start }) => span.start <= start && start < span.end);
        if (unit.effect || own.length === 0 || (unit.kind !== 'function' && unit.kind !== 'class')) return undefined;
        holders.push(...own.map(({ name }) => name));
        continue;
      }
      for (const place of placesOfWord(text, unit, word)) {
        const holder = bodies.findLast(({ start, end }) => start <= place && place < end);
        if (!holder) return undefined;
        holders.push(holder.name);
      }
    }
    return holders.length > 0 ? holders : undefined;
  }

  #functionsOf(file: string): Promise<SourceFunctions | undefined> {
    return remember(this.#functions, file, async () => {
      const functions = await functionsIn(this.#head, file);
      return functions && !ODD_LINE_END.test(functions.source.text) ? functions : undefined;
    });
  }

  #isProbed(file: string): boolean {
    return remember(this.#probed, file, () => this.#testsWith([touched('loaded', file)]).length > 0);
  }
}

/** A source that is loaded without its probes counts as read. */
function loadingOf(file: string): Mark[] {
  return [touched('loaded', file), touched('read', file)];
}

function spanOfLines(text: string, { line, end }: Unit): TextSpan {
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return { start: lineStarts[line - 1] ?? 0, end: lineStarts[end] ?? text.length };
}

/** Where a unit's text may hold the word, or the word and its member. Comments and strings count too. */
function placesOfWord(text: string, unit: Unit, word: string): number[] {
  const { start, end } = spanOfLines(text, unit);
  const [root, member] = word.split('.');
  return [...text.slice(start, end).matchAll(WORD_AND_MEMBER)]
    .filter(([, found, next]) => found === root && !(member && next && next !== member))
    .map(({ index }) => start + index);
}
