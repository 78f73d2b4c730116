import { globMatcher } from '../../formats/globs.ts';
import type { TracedCall } from '../../formats/signals.ts';
import { diffTrees } from '../../git/diff.ts';
import { FileIndex } from '../../git/file-index.ts';
import type { Tree } from '../../git/tree.ts';
import { languageOf } from '../../languages/sources.ts';
import type { Project } from '../../model/project.ts';
import type { ChangedFile, Selection } from '../../model/selection.ts';
import type { SourceSupport } from '../../model/source.ts';
import { Components } from '../graph/components.ts';
import { FactsCache } from '../graph/facts-cache.ts';
import { isDocumentation } from '../graph/file-kinds.ts';
import { Modules } from '../graph/modules.ts';
import { readPackages } from '../graph/packages.ts';
import { coverageLinks, type TestLines } from '../links/coverage-links.ts';
import { resolveCalls } from '../links/traces.ts';
import { decisionsOf, roleOf } from './decisions.ts';
import { commandsOf, exposuresOf } from './exposure.ts';
import { HarnessPaths } from './harness.ts';
import type { Observed } from './observed.ts';
import { type MapEntry, place, type SurveyedChange } from './placement.ts';
import type { ProjectLayout } from './project-layout.ts';
import { rank, withinLimits } from './ranking.ts';
import { Reach, type Reached } from './reach.ts';
import { nativeLinks, preloadLinks, preloadsOf } from './runner-layout.ts';
import { collectingDoctests } from './settings.ts';
import { type SurveyInput, survey } from './survey.ts';
import { typeReach } from './type-reach.ts';

export interface SelectionInput {
  base: Tree;
  head: Tree;
  project: Project;
  layout: ProjectLayout;
  /** Files that the runner collects and the layout missed. */
  extraTests?: string[];
  calls: readonly TracedCall[];
  /** From the head's coverage. */
  testLines: TestLines;
  cacheDir?: string;
  observed?: Observed;
  /** Receives each decision, with its reason. */
  explain?: (decision: string) => void;
}

interface FollowedChanges {
  /** The changed files that were looked into. The others are inert. */
  files: Map<string, Pick<ChangedFile, 'role' | 'symbols' | 'mayBeTool'> & Reached & { why: string }>;
  widened: Selection['widened'];
  /** The tests, and what they are known to load. */
  tested: Iterable<string>;
  notes: string[];
}

export async function selectTests(input: SelectionInput): Promise<Selection> {
  const { base, head, project, layout } = input;
  const limits = project.behavior;
  const cache = new FactsCache(input.cacheDir);
  const all = diffTrees(base, head);
  const deleted = all.filter(({ kind }) => kind === 'deleted').map(({ path }) => path);
  const tree = deleted.length > 0 ? head.with(deleted.map((path) => [path, base.entries.get(path)])) : head;
  const packages = await readPackages(tree);
  const components = new Components(project.components, packages);
  const extraTests = new Set(input.extraTests);
  const tests = new Set(tree.paths().filter((path) => extraTests.has(path) || layout.isTest(path)));
  const preloads = preloadsOf(layout, tree);
  const isIgnored = globMatcher(limits.ignore, { dot: true });
  const index = new FileIndex(tree, new Set(deleted));
  const changes = all.filter(({ path }) => !isIgnored(path));
  const commands = commandsOf(project);
  const doctests = await collectingDoctests(tree, commands);
  const exposures = await exposuresOf(changes, new Modules(index, packages, cache), { commands, doctests });
  const harnessPaths = new HarnessPaths(tests, preloads);
  const scene = { base, head, cache, files: index, changes, exposures, packages, tests, preloads, harnessPaths };
  const { files, widened, tested, notes }: FollowedChanges = isUnreadDocumentation(scene)
    ? { files: new Map(), widened: [], tested: tests, notes: [] }
    : await followChanges(scene, { ...input, doctests }, components);
  await cache.save();

  const withTests = new Set([...tested].map((path) => components.of(path)));
  const selection: Selection = {
    ...withinLimits(rank(files, base, head), limits),
    widened,
    changes: all.map((change) => {
      const { role = 'inert', symbols = [], tests: reached = [], mayBeTool } = files.get(change.path) ?? {};
      return { ...change, component: components.of(change.path).name, role, symbols, tests: reached, mayBeTool };
    }),
    components: components.all.map((component) => ({ ...component, hasTests: withTests.has(component) })),
    notes,
  };
  const whyRole = (path: string): string =>
    isIgnored(path)
      ? 'an ignore pattern matches it'
      : (files.get(path)?.why ?? 'it is documentation that no code reads');
  if (input.explain) for (const decision of decisionsOf(selection, whyRole)) input.explain(decision);
  return selection;
}

function isUnreadDocumentation({ changes, tests, harnessPaths, exposures }: SurveyInput): boolean {
  return changes.every(({ path }) => {
    const { read, neededBy } = exposures.get(path) ?? {};
    const isPlain = isDocumentation(path) && !languageOf(path) && !tests.has(path) && !harnessPaths.signOf(path);
    return isPlain && !read && !neededBy;
  });
}

async function followChanges(
  scene: SurveyInput,
  { project, layout, extraTests, calls, testLines, doctests, observed }: SelectionInput & { doctests: SourceSupport[] },
  components: Components,
): Promise<FollowedChanges> {
  const { tests, preloads, head } = scene;
  const { modules, reached: imported, subjects } = await survey(scene);
  const throughTypes = await typeReach({ scene, layout, components, modules, subjects });
  const { links: traced, componentCalls } = await resolveCalls(calls, modules, components);
  const native = await nativeLinks(
    tests,
    scene.files,
    subjects.map(({ path }) => path),
  );
  await modules.load(native.map(({ to }) => to.file));
  const links = [...preloadLinks(tests, preloads), ...native, ...traced, ...(await coverageLinks(testLines, modules))];
  const placed = subjects.map((subject): [SurveyedChange, MapEntry] => [
    subject,
    place(subject, tests, scene.files, observed),
  ]);
  // Widening passes over a test that the runner's config leaves out.
  const runnable = new Set(
    [...tests].filter((test) => extraTests?.includes(test) || layout.targetsFor(test).length > 0),
  );
  const built = project.suites.filter(({ environment }) => environment.build).map(({ root }) => root);
  const graph = { modules, components, imported, throughTypes, links, componentCalls };
  const reach = new Reach({ ...graph, head, tests, runnable, built, doctests, placed });
  const files: FollowedChanges['files'] = new Map();
  for (const [subject, placement] of placed) {
    const reached = reach.of(subject, placement);
    const reachesTests = reached.tests.some((test) => head.has(test));
    const role = roleOf(subject, placement, reachesTests);
    const left = observed ? await reach.narrowed(subject, placement, reached, observed) : reached;
    files.set(subject.path, { ...left, ...role, mayBeTool: placement.mayBeTool, symbols: subject.edit?.symbols ?? [] });
  }
  const tracesUnused = calls.length > 0 && traced.length + componentCalls.length === 0;
  return {
    files,
    widened: [
      ...placed.flatMap(([{ path }, { widening }]) => (widening ? [{ path, reason: widening.reason }] : [])),
      ...[...reach.blindSpotsUsed].map(({ file, reason }) => ({ path: file, reason })),
    ],
    tested: [...imported, ...traced.map(({ to }) => to.file)],
    notes: tracesUnused ? ['No traced call names a file of this repository, so the traces selected nothing.'] : [],
  };
}
