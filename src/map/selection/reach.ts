import { remember } from '../../core/collections.ts';
import { sha256 } from '../../core/hash.ts';
import { unique } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import { languageOf } from '../../languages/sources.ts';
import type { SourceSupport } from '../../model/source.ts';
import type { Component, Components } from '../graph/components.ts';
import { isLockfile, isProse } from '../graph/file-kinds.ts';
import type { Modules } from '../graph/modules.ts';
import type { SymbolRef } from '../graph/names.ts';
import { isManifest } from '../graph/packages.ts';
import { type Link, LOAD, SymbolGraph, WHOLE } from '../graph/symbol-graph.ts';
import type { ComponentCall } from '../links/traces.ts';
import { type BlindSpot, blindSpotsOf } from './hidden-reach.ts';
import { type ChangeInGraph, isFollowedByName, type Observed } from './observed.ts';
import type { MapEntry, SurveyedChange } from './placement.ts';
import { Readers } from './readers.ts';

export interface ReachInput {
  modules: Modules;
  head: Tree;
  /** The folders of the suites that are built before their tests run. */
  built: readonly string[];
  /** The languages whose runner collects the examples in comments. */
  doctests: readonly SourceSupport[];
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
  placed: readonly [SurveyedChange, MapEntry][];
}

/** Tests, each with the number of files between it and a change. */
export type Depths = ReadonlyMap<string, number>;

/** Changes that reach the same tests share these maps and this array. */
export interface Reached {
  /** Tests that the map leads to. */
  traced: Depths;
  /** Tests that run only so that the real toolchain loads or builds the file. They do not vouch for its code. */
  loading: Depths;
  /** Tests that the map cannot rule out, each with the blind spot that selects it. Undefined where the change itself does. */
  widened: ReadonlyMap<string, string | undefined>;
  /** Those of `traced` and `widened`, sorted. */
  tests: string[];
}

type Widened = Pick<Reached, 'widened' | 'tests'>;

const NONE: Depths = new Map();

/** Answers, for each changed file, which tests it can reach. */
export class Reach {
  /** The blind spots that selected a test which nothing else selected. */
  readonly blindSpotsUsed = new Set<BlindSpot>();
  readonly #input: ReachInput;
  readonly #graph: SymbolGraph;
  readonly #readers: Readers;
  /** All code that opens files. Filled only when a changed file may be opened by a name that no source spells. */
  readonly #openers: SymbolRef[];
  readonly #blindSpots: { spot: BlindSpot; tests: string[] }[];
  readonly #scopes = new Map<Component, Set<string>>();
  readonly #depthsByEntries = new Map<string, Depths>();
  readonly #depthsByContent = new Map<string, Depths>();
  readonly #widenings = new Map<Depths, Map<string, Widened>>();
  readonly #lists = new Map<string, string[]>();

