import { type Event, eventsOfType, noteOf } from '../behavior/events.ts';
import { planWithoutRuns } from '../behavior/plan.ts';
import { startTimer } from '../behavior/time-limit.ts';
import { UserError } from '../core/errors.ts';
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

/** The whole job, for the command, the action, the judge and replays alike. */
export async function runReport(context: Context, request: ReportRequest): Promise<Outcome> {
  const started = Date.now();
  const change = await openChange(context, request);
  const { project, base, head, baseTip, baseCommit, headCommit } = change;
  const { behavior, cleanRoom, shard, budgetSeconds = project.behavior.budget } = request;
  const timer = startTimer(Promise.resolve(budgetSeconds), started);
  const budget = { seconds: budgetSeconds, signal: AbortSignal.any([context.signal, timer.signal]) };
  const store = new EvidenceStore(storeDirOf(context));
  const asked = { behavior, budgetSeconds, shard, cleanRoom: cleanRoom && { compareBase: cleanRoom.compareBase } };
  const events: Event[] = [{ type: 'start', schemaVersion: 1, baseTip, baseCommit, headCommit, request: asked }];

  const lazy = new LazySandboxes(context, store);
  const sandboxes = (): Promise<Sandboxes> => lazy.open();
  if (behavior) lazy.warmEarly(change, request.changeName ?? request.head, budget.signal);

  try {
    const { layout, supplied, select: selectWith } = await selectorOf(context, change, request, store);
    const select = async (extraTests: string[]): Promise<Selection> =>
      alsoSelecting(request.extraTests ?? [], await selectWith(extraTests), change, layout);
    const selection = await select([]);
    const input = { context, request, change, layout, selection, reselect: select, store, sandboxes, budget, events };
    events.push(...notesOf(change, selection).map(noteOf));
    if (behavior) await runBehaviorDiff(input);
    // The clean room runs everything, so what would have been selected is beside the point.
    else
      events.push(planWithoutRuns(cleanRoom ? { ...selection, selected: [], widened: [], truncated: 0 } : selection));
    events.push(...(await coverageEvents(change, supplied, events)));
    // The whole suite is not shared out.
    if (cleanRoom && (shard?.index ?? 1) === 1) events.push(...(await cleanRoomEvents(input, cleanRoom)));
    context.signal.throwIfAborted();
  } catch (error) {
    await lazy.close();
    throw error;
  } finally {
    timer.cancel();
  }
  // The verdict does not wait for containers to be removed.
  const cleanedUp = lazy.close();
  const concluded = conclude(events);
  await saveReport(store.dir, concluded.events);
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

function notesOf({ project }: Change, { changes }: Selection): string[] {
  const edited = changes.map(({ path }) => path).filter((path) => project.declarationPaths.includes(path));
  const told = edited.map(
    (path) => `This change edits ${path}. The base's version was used here; this one applies after merging.`,
  );
  return changes.every(({ role }) => role === 'inert') ? told : [...told, ...project.notes];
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
