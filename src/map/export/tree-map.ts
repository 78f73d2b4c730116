import { UserError } from '../../core/errors.ts';
import { compareText, unique } from '../../core/lists.ts';
import type { TracedCall } from '../../formats/signals.ts';
import { FileIndex } from '../../git/file-index.ts';
import type { Tree } from '../../git/tree.ts';
import { languageOf } from '../../languages/sources.ts';
import { displayName, isDeclaration } from '../../model/facts.ts';
import { Components } from '../graph/components.ts';
import type { FactsCache } from '../graph/facts-cache.ts';
import { Modules } from '../graph/modules.ts';
import type { SymbolRef } from '../graph/names.ts';
import { readPackages } from '../graph/packages.ts';
import { type Link, LOAD, SymbolGraph } from '../graph/symbol-graph.ts';
import { coverageLinks, type TreeCoverage, totalsOf } from '../links/coverage-links.ts';
import { type ResolvedCalls, resolveCalls } from '../links/traces.ts';
import type { ProjectLayout } from '../selection/project-layout.ts';
import { preloadLinks, preloadsOf } from '../selection/runner-layout.ts';
import type { CodeMap, MapOutline } from './code-map.ts';
import { Edges, symbolsOf } from './edges.ts';

export interface MapInput {
  tree: Tree;
  layout: ProjectLayout;
  declaredComponents: Record<string, string>;
  /** Absent when no traces were given. */
  calls?: readonly TracedCall[];
  coverage?: TreeCoverage & { sources: { format: string }[] };
  cache: FactsCache;
}

export interface TestsFor {
  symbol: string;
  /** The ids of the symbols that the name matched. */
  matches: string[];
  /** Nearest first. */
  tests: { file: string; depth: number }[];
}

/** The map of one whole tree. */
interface TreeMap extends MapInput {
  modules: Modules;
  components: Components;
  tests: ReadonlySet<string>;
  traced: ResolvedCalls;
  covered: readonly Link[];
}

export async function mapOfTree(input: MapInput): Promise<TreeMap> {
  const { tree, layout } = input;
  const packages = await readPackages(tree);
  const modules = new Modules(new FileIndex(tree), packages, input.cache);
  const components = new Components(input.declaredComponents, packages);
  const tests = new Set(tree.paths().filter((path) => layout.isTest(path)));
  await modules.load(tree.paths().filter((path) => languageOf(path) || tests.has(path)));
  const traced = await resolveCalls(input.calls ?? [], modules, components);
  const covered = await coverageLinks(input.coverage?.testLines ?? {}, modules);
  return { ...input, modules, components, tests, traced, covered };
}

export function connectionsOf(map: TreeMap): Pick<CodeMap, 'edges' | 'traces'> {
  const { calls, modules, components, covered, traced } = map;
  const edges = new Edges(modules);
  const component = (name: string): string => `component:${name}`;
  for (const [user, used] of components.declaredDependencies()) {
    edges.add({ from: component(user.name), to: component(used.name), kind: 'depends', confidence: 'declared' });
  }
  for (const { from, to } of covered)
    edges.add({ from: from.file, to: edges.idOf(to), kind: 'covers', confidence: 'traced' });
  const traces = edges.addTraced([
    ...traced.links.map(({ from, to }) => ({ from: edges.idOf(from), to: edges.idOf(to) })),
    ...traced.componentCalls.map(({ from, to }) => ({ from: edges.idOf(from), to: component(to) })),
    ...traced.serviceCalls.map(({ from, to }) => ({ from: component(from), to: component(to) })),
  ]);
  return {
    edges: edges.all().sort((a, b) => compareText(a.from, b.from) || compareText(a.to, b.to)),
    traces: calls && { recorded: calls.length, ...traces },
  };
}

export function outlineOf({ tree, coverage, modules, components, tests, covered }: TreeMap): MapOutline {
  const paths = unique([...[...modules.all()].map(({ path }) => path), ...Object.keys(coverage?.lines ?? {})])
    .filter((path) => tree.has(path))
    .sort();
  const { total, ran } = totalsOf(coverage?.lines ?? {});
  return {
    schemaVersion: 1,
    components: components.all,
    files: paths.map((path) => ({
      path,
      language: languageOf(path)?.name,
      component: components.of(path).name,
      test: tests.has(path),
      problem: modules.get(path)?.facts.problem,
      coverage: coverage && Object.hasOwn(coverage.lines, path) ? coverage.lines[path] : undefined,
    })),
    symbols: paths.flatMap((path) => [modules.get(path) ?? []].flat().flatMap(symbolsOf)),
    coverage: coverage?.sources.length
      ? {
          formats: coverage.sources.map(({ format }) => format),
          matched: Object.keys(coverage.lines).length,
          unmatched: coverage.unmatched,
          lines: total,
          ran,
          testLinks: covered.length,
        }
      : undefined,
    notes: coverage?.notes ?? [],
  };
}

/** `symbol` is a name, `Class.method`, `path#name` or a file's path. */
export function testsFor(
  { tree, layout, modules, components, tests, traced, covered }: TreeMap,
  symbol: string,
): TestsFor {
  const found = symbolsNamed(symbol, modules);
  if (found.length === 0) {
    throw new UserError(
      `The map has no symbol or file named ${JSON.stringify(symbol)}. \`onus map --json\` lists them.`,
    );
  }
  const owners = new Set(found.map(({ file }) => components.of(file).name));
  const symbols = [...found, ...traced.componentCalls.filter(({ to }) => owners.has(to)).map(({ from }) => from)];
  const links = [...preloadLinks(tests, preloadsOf(layout, tree)), ...traced.links, ...covered];
  const targets = symbols.map(({ file }) => file);
  const graph = new SymbolGraph(modules, tests, links, targets);
  const reaching = [...graph.testsReaching(symbols)].map(([file, depth]) => ({ file, depth }));
  const matches = tree.has(symbol)
    ? [symbol]
    : unique(found.map(({ file, name }) => `${file}#${displayName(name)}`)).sort();
  return { symbol, matches, tests: reaching.sort((a, b) => a.depth - b.depth || compareText(a.file, b.file)) };
}

function symbolsNamed(symbol: string, modules: Modules): SymbolRef[] {
  const whole = modules.get(symbol);
  if (whole) return [LOAD, ...whole.byName.keys()].map((name) => ({ file: symbol, name }));
  const split = symbol.lastIndexOf('#');
  const wanted = symbol.slice(split + 1);
  return [...modules.all()]
    .filter(({ path }) => split < 0 || path === symbol.slice(0, split))
    .flatMap(({ path: file, facts }) =>
      facts.units.flatMap((unit) => {
        const own = displayName(unit.name);
        const names = [
          ...(isDeclaration(unit) ? [own] : []),
          ...(unit.members ?? []).map(({ name }) => `${own}.${name}`),
        ];
        return names.some((name) => name === wanted || name.endsWith(`.${wanted}`)) ? [{ file, name: unit.name }] : [];
      }),
    );
}
