import { globMatcher } from '../../formats/globs.ts';
import type { TracedCall } from '../../formats/signals.ts';
import { diffTrees } from '../../git/diff.ts';
import { FileIndex } from '../../git/file-index.ts';
import type { Tree } from '../../git/tree.ts';
import { languageOf } from '../../languages/sources.ts';
import type { ChangedFile, Selection } from '../../model/selection.ts';
import type { SourceSupport } from '../../model/source.ts';
import { Components } from '../graph/components.ts';
import type { FactsCache } from '../graph/facts-cache.ts';
import { isDocumentation } from '../graph/file-kinds.ts';
import { Modules } from '../graph/modules.ts';
import { readPackages } from '../graph/packages.ts';
import { coverageLinks, type TestLines } from '../links/coverage-links.ts';
import { resolveCalls } from '../links/traces.ts';
import { decisionsOf, roleOf } from './decisions.ts';
import { exposuresOf } from './exposure.ts';
import { HarnessPaths } from './harness.ts';
import { type MapEntry, place, type SurveyedChange } from './placement.ts';
import { rank } from './ranking.ts';
import { Reach, type Reached } from './reach.ts';
import { preloadLinks, preloadsOf, type RunnerLayout } from './runner-layout.ts';
import { collectingDoctests } from './settings.ts';
import { type SurveyInput, survey } from './survey.ts';
import { typeReach } from './type-reach.ts';

export interface SelectionInput {
  base: Tree;
  head: Tree;
  layout: RunnerLayout;
  declaredComponents: Record<string, string>;
  limits: { ignore: string[]; maxFiles?: number; depth?: number };
  /** The text of every command that builds an environment or runs tests. */
  commands: string;
  /** The folders of the suites that are built before their tests run. */
  built: readonly string[];
  calls: readonly TracedCall[];
  testLines: TestLines;
  cache: FactsCache;
  /** Is told each decision, with its reason. */
  explain?: (decision: string) => void;
}

interface FollowedChanges {
  /** The changed files that were looked into. The others are inert. */
  files: Map<string, Pick<ChangedFile, 'role' | 'symbols'> & Reached & { why: string }>;
  widened: Selection['widened'];
  /** The tests, and what they are known to load. */
  tested: Iterable<string>;
  notes: string[];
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
  const isIgnored = globMatcher(limits.ignore, { dot: true });
  const index = new FileIndex(tree, new Set(deleted));
  const changes = all.filter(({ path }) => !isIgnored(path));
  const doctests = await collectingDoctests(tree, input.commands);
  const scene: SurveyInput = {
    ...input,
    files: index,
    changes,
    exposures: await exposuresOf(changes, new Modules(index, packages, input.cache), { ...input, doctests }),
    packages,
    tests,
    preloads,
    harnessPaths: new HarnessPaths(
      tests,
      preloads.map(({ path }) => path),
    ),
  };
  const { files, widened, tested, notes }: FollowedChanges = isUnreadDocumentation(scene)
    ? { files: new Map(), widened: [], tested: tests, notes: [] }
    : await followChanges(scene, { ...input, doctests }, components);

  const candidates = rank(files, base, head);
  const selected = candidates.filter(({ depth }) => depth <= (limits.depth ?? depth)).slice(0, limits.maxFiles);
  const withTests = new Set([...tested].map((path) => components.of(path)));
  const selection: Selection = {
    selected,
    truncated: candidates.length - selected.length,
    widened,
    changes: all.map((change) => {
      const found = files.get(change.path);
      const { role = 'inert', symbols = [] } = found ?? {};
      return {
        ...change,
        component: components.of(change.path).name,
        role,
        symbols,
        tests: found?.tests ?? [],
      };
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
  { layout, calls, testLines, built, doctests }: SelectionInput & { doctests: SourceSupport[] },
  components: Components,
): Promise<FollowedChanges> {
  const { tests, preloads, head } = scene;
  const { modules, reached: imported, subjects } = await survey(scene);
  const throughTypes = await typeReach({ scene, layout, components, modules, subjects });
  const { links: traced, componentCalls } = await resolveCalls(calls, modules, components);
  const links = [...preloadLinks(tests, preloads), ...traced, ...(await coverageLinks(testLines, modules))];
  const placed = subjects.map((subject): [SurveyedChange, MapEntry] => [subject, place(subject, tests, scene.files)]);
  const runnable = new Set([...tests].filter((test) => layout.isRun?.(test) ?? true));
  const reach = new Reach({
    modules,
    runnable,
    head,
    built,
    doctests,
    imported,
    components,
    tests,
    throughTypes,
    links,
    componentCalls,
    placed,
  });
  const files: FollowedChanges['files'] = new Map();
  for (const [subject, placement] of placed) {
    const reached = reach.of(subject, placement);
    const reachesTests = reached.tests.some((test) => head.has(test));
    files.set(subject.path, {
      ...reached,
      ...roleOf(subject, placement, reachesTests),
      symbols: subject.edit?.symbols ?? [],
    });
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
