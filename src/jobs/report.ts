import { planWithoutRuns } from '../behavior/planning/plan.ts';
import { conclude, type Outcome } from '../bundle/outcome.ts';
import { messageOf } from '../core/errors.ts';
import { isInside } from '../core/paths.ts';
import { diffTrees } from '../git/diff.ts';
import type { ProjectLayout } from '../map/selection/project-layout.ts';
import type { StartEvent } from '../model/events.ts';
import { noteOf } from '../model/events.ts';
import { languageOf } from '../model/facts.ts';
import type { Selection } from '../model/selection.ts';
import type { Engine } from '../runs/engine.ts';
import type { Context, ReportRequest } from './request.ts';
import { runBehaviorDiff } from './steps/behavior.ts';
import { type Change, openChange } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';
import { coverageEvents } from './steps/report-coverage.ts';
import { saveReport } from './steps/saved-reports.ts';
import { selectorOf } from './steps/selector.ts';
import { hunksBetween } from './steps/sides.ts';

/** The whole job, for the command, the action, the judge and replays alike. */
export async function runReport(context: Context, request: ReportRequest): Promise<Outcome> {
  const started = Date.now();
  const change = await openChange(context, request);
  const { project, base, head, baseTip, baseCommit, headCommit, testedCommit } = change;
  const { behavior, cleanRoom, shard, budgetSeconds = project.behavior.budget } = request;
  const changeName = request.changeName ?? request.head;
  const engine = engineFor(context, { suites: project.suites, base, changeName, isShard: shard !== undefined });
  const { store } = engine;
  await store.checkWritable();
  const asked = { behavior, budgetSeconds, shard, cleanRoom: cleanRoom && { compareBase: cleanRoom.compareBase } };
  const commits = { baseTip, baseCommit, headCommit, testedCommit };
  const start: StartEvent = { type: 'start', schemaVersion: 1, ...commits, request: asked };
  engine.record(start);
  engine.setDeadline(budgetSeconds, started);
  if (behavior) warmEarly(engine, change);

  try {
    const measured = request.coverageIsOfMerge ? { ...change, ownHead: head } : change;
    const { layout, supplied, select: selectWith } = await selectorOf(context, measured, request, store);
    const select = async (extraTests: string[]): Promise<Selection> =>
      alsoSelecting(request.extraTests ?? [], await selectWith(extraTests), change, layout);
    const selection = await select([]);
    const input = { context, request, change, layout, selection, reselect: select, engine, budgetSeconds };
    if (testedCommit) start.movedLines = await movedLinesOf(change, selection, layout);
    engine.record(...[...(request.notes ?? []), ...notesOf(change, selection)].map(noteOf));
    if (behavior) await runBehaviorDiff(input);
    // The clean room runs everything, so what would have been selected is beside the point.
    else
      engine.record(planWithoutRuns(cleanRoom ? { ...selection, selected: [], widened: [], truncated: 0 } : selection));
    engine.record(...(await coverageEvents(change, supplied, engine.events)));
    // The whole suite is not shared out.
    if (cleanRoom && (shard?.index ?? 1) === 1)
      await (await import('./steps/clean-room.ts')).runCleanRoom(input, cleanRoom);
    context.signal.throwIfAborted();
    store.throwIfWriteFailed();
  } catch (error) {
    await engine.close();
    throw error;
  }
  // The verdict does not wait for containers to be removed.
  const cleanedUp = engine.close();
  const concluded = conclude(engine.events);
  await saveReport(store.dir, concluded.events).catch((error: unknown) =>
    context.log.warn(`The report was not saved for \`onus bundle create\`: ${messageOf(error)}`),
  );
  return { ...concluded, store, base, head, cleanedUp, saveWarm: (options) => engine.saveWarm(options) };
}

function alsoSelecting(
  files: string[],
  selection: Selection,
  { base, head }: Change,
  layout: ProjectLayout,
): Selection {
  const selected = new Set(selection.selected.map(({ file }) => file));
  const more = [...new Set(files)]
    .filter((file) => !selected.has(file) && layout.isTest(file) && (base.has(file) || head.has(file)))
    .map((file) => ({ file, changed: false, depth: 0, base: base.has(file), head: head.has(file) }));
  return { ...selection, selected: [...selection.selected, ...more] };
}

/** Findings are shown on the head's own lines, and lie in changed files and tests. */
async function movedLinesOf(
  { head, ownHead }: Change,
  { changes }: Selection,
  layout: ProjectLayout,
): Promise<StartEvent['movedLines']> {
  const changed = new Set(changes.map(({ path }) => path));
  return Object.fromEntries(await hunksBetween(head, ownHead, (path) => changed.has(path) || layout.isTest(path)));
}

function notesOf({ project, mergeNote }: Change, { changes }: Selection): string[] {
  const edited = changes.map(({ path }) => path).filter((path) => project.declarationPaths.includes(path));
  const told = edited.map(
    (path) => `This change edits ${path}. The base's version was used here; this one applies after merging.`,
  );
  const isInert = changes.every(({ role }) => role === 'inert');
  return [...(mergeNote ? [mergeNote] : []), ...told, ...(isInert ? [] : project.notes)];
}

/** Starts on the warm state of suites whose sources changed, while tests are selected. Their runs report any failure. */
function warmEarly(engine: Engine, { project, base, head }: Change): void {
  const sources = diffTrees(base, head).filter(({ path }) => languageOf(path));
  for (const suite of project.suites) {
    if (suite.invocations.length === 0 || !sources.some(({ path }) => isInside(path, suite.root))) continue;
    engine
      .environments()
      .then(async (environments) => environments.sandboxes.warm(await environments.warmRequest(suite, head)))
      .catch(() => {});
  }
}
