import { type Event, eventsOfType, noteOf, type StartEvent } from '../behavior/events.ts';
import { planWithoutRuns } from '../behavior/plan.ts';
import { startTimer } from '../runs/time-limit.ts';
import { messageOf, UserError } from '../core/errors.ts';
import type { Sandboxes } from '../environment/sandbox.ts';
import { EvidenceStore } from '../evidence/store.ts';
import type { Selection } from '../map/selection.ts';
import type { ProjectLayout } from '../runners/layout.ts';
import { type BehaviorInput, runBehaviorDiff } from './behavior.ts';
import { type Change, openChange, storeDirOf } from './change.ts';
import { LazySandboxes } from './lazy-sandboxes.ts';
import { conclude, type Outcome } from './outcome.ts';
import { coverageEvents } from './report-coverage.ts';
import type { Context, ReportRequest } from './request.ts';
import { saveReport } from './saved-reports.ts';
import { selectorOf } from './selector.ts';
import { hunksBetween } from './sides.ts';

/** The whole job, for the command, the action, the judge and replays alike. */
export async function runReport(context: Context, request: ReportRequest): Promise<Outcome> {
  const started = Date.now();
  const change = await openChange(context, request);
  const { project, base, head, baseTip, baseCommit, headCommit, testedCommit } = change;
  const { behavior, cleanRoom, shard, budgetSeconds = project.behavior.budget } = request;
  const store = new EvidenceStore(storeDirOf(context));
  await store.checkWritable();
  const timer = startTimer(Promise.resolve(budgetSeconds), started);
  const budget = { seconds: budgetSeconds, signal: AbortSignal.any([context.signal, timer.signal]) };
  const asked = { behavior, budgetSeconds, shard, cleanRoom: cleanRoom && { compareBase: cleanRoom.compareBase } };
  const commits = { baseTip, baseCommit, headCommit, testedCommit };
  const start: StartEvent = { type: 'start', schemaVersion: 1, ...commits, request: asked };
  const events: Event[] = [start];

  const lazy = new LazySandboxes(context, store);
  const sandboxes = (): Promise<Sandboxes> => lazy.open();
  if (behavior) lazy.warmEarly(change, request.changeName ?? request.head, budget.signal);

  try {
    const measured = request.coverageIsOfMerge ? { ...change, ownHead: head } : change;
    const { layout, supplied, select: selectWith } = await selectorOf(context, measured, request, store);
    const select = async (extraTests: string[]): Promise<Selection> =>
      alsoSelecting(request.extraTests ?? [], await selectWith(extraTests), change, layout);
    const selection = await select([]);
    const input = { context, request, change, layout, selection, reselect: select, store, sandboxes, budget, events };
    if (testedCommit) start.movedLines = await movedLinesOf(change, selection, layout);
    events.push(...[...(request.notes ?? []), ...notesOf(change, selection)].map(noteOf));
    if (behavior) await runBehaviorDiff(input);
    // The clean room runs everything, so what would have been selected is beside the point.
    else
      events.push(planWithoutRuns(cleanRoom ? { ...selection, selected: [], widened: [], truncated: 0 } : selection));
    events.push(...(await coverageEvents(change, supplied, events)));
    // The whole suite is not shared out.
    if (cleanRoom && (shard?.index ?? 1) === 1) events.push(...(await cleanRoomEvents(input, cleanRoom)));
    context.signal.throwIfAborted();
    store.throwIfWriteFailed();
  } catch (error) {
    await lazy.close();
    throw error;
  } finally {
    timer.cancel();
  }
  // The verdict does not wait for containers to be removed.
  const cleanedUp = lazy.close();
  const concluded = conclude(events);
  await saveReport(store.dir, concluded.events).catch((error: unknown) =>
    context.log.warn(`The report was not saved for \`onus bundle create\`: ${messageOf(error)}`),
  );
  return { ...concluded, store, base, head, cleanedUp, saveWarm: (options) => lazy.saveWarm(options) };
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

async function cleanRoomEvents(
  input: BehaviorInput,
  settings: NonNullable<ReportRequest['cleanRoom']>,
): Promise<Event[]> {
  const { request, events } = input;
  const { runCleanRoom } = await import('./clean-room.ts');
  const { coverage, ...result } = await runCleanRoom({
    ...input,
    ...settings,
    sandboxes: await input
      .sandboxes()
      .catch((error: unknown) => (error instanceof UserError ? error : Promise.reject(error))),
    changeName: request.changeName ?? request.head,
  });
  const keepsEarlier = !coverage.block.available && eventsOfType(events, 'coverage').at(-1)?.block.available;
  return [
    { type: 'clean-room', ...result },
    ...(keepsEarlier ? [] : [{ type: 'coverage' as const, ...coverage, manifests: [] }]),
  ];
}
