import { mixTrees } from '../../behavior/planning/mixed-trees.ts';
import { reportOf } from '../../behavior/report.ts';
import { remember } from '../../core/collections.ts';
import { groupBy } from '../../core/lists.ts';
import { withProgress } from '../../core/logger.ts';
import { FileIndex } from '../../git/file-index.ts';
import { inlineEntry, type Tree } from '../../git/tree.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { isInTestFolder, isNamedLikeTest } from '../../languages/shared/test-names.ts';
import { FactsCache } from '../../map/graph/facts-cache.ts';
import { Modules } from '../../map/graph/modules.ts';
import { readPackages } from '../../map/graph/packages.ts';
import type { ProjectLayout } from '../../map/selection/project-layout.ts';
import { selectTests } from '../../map/selection/select.ts';
import { eventsOfType, invocationOf } from '../../model/events.ts';
import type { Selection } from '../../model/selection.ts';
import type { Watcher } from '../../model/strength.ts';
import { runBreaks } from '../../runs/breaks/breaks.ts';
import type { TestFiles } from '../../runs/breaks/weakened-tests.ts';
import { HeadWatch } from '../../runs/head-watch.ts';
import { checksEdited } from '../../strength/checks/index.ts';
import type { BehaviorInput } from './behavior.ts';
import { type Change, cacheDirOf } from './change.ts';

export function watchers(): Promise<Watcher[]> {
  return Promise.all(LANGUAGES.flatMap(({ watch }) => watch?.() ?? []));
}

export type WatchFinder = (selection: Selection, layout: ProjectLayout) => Promise<HeadWatch>;

/** Selections that agree on the changed code share one watch, so it can be made before the selection is final. */
export function watchFinder({ base, head }: Change): WatchFinder {
  const watches = new Map<string, Promise<HeadWatch>>();
  return ({ changes }, layout) => {
    const paths = changes
      .filter(
        ({ role, path, mayBeTool }) => role === 'code' || mayBeTool || (role === 'test' && layout.isAlsoCode(path)),
      )
      .map(({ path }) => path);
    return remember(watches, paths.join('\0'), async () =>
      HeadWatch.of({ base, head, paths, watchers: paths.length > 0 ? await watchers() : [] }),
    );
  };
}

/** Records what the change asks of the tests, and has the head's runs watched from here on. */
export async function watchChangedCode(input: BehaviorInput, watchOf: WatchFinder): Promise<HeadWatch> {
  const { change, selection, layout, engine } = input;
  const { base, head, project } = change;
  const watch = await watchOf(selection, layout);
  engine.record(watch.code.event, await checksEdited(base, head, project.declarationPaths));
  engine.watchHead(watch);
  return watch;
}

/** Uses what is left of the budget. A change that already fails, or whose tests could not all run, gets no breaks. */
export async function tryBreaks(input: BehaviorInput, watch: HeadWatch): Promise<void> {
  const { context, change, layout, engine } = input;
  const { base, head, project } = change;
  const plan = eventsOfType(engine.events, 'plan').at(-1);
  if (!plan?.lanes.length || eventsOfType(engine.events, 'problem').length > 0) return;
  const { changes } = plan.selection;
  const holdsTests = (path: string): boolean => layout.isTest(path) && layout.isAlsoCode(path);
  const cross = await mixTrees(head, base, changes, layout);
  const edited = changes
    .filter(
      ({ path, role, kind }) => kind === 'modified' && (role === 'test' || role === 'harness' || holdsTests(path)),
    )
    .map(({ path, role, tests }) => ({
      path,
      tests: role === 'harness' ? tests : [path, ...(cross.selfContained.has(path) ? [] : tests)],
      isAlsoCode: holdsTests(path),
    }));
  if (watch.runs.length + edited.length === 0) return;

  await engine.attempt(async () =>
    runBreaks({
      host: await engine.breakHost(),
      watchers: await watchers(),
      base,
      head,
      cross: cross.tree,
      code: watch.code,
      runs: watch.runs,
      limit: reportOf(engine.events).verdict === 'fail' ? 0 : project.behavior.breaks,
      isSharded: eventsOfType(engine.events, 'start').some(({ request }) => request.shard),
      edited,
      changedTests: new Set(changes.filter(({ role }) => role === 'test').map(({ path }) => path)),
      lanes: plan.lanes.map((lane) => ({
        suite: engine.suiteOf(lane),
        invocation: invocationOf(lane, 'head'),
        files: lane.files.head.filter((file) => base.has(file)),
      })),
      testsOf: (path) => changes.find((each) => each.path === path)?.tests ?? [],
      sourcesReachedBy: (tests) => sourcesReachedBy(input, tests),
      testsReaching: (path) => testsReaching(input, path),
      showProgress: (work) => withProgress(context.log, 'breaks', work),
      emit: (event) => engine.record(event),
    }),
  );
}

async function sourcesReachedBy(
  { context, change: { head }, layout }: BehaviorInput,
  tests: string[],
): Promise<string[]> {
  const modules = new Modules(new FileIndex(head), await readPackages(head), new FactsCache(cacheDirOf(context)));
  // A break in the tests' own helpers says nothing about the product.
  const preloaded = new Set(layout.preloaded.map(({ path }) => path));
  const servesTests = (path: string): boolean =>
    (layout.isTest(path) && !layout.isAlsoCode(path)) ||
    isNamedLikeTest(path) ||
    isInTestFolder(path) ||
    preloaded.has(path);
  return [...(await modules.load(tests))].filter((path) => !servesTests(path));
}

/** The tests that would be selected if the whole file were new, whatever limits the project sets on selection. */
async function testsReaching({ context, change, layout }: BehaviorInput, path: string): Promise<TestFiles[]> {
  const { head } = change;
  const base: Tree = head.with([[path, inlineEntry('')]]);
  const project = {
    ...change.project,
    behavior: { ...change.project.behavior, ignore: [], maxFiles: undefined, depth: undefined },
  };
  const { selected } = await selectTests({
    project,
    layout,
    base,
    head,
    calls: [],
    testLines: {},
    extraTests: [],
    cacheDir: cacheDirOf(context),
  });
  const claims = selected.flatMap(({ file }) => layout.targetsFor(file).map((target) => ({ file, target })));
  return [...groupBy(claims, ({ target }) => target)].map(([{ suite, invocation, rescripted }, own]) => ({
    suite,
    invocation: rescripted?.head ?? invocation,
    files: own.map(({ file }) => file),
  }));
}
