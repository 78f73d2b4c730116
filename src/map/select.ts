import picomatch from 'picomatch';
import type { TracedCall } from '../formats/signals.ts';
import { diffTrees, type FileChange } from '../git/diff.ts';
import type { Tree } from '../git/tree.ts';
import { Components } from './components.ts';
import { coverageLinks, type TestLines } from './coverage-links.ts';
import { languageOf } from './facts.ts';
import type { FactsCache } from './facts-cache.ts';
import { FileIndex } from './file-index.ts';
import { isProse } from './file-kinds.ts';
import { HarnessPaths } from './harness.ts';
import { Modules } from './modules.ts';
import { readPackages } from './packages.ts';
import { type Placement, place, type Subject } from './placement.ts';
import { Reach, type Reached } from './reach.ts';
import { mayBeRead } from './readers.ts';
import type { ChangedFile, SelectedTest, Selection } from './selection.ts';
import { survey } from './survey.ts';
import { preloadLinks, preloadsOf, type TestLayout } from './test-layout.ts';
import { resolveCalls } from './traces.ts';

export interface SelectionInput {
  base: Tree;
  head: Tree;
  layout: TestLayout;
  declaredComponents: Record<string, string>;
  limits: { ignore: string[]; maxFiles?: number; depth?: number };
  /** The text of every command that builds an environment or runs tests. */
  commands: string;
  calls: readonly TracedCall[];
  testLines: TestLines;
  cache: FactsCache;
}

export async function selectTests(input: SelectionInput): Promise<Selection> {
  const { base, head, layout, limits } = input;
  const all = diffTrees(base, head);
  const deleted = all.filter(({ kind }) => kind === 'deleted').map(({ path }) => path);
  const tree = deleted.length > 0 ? head.with(deleted.map((path) => [path, base.entries.get(path)])) : head;
  const packages = await readPackages(tree);
  const components = new Components(input.declaredComponents, packages);
  const tests = new Set(tree.paths().filter((path) => layout.isTest(path)));
  const preloads = preloadsOf(layout, tree);
  const harnessPaths = new HarnessPaths(
    tests,
    preloads.map(({ path }) => path),
  );
  const isIgnored = picomatch(limits.ignore, { dot: true });
  const changes = all.filter(({ path }) => !isIgnored(path));
  const inert = (change: FileChange): ChangedFile => ({
    ...change,
    component: components.of(change.path).name,
    role: 'inert',
    symbols: [],
    tests: [],
  });
  const componentsWith = (tested: Iterable<string>): Selection['components'] => {
    const withTests = new Set([...tested].map((path) => components.of(path)));
    return components.all.map((component) => ({ ...component, hasTests: withTests.has(component) }));
  };

  const files = new FileIndex(tree, new Set(deleted));
  const paths = changes.map(({ path }) => path);
  if (
    paths.every((path) => isProse(path) && !languageOf(path) && !tests.has(path) && !harnessPaths.signOf(path)) &&
    !(await mayBeRead(new Modules(files, packages, input.cache), paths))
  ) {
    return {
      selected: [],
      truncated: 0,
      widened: [],
      changes: all.map(inert),
      components: componentsWith(tests),
      notes: [],
    };
  }

  const { modules, reached, subjects } = await survey({
    ...input,
    files,
    changes,
    packages,
    tests,
    preloads,
    harnessPaths,
  });
  const typeTests = new Set([...tests].filter((test) => layout.checksTypes(test)));
  await modules.load(typeTests, { withTypes: true });
  const traces = await resolveCalls(input.calls, modules, components);
  const links = [...preloadLinks(tests, preloads), ...traces.links, ...(await coverageLinks(input.testLines, modules))];
  const placed = subjects.map((subject): [Subject, Placement] => [subject, place(subject, (path) => tests.has(path))]);
  const reach = new Reach({
    modules,
    imported: reached,
    components,
    tests,
    typeTests,
    links,
    componentCalls: traces.componentCalls,
    placed,
  });
  const results = new Map(
    placed.map(([subject, placement]) => [subject.path, { subject, placement, reached: reach.of(subject, placement) }]),
  );

  const described = all.map((change): ChangedFile => {
    const result = results.get(change.path);
    if (!result) return inert(change);
    const {
      subject,
      placement,
      reached: { traced, widened },
    } = result;
    const reachedTests = [...new Set([...traced.keys(), ...widened.keys()])].sort();
    return {
      ...inert(change),
      role: roleOf(
        subject,
        placement,
        reachedTests.some((test) => head.has(test)),
      ),
      symbols: subject.edit?.symbols ?? [],
      tests: reachedTests,
    };
  });
  const candidates = rank(new Map([...results].map(([path, result]) => [path, result.reached])), base, head);
  const selected = candidates.filter(({ depth }) => depth <= (limits.depth ?? depth)).slice(0, limits.maxFiles);
  return {
    selected,
    truncated: candidates.length - selected.length,
    widened: [
      ...placed.flatMap(([{ path }, { widening }]) => (widening ? [{ path, reason: widening.reason }] : [])),
      ...[...reach.blindSpotsUsed].map(({ file, reason }) => ({ path: file, reason })),
    ],
    changes: described,
    components: componentsWith([...reached, ...traces.links.map(({ to }) => to.file)]),
    notes: [],
  };
}

function roleOf(
  { path, kind, kindOfFile, edit }: Subject,
  { widening, acts }: Placement,
  reachesTests: boolean,
): ChangedFile['role'] {
  if (kindOfFile === 'test') return 'test';
  if (kindOfFile === 'harness') return reachesTests || acts ? 'harness' : 'inert';
  if (!languageOf(path) || isProse(path)) return reachesTests || acts ? 'other' : 'inert';
  if (widening && !edit?.problem) return 'other';
  return reachesTests || (kind !== 'deleted' && (edit?.needsTest || edit?.problem)) ? 'code' : 'inert';
}

type Route = Pick<SelectedTest, 'depth' | 'via' | 'widenedBy'>;

/** Changed tests, then by depth, then those that only widening selects. */
function rank(reachedBy: ReadonlyMap<string, Reached>, base: Tree, head: Tree): SelectedTest[] {
  const nearest = new Map<string, Route>();
  for (const [via, { traced }] of reachedBy) {
    for (const [file, depth] of traced) {
      if (file === via) nearest.set(file, { depth: -1 });
      else if (depth < (nearest.get(file)?.depth ?? Number.POSITIVE_INFINITY)) nearest.set(file, { depth, via });
    }
  }
  const farthest = [...nearest.values()].reduce((most, { depth }) => Math.max(most, depth), 0);
  const ordered = [...nearest].sort(([a, near], [b, far]) => near.depth - far.depth || (a < b ? -1 : 1));
  const rest = new Map<string, Route>();
  for (const [via, { widened }] of reachedBy) {
    for (const [file, widenedBy] of widened) {
      if (!nearest.has(file) && !rest.has(file)) rest.set(file, { depth: farthest, via, widenedBy });
    }
  }
  return [...ordered, ...[...rest].sort(([a], [b]) => (a < b ? -1 : 1))].map(([file, { depth, via, widenedBy }]) => ({
    file,
    changed: depth < 0,
    depth: Math.max(0, depth),
    via,
    widenedBy,
    base: base.has(file),
    head: head.has(file),
  }));
}
