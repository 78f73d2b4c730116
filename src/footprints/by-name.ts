import { remember } from '../core/collections.ts';
import type { Tree } from '../git/tree.ts';
import type { SymbolRef } from '../map/graph/names.ts';
import { LOAD, type Use, WHOLE } from '../map/graph/symbol-graph.ts';
import type { ChangeInGraph } from '../map/selection/observed.ts';
import type { Unit } from '../model/facts.ts';
import { type Mark, ran, touched } from './footprints.ts';
import { functionsIn, type SourceFunctions } from './functions.ts';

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
  readonly #probed = new Map<string, boolean>();
  readonly #functions = new Map<string, Promise<SourceFunctions | undefined>>();

  constructor(head: Tree, testsWith: (marks: Mark[]) => string[]) {
    this.#head = head;
    this.#testsWith = testsWith;
  }

  async testsMeeting(change: ChangeInGraph): Promise<Set<string>> {
    const { path, changed, blind } = change;
    const named = await this.#follow(change, changed, []);
    const exposed = await this.#follow(
      change,
      [],
      blind.map((user) => ({ user })),
    );
    // Code that the map cannot name must still load the file to be affected by it.
    const loaders = this.#isProbed(path) ? new Set(this.#testsWith(loadingOf(path))) : undefined;
    return new Set([...named, ...exposed.filter((test) => loaders?.has(test) ?? true)]);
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

  /** The functions whose bodies hold every use that the units make of `word`. Undefined if one may lie elsewhere. */
  async #bodiesHolding(file: string, units: readonly Unit[], word: string | undefined): Promise<string[] | undefined> {
    if (units.length === 0 || !this.#isProbed(file)) return undefined;
    const functions = await remember(this.#functions, file, () => functionsIn(this.#head, file));
    if (!functions || ODD_LINE_END.test(functions.source.text)) return undefined;
    const { text } = functions.source;
    const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    const bodies = [...functions.byName].flatMap(([name, spans]) => spans.map((span) => ({ ...span, name })));
    const holders: string[] = [];
    for (const { kind, effect, line, end } of units) {
      const [from = 0, to = text.length] = [lineStarts[line - 1], lineStarts[end]];
      const own = bodies.filter(({ start }) => from <= start && start < to);
      if (word === undefined) {
        // The use has no known place. Where defining a function or a class does nothing, it can only be in a body.
        if (effect || own.length === 0 || (kind !== 'function' && kind !== 'class')) return undefined;
        holders.push(...own.map(({ name }) => name));
        continue;
      }
      const [root, member] = word.split('.');
      for (const { 1: found, 2: next, index } of text.slice(from, to).matchAll(WORD_AND_MEMBER)) {
        if (found !== root || (member && next && next !== member)) continue;
        const holder = own.find(({ start, end: stop }) => start <= from + index && from + index < stop);
        if (!holder) return undefined;
        holders.push(holder.name);
      }
    }
    return holders.length > 0 ? holders : undefined;
  }

  #isProbed(file: string): boolean {
    return remember(this.#probed, file, () => this.#testsWith([touched('loaded', file)]).length > 0);
  }
}

/** A source that is loaded without its probes counts as read. */
function loadingOf(file: string): Mark[] {
  return [touched('loaded', file), touched('read', file)];
}