  constructor(input: ReachInput) {
    const { modules, tests, placed, links, componentCalls } = input;
    this.#input = input;
    this.#readers = new Readers(modules.all(), modules.packages, input.imported);
    const all = [...modules.all()];
    const acts = placed.some(([, placement]) => placement.acts);
    const spots = acts ? all.flatMap((module) => blindSpotsOf(module, tests.has(module.path))) : [];
    this.#openers = (placed.some(([, { mayBeOpened }]) => mayBeOpened) ? all : [])
      .filter(({ facts }) => facts.reads)
      .flatMap(({ path: file, facts }) => facts.units.map(({ name }) => ({ file, name })));
    const targets = new Set([...spots, ...componentCalls.map(({ from }) => from)].map(({ file }) => file));
    for (const [subject, placement] of placed) {
      targets.add(subject.path);
      for (const { file } of this.#readersOf(subject, placement)) targets.add(file);
    }
    this.#graph = new SymbolGraph(modules, tests, links, targets);
    this.#blindSpots = spots
      .map((spot) => ({
        spot,
        tests: [...this.#graph.testsReaching(spot.symbols).keys()].filter((test) => input.runnable.has(test)),
      }))
      .filter((each) => each.tests.length > 0);
  }

  of(subject: SurveyedChange, placement: MapEntry): Reached {
    const { path, isTest, kindOfFile, edit } = subject;
    const { names, owners = [], widening, acts } = placement;
    const { components, throughTypes } = this.#input;
    const component = components.of(path);
    const own = names.map((name) => ({ file: path, name }));
    const load = this.#mustLoad(subject, own) ? [{ file: path, name: LOAD }] : [];
    const needsTest = kindOfFile === 'product' && edit?.needsTest;
    let traced = this.#testsReaching([
      ...own,
      ...(needsTest ? [] : load),
      ...this.#readersOf(subject, placement),
      ...(acts ? this.#callersOf(component) : []),
    ]);
    const more = (isTest ? [path, ...owners] : owners).map((owner): [string, number] => [owner, 0]);
    if (more.length > 0 || throughTypes.has(path))
      traced = new Map([...(throughTypes.get(path) ?? []), ...traced, ...more]);
    const { widened, tests } = remember(
      remember(this.#widenings, traced, () => new Map<string, Widened>()),
      JSON.stringify([component.path, acts, widening && (widening.folders ?? true)]),
      () => this.#widen(traced, component, placement),
    );
    const loading = needsTest ? this.#testsReaching(load) : NONE;
    const runsNothing = acts && loading.size === 0 && !tests.some((test) => this.#runsAtHead(test));
    return { traced, widened, tests, loading: runsNothing ? this.#starter(subject) : loading };
  }

  /** Leaves out the tests that are seen not to meet a change which the map has placed in the product or in a test. */
  async narrowed(subject: SurveyedChange, placement: MapEntry, reached: Reached, observed: Observed): Promise<Reached> {
    const { path, edit, kindOfFile, imported } = subject;
    if (kindOfFile !== (subject.isTest ? 'test' : 'product') || placement.widening) return reached;
    const isDocument = isProse(path) && !edit && !imported && observed.seesReadersOf(path);
    if (!isDocument && !isFollowedByName(path)) return reached;
    const meeting = isDocument ? [] : await observed.testsMeeting(this.#inGraph(subject, placement));
    // No run shows what a type checker reads.
    const kept = new Set([path, ...meeting, ...(this.#input.throughTypes.get(path)?.keys() ?? [])]);
    const only = <T>(tests: ReadonlyMap<string, T>): Map<string, T> =>
      new Map([...tests].filter(([test]) => kept.has(test)));
    const { traced, loading, widened, tests } = reached;
    return {
      traced: only(traced),
      loading: only(loading),
      widened: only(widened),
      tests: tests.filter((test) => kept.has(test)),
    };
  }

  #inGraph(subject: SurveyedChange, { names, acts }: MapEntry): ChangeInGraph {
    const { path } = subject;
    const { modules, tests, components } = this.#input;
    const own = names.map((name) => ({ file: path, name }));
    const load = this.#mustLoad(subject, own) ? [{ file: path, name: LOAD }] : [];
    return {
      path,
      changed: [...own, ...load, ...(acts ? this.#callersOf(components.of(path)) : [])],
      blind: acts ? this.#blindSpots.flatMap(({ spot }) => spot.symbols) : [],
      usesOf: (symbol) => this.#graph.usesOf(symbol),
      unitsOf: ({ file, name }) => modules.get(file)?.byName.get(name) ?? [],
      isTest: (file) => tests.has(file),
    };
  }

  /**
   * Whether every test that loads the file must run. That is so when no test uses what changed, since the file would
   * not be loaded at all, and when a changed name has no known user, since settings or reflection may use it.
   */
  #mustLoad({ path, edit, exposure }: SurveyedChange, changed: readonly SymbolRef[]): boolean {
    if (!edit?.codeChanged) return false;
    if (exposure?.settings.length || edit.visible.some((name) => !this.#graph.isUsed({ file: path, name })))
      return true;
    return ![...this.#testsReaching(changed).keys()].some((test) => this.#runsAtHead(test));
  }

  #runsAtHead(test: string): boolean {
    return this.#input.runnable.has(test) && this.#input.head.has(test);
  }

  /** A build may use a file that no test loads, and a runner may collect its doctests. Both need some test to run. */
  #starter({ path, edit, exposure }: SurveyedChange): Depths {
    const { built, doctests, components, runnable } = this.#input;
    const language = languageOf(path);
    const folders = doctests.some((source) => source === language?.source) ? [''] : edit || exposure?.read ? built : [];
    const roots = folders.filter((root) => isInside(path, root));
    if (roots.length === 0) return NONE;
    const starts = (test: string): boolean =>
      this.#runsAtHead(test) &&
      roots.some((root) => isInside(test, root)) &&
      languageOf(test) === (language ?? languageOf(test));
    const starter = [...this.#scopeOf(components.of(path)), ...runnable].find(starts);
    return starter ? new Map([[starter, 0]]) : NONE;
  }

  /** The code that may read the file as bytes, or that reads settings which name it. */
  #readersOf({ path, edit, exposure }: SurveyedChange, { mayBeOpened }: MapEntry): SymbolRef[] {
    const settings = edit && !edit.codeChanged ? [] : (exposure?.settings ?? []);
    return [
      ...this.#readers.of(path),
      ...settings.flatMap((file) => [{ file, name: WHOLE }, ...this.#readers.of(file)]),
      ...(mayBeOpened ? this.#openers : []),
    ];
  }

  #testsReaching(symbols: readonly SymbolRef[]): Depths {
    const entries = symbols.filter((symbol) => this.#graph.isUsed(symbol));
    const key = sha256(entries.map(({ file, name }) => `${file}\0${name}`).join('\0'));
    return remember(this.#depthsByEntries, key, () => {
      const depths = this.#graph.testsReaching(entries);
      return remember(this.#depthsByContent, sha256([...depths.keys(), ...depths.values()].join('\0')), () => depths);
    });
  }

  #widen(traced: Depths, component: Component, { widening, acts }: MapEntry): Widened {
    const { components, runnable } = this.#input;
    const folders = widening?.folders;
    const scope = folders
      ? [...runnable].filter((test) => folders.some((folder) => isInside(test, folder)))
      : widening && this.#scopeOf(component);
    const widened = new Map<string, string | undefined>([...(scope ?? [])].map((test) => [test, undefined]));
    for (const { spot, tests: exposed } of acts ? this.#blindSpots : []) {
      // A process or an alias can lead anywhere; an import stays among the packages that the test's own can see.
      const isBounded = spot.kind !== 'process' && spot.kind !== 'redirected';
      for (const test of exposed) {
        if (traced.has(test) || widened.has(test)) continue;
        if (isBounded && components.of(test).path !== '' && !this.#scopeOf(component).has(test)) continue;
        widened.set(test, spot.file);
        this.blindSpotsUsed.add(spot);
      }
    }
    const tests = unique([...traced.keys(), ...widened.keys()]).sort();
    return { widened, tests: remember(this.#lists, sha256(tests.join('\0')), () => tests) };
  }

  /** The symbols that traces saw calling into a component or one that depends on it. */
  #callersOf(component: Component): SymbolRef[] {
    const { components, componentCalls } = this.#input;
    const affected = new Set([...components.withDependants(component)].map(({ name }) => name));
    return componentCalls.filter(({ to }) => affected.has(to)).map(({ from }) => from);
  }

  /** The tests in a component or its dependants, and those that import any of its files. For the root, that is every test. */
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
      // Code that depends on a component's manifest does not thereby use the component's other files.
      const own = [...modules.all()]
        .map(({ path }) => path)
        .filter((path) => isAffected(path) && !isManifest(path) && !isLockfile(path));
      const users = this.#graph.filesLeadingTo([...own, ...callers]);
      return new Set([...runnable].filter((test) => users.has(test)));
    });
  }
}
