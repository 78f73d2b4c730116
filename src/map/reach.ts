import { isInside } from '../core/paths.ts';
import { remember } from './collections.ts';
import type { Component, Components } from './components.ts';
import { type BlindSpot, blindSpotsOf } from './hidden-reach.ts';
import type { Modules } from './modules.ts';
import type { SymbolRef } from './names.ts';
import type { Placement, Subject } from './placement.ts';
import { Readers } from './readers.ts';
import { type Link, SymbolGraph } from './symbol-graph.ts';
import type { ComponentCall } from './traces.ts';

export interface ReachInput {
  modules: Modules;
  components: Components;
  tests: ReadonlySet<string>;
  /** The tests that widening may select. */
  runnable: ReadonlySet<string>;
  /** The files that the tests load. */
  imported: ReadonlySet<string>;
  /** For each changed file, the tests that its types reach, with their depth. */
  throughTypes: ReadonlyMap<string, ReadonlyMap<string, number>>;
  links: readonly Link[];
  componentCalls: readonly ComponentCall[];
  placed: readonly [Subject, Placement][];
}

export interface Reached {
  /** Tests that the map leads to, with their depth. */
  traced: Map<string, number>;
  /** Tests that it cannot rule out, each with the file that is the cause. */
  widened: Map<string, string>;
}

/** Answers, for each changed file, which tests it can reach. */
export class Reach {
  /** The blind spots that selected a test which nothing else had. */
  readonly blindSpotsUsed = new Set<BlindSpot>();
  readonly #input: ReachInput;
  readonly #graph: SymbolGraph;
  readonly #readers = new Map<string, SymbolRef[]>();
  readonly #blindSpots: { spot: BlindSpot; tests: string[] }[];
  readonly #scopes = new Map<Component, Set<string>>();

  constructor(input: ReachInput) {
    const { modules, tests, placed, links, componentCalls } = input;
    this.#input = input;
    const readers = new Readers(modules.all(), modules.packages, input.imported);
    for (const [{ path }] of placed) this.#readers.set(path, readers.of(path));
    const acts = placed.some(([, placement]) => placement.acts);
    const spots = acts ? [...modules.all()].flatMap((module) => blindSpotsOf(module, tests.has(module.path))) : [];
    const targets = [...spots, ...[...this.#readers.values()].flat(), ...componentCalls.map(({ from }) => from)];
    this.#graph = new SymbolGraph(modules, tests, links, [...this.#readers.keys(), ...targets.map(({ file }) => file)]);
    this.#blindSpots = spots
      .map((spot) => ({
        spot,
        tests: [...this.#graph.testsReaching(spot.symbols).keys()].filter((test) => input.runnable.has(test)),
      }))
      .filter((each) => each.tests.length > 0);
  }

  of({ path, isTest }: Subject, { names, owners = [], widening, acts }: Placement): Reached {
    const { components, runnable, throughTypes } = this.#input;
    const component = components.of(path);
    const callers = acts ? this.#callersOf(component) : [];
    const traced = this.#graph.testsReaching([
      ...names.map((name) => ({ file: path, name })),
      ...(this.#readers.get(path) ?? []),
      ...callers,
    ]);
    for (const owner of isTest ? [path, ...owners] : owners) traced.set(owner, 0);
    for (const [test, depth] of throughTypes.get(path) ?? []) traced.set(test, traced.get(test) ?? depth);
    const folders = widening?.folders;
    const scope = folders
      ? [...runnable].filter((test) => folders.some((folder) => isInside(test, folder)))
      : widening && this.#scopeOf(component);
    const widened = new Map([...(scope ?? [])].map((test) => [test, path]));
    for (const { spot, tests: exposed } of acts ? this.#blindSpots : []) {
      for (const test of exposed) {
        if (traced.has(test) || widened.has(test)) continue;
        // A process can run anything; an import stays among the packages that the test's own can see.
        if (spot.kind !== 'process' && components.of(test).path !== '' && !this.#scopeOf(component).has(test)) continue;
        widened.set(test, spot.file);
        this.blindSpotsUsed.add(spot);
      }
    }
    return { traced, widened };
  }

  /** The symbols that traces saw calling into a component or one that depends on it. */
  #callersOf(component: Component): SymbolRef[] {
    const { components, componentCalls } = this.#input;
    const affected = new Set([...components.withDependants(component)].map(({ name }) => name));
    return componentCalls.filter(({ to }) => affected.has(to)).map(({ from }) => from);
  }

  /** The tests in a component or its dependants, and those that import any of its files. At the root, all. */
  #scopeOf(component: Component): Set<string> {
    const { components, modules, runnable } = this.#input;
    return remember(this.#scopes, component, () => {
      const affected = [...components.withDependants(component)];
      const isAffected = (path: string): boolean =>
        affected.some(
          (each) =>
            isInside(path, each.path) && (each.path !== '' || each === component || components.of(path) === each),
        );
      const callers = this.#callersOf(component).map(({ file }) => file);
      const users = this.#graph.filesLeadingTo(
        [...modules.all()]
          .map(({ path }) => path)
          .filter(isAffected)
          .concat(callers),
      );
      return new Set([...runnable].filter((test) => users.has(test)));
    });
  }
}
