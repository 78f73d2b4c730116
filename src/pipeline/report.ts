import { type CoverageEvent, type Event, eventsOfType } from '../behavior/events.ts';
import { planWithoutRuns } from '../behavior/plan.ts';
import type { Sandboxes } from '../environment/sandbox.ts';
import { EvidenceStore } from '../evidence/store.ts';
import type { Selection } from '../map/selection.ts';
import { layoutOf } from '../runners/layout.ts';
import { runBehaviorDiff } from './behavior.ts';
import { type Change, cacheDirOf, openChange, storeDirOf } from './change.ts';
import { coverageBlock, type LoadedCoverage, loadCoverage } from './coverage.ts';
import { conclude, type Outcome } from './outcome.ts';
import type { Context, ReportRequest } from './request.ts';
import { saveReport } from './saved-reports.ts';
import { selectChange } from './selection.ts';

/** The longest delay that a timer takes. */
const MAX_BUDGET_MS = 2 ** 31 - 1;

/** The whole job, for the command, the action, the judge and replays alike. */
export async function runReport(context: Context, request: ReportRequest): Promise<Outcome> {
  const started = Date.now();
  const change = await openChange(context, request);
  const { project, base, head, baseTip, baseCommit, headCommit } = change;
  const { behavior, cleanRoom, shard } = request;
  const budgetSeconds = request.budgetSeconds ?? project.behavior.budget;
  const budgetEnd = new AbortController();
  const budgetTimer = setTimeout(
    () => budgetEnd.abort(),
    Math.min(MAX_BUDGET_MS, started + budgetSeconds * 1000 - Date.now()),
  );
  const budget = { seconds: budgetSeconds, signal: AbortSignal.any([context.signal, budgetEnd.signal]) };
  const store = new EvidenceStore(storeDirOf(context));
  const events: Event[] = [
    {
      type: 'start',
      schemaVersion: 1,
      baseTip,
      baseCommit,
      headCommit,
      request: { behavior, budgetSeconds, shard, cleanRoom: cleanRoom && { compareBase: cleanRoom.compareBase } },
    },
  ];

  let opened: Promise<Sandboxes> | undefined;
  const sandboxes = (): Promise<Sandboxes> => {
    const { sandbox: choice, log, warmCache, untrusted } = context;
    opened ??= import('../environment/open.ts').then(({ openSandboxes }) =>
      openSandboxes({ choice, store, log, warmCache, untrusted }),
    );
    return opened;
  };
  const ifOpen = async (): Promise<Sandboxes | undefined> => opened?.catch(() => undefined);

  try {
    const [layout, supplied] = await Promise.all([
      layoutOf(project, [base, head]),
      loadCoverage({ tree: head, store, files: request.coverage, evidence: request.evidence }),
    ]);
    const select = (extraTests: string[]): Promise<Selection> =>
      selectChange({
        project,
        layout,
        base,
        head,
        cacheDir: cacheDirOf(context),
        traces: request.traces,
        coverage: supplied,
        extraTests,
      });
    const selection = await select([]);
    events.push(...notesOf(change, selection).map((text) => ({ type: 'note' as const, text })));
    if (behavior)
      await runBehaviorDiff({
        context,
        request,
        change,
        layout,
        selection,
        reselect: select,
        store,
        sandboxes,
        budget,
        events,
      });
    else events.push(planWithoutRuns(selection));
    events.push(...(await coverageEvents(change, request, store, supplied, events)));
    context.signal.throwIfAborted();
  } finally {
    clearTimeout(budgetTimer);
    await (await ifOpen())?.close();
  }
  const concluded = conclude(events);
  await saveReport(store.dir, concluded.events);
  return { ...concluded, store, base, head, saveWarm: async (options) => (await ifOpen())?.saveWarm(options) };
}

function notesOf({ project }: Change, { changes }: Selection): string[] {
  const edited = changes.map(({ path }) => path).filter((path) => project.declarationPaths.includes(path));
  const told = edited.map(
    (path) => `This change edits ${path}. The base's version was used here; this one applies after merging.`,
  );
  return changes.every(({ role }) => role === 'inert') ? told : [...told, ...project.notes];
}

/** Supplied coverage and, where the environment declares it, what the base and head runs recorded. */
async function coverageEvents(
  { project, base, head }: Change,
  request: ReportRequest,
  store: EvidenceStore,
  supplied: LoadedCoverage,
  events: readonly Event[],
): Promise<Event[]> {
  const recording = new Set(
    project.suites.filter(({ environment }) => environment.coverage.length > 0).map(({ name }) => name),
  );
  const runs = eventsOfType(events, 'run').filter(({ suite, retry }) => recording.has(suite) && !retry);
  const manifestsOf = (side: string): string[] =>
    runs.filter((run) => run.side === side).map(({ manifest }) => manifest);
  const [before, after] =
    runs.length === 0
      ? [undefined, supplied]
      : await Promise.all([
          loadCoverage({ tree: base, store, manifests: manifestsOf('base') }),
          loadCoverage({
            tree: head,
            store,
            files: request.coverage,
            evidence: request.evidence,
            manifests: manifestsOf('head'),
          }),
        ]);
  const lanes = eventsOfType(events, 'plan').at(-1)?.lanes ?? [];
  const sameTests =
    supplied.sources.length === 0 && lanes.every(({ files }) => files.base.join('\0') === files.head.join('\0'));
  const block = await coverageBlock({ base, head, before, after, sameTests });
  const measured = (loaded?: LoadedCoverage): CoverageEvent['after'] =>
    loaded?.sources.length ? loaded.lines : undefined;
  return [
    { type: 'coverage', block, before: measured(before), after: measured(after), manifests: after.manifests },
    ...after.notes.map((text) => ({ type: 'note' as const, text })),
  ];
}
