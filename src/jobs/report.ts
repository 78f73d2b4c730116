import { alsoSelecting } from '../behavior/planning/adjust-selection.ts';
import { planWithoutRuns } from '../behavior/planning/plan.ts';
import { conclude, type Outcome } from '../bundle/outcome.ts';
import { messageOf } from '../core/errors.ts';
import { isInside } from '../core/paths.ts';
import { diffTrees } from '../git/diff.ts';
import { hunksBetween } from '../git/hunks-between.ts';
import { languageOf } from '../languages/sources.ts';
import { comparedRuns, noteOf } from '../model/events.ts';
import type { Selection } from '../model/selection.ts';
import type { Engine } from '../runs/engine.ts';
import type { Context, ReportRequest } from './request.ts';
import { type BehaviorInput, runBehaviorDiff } from './steps/behavior.ts';
import { type Change, openChange } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';
import { coverageEvents } from './steps/report-coverage.ts';
import { saveReport } from './steps/saved-reports.ts';
import { selectorOf } from './steps/selector.ts';
import { shortcutsOf } from './steps/shortcuts.ts';
import { tryBreaks, watchChangedCode, watchFinder } from './steps/strength.ts';

/** The whole job, for the command, the action, the judge and replays alike. */
export async function runReport(context: Context, request: ReportRequest): Promise<Outcome> {
  const started = Date.now();
  const change = await openChange(context, request);
  const { project, base, head, baseTip, baseCommit, headCommit, testedCommit } = change;
  const { behavior, cleanRoom, shard, budgetSeconds = project.behavior.budget } = request;
  const changeName = request.changeName ?? request.head;
  const engine = engineFor(context, {
    suites: project.suites,
    base,
    changeName,
    isShard: shard !== undefined,
    triesBreaks: behavior && project.behavior.breaks > 0,
  });
  await engine.store.checkWritable();
  const asked = { behavior, budgetSeconds, shard, cleanRoom: cleanRoom && { compareBase: cleanRoom.compareBase } };
  engine.record({ type: 'start', schemaVersion: 1, baseTip, baseCommit, headCommit, testedCommit, request: asked });
  engine.setDeadline(budgetSeconds, started);
  try {
    await checkChange({ context, request, change, engine, budgetSeconds });
    context.signal.throwIfAborted();
    engine.store.throwIfWriteFailed();
  } catch (error) {
    await engine.close();
    throw error;
  }
  // The verdict does not wait for containers to be removed.
  const cleanedUp = engine.close();
  const concluded = conclude(engine.events);
  await saveReport(engine.store.dir, concluded.events).catch((error: unknown) =>
    context.log.warn(`The report was not saved for \`onus bundle create\`: ${messageOf(error)}`),
  );
  return { ...concluded, store: engine.store, base, head, cleanedUp, saveWarm: (options) => engine.saveWarm(options) };
}

async function checkChange(job: Omit<BehaviorInput, 'layout' | 'selection' | 'reselect'>): Promise<void> {
  const { context, request, change, engine } = job;
  const { behavior, cleanRoom, shard, extraTests = [] } = request;
  if (behavior) warmEarly(engine, change);
  const measured = request.coverageIsOfMerge ? { ...change, ownHead: change.head } : change;
  const watchOf = watchFinder(change);
  const { layout, supplied, footprints, select } = await selectorOf(context, measured, request, engine, (...likely) => {
    if (behavior) watchOf(...likely).catch(() => {});
  });
  const reselect = async (missed: string[]): Promise<Selection> =>
    alsoSelecting(extraTests.filter(layout.isTest), await select(missed), change);
  const input = { ...job, layout, selection: await reselect([]), reselect };

  await recordContext(input);
  const watch = behavior ? await watchChangedCode(input, watchOf) : undefined;
  if (watch) engine.allow(shortcutsOf(input, watch, footprints));
  // Breaks come last, so that they take no time from the runs that a verdict needs.
  const breaks = watch && (() => tryBreaks(input, watch));
  if (behavior) await runBehaviorDiff(input, cleanRoom ? undefined : breaks);
  // The clean room runs every test, so it lists no selection.
  else
    engine.record(
      planWithoutRuns({ ...input.selection, ...(cleanRoom && { selected: [], widened: [], truncated: 0 }) }),
    );
  engine.record(...(await coverageEvents(change, supplied, engine.events)));
  // The clean room is not shared out, so the first shard runs it.
  if (cleanRoom && (shard?.index ?? 1) === 1)
    await (await import('./steps/clean-room.ts')).runCleanRoom(input, cleanRoom);
  if (cleanRoom) await breaks?.();
  if (comparedRuns(engine.events).length > 0) engine.record(...(context.slimImages?.notes ?? []).map(noteOf));
}

/** Records what the reader should know about the two sides, and where a merge moved the head's lines. */
async function recordContext({
  request,
  change,
  layout,
  selection: { changes },
  engine,
}: BehaviorInput): Promise<void> {
  const { project, mergeNote, head, ownHead } = change;
  const changed = new Set(changes.map(({ path }) => path));
  const notes = [
    ...(request.notes ?? []),
    ...(mergeNote ? [mergeNote] : []),
    ...project.declarationPaths
      .filter((path) => changed.has(path))
      .map((path) => `This change edits ${path}. The base's version was used here; this one applies after merging.`),
    ...(changes.every(({ role }) => role === 'inert') ? [] : project.notes),
  ];
  engine.record(...notes.map(noteOf));
  if (!change.testedCommit) return;
  const hunks = await hunksBetween(head, ownHead, (path) => changed.has(path) || layout.isTest(path));
  engine.record({ type: 'moved-lines', hunks: [...hunks] });
}

/** Starts to prepare the suites whose sources changed, while tests are selected. Their runs report any failure. */
function warmEarly(engine: Engine, { project, base, head }: Change): void {
  const sources = diffTrees(base, head).filter(({ path }) => languageOf(path));
  for (const suite of project.suites) {
    if (suite.invocations.length === 0 || !sources.some(({ path }) => isInside(path, suite.root))) continue;
    engine
      .environments()
      .then((environments) => environments.warmAhead(suite, head))
      .catch(() => {});
  }
}
