import { Environments } from '../runs/environments.ts';
import { type Event, eventsOfType, type Lane, noteOf, type PlanEvent } from '../behavior/events.ts';
import { mixTrees } from '../behavior/mixed-trees.ts';
import { planRuns } from '../behavior/plan.ts';
import { allFinished, Scheduler, type SchedulerOptions } from '../behavior/scheduler.ts';
import { filesOfShard } from '../behavior/shards.ts';
import { UserError } from '../core/errors.ts';
import { groupBy, unique } from '../core/lists.ts';
import { isInside } from '../core/paths.ts';
import type { Sandboxes } from '../environment/sandbox.ts';
import type { EvidenceStore } from '../evidence/store.ts';
import type { Selection } from '../map/selection.ts';
import type { ProjectLayout, Target } from '../runners/layout.ts';
import { type Change, cacheDirOf, declaredByHead } from './change.ts';
import type { Context, ReportRequest } from './request.ts';

export interface BehaviorInput {
  context: Context;
  request: ReportRequest;
  change: Change;
  layout: ProjectLayout;
  selection: Selection;
  /** Selects again, knowing test files that the layout missed. */
  reselect(extraTests: string[]): Promise<Selection>;
  store: EvidenceStore;
  /** Not called for a change that needs no run. */
  sandboxes(): Promise<Sandboxes>;
  budget: { seconds: number; signal: AbortSignal };
  events: Event[];
}

/** Adds the plan and its runs to the stream. What keeps runs from happening is an event too, not an error. */
export async function runBehaviorDiff(input: BehaviorInput): Promise<void> {
  const { context, change, selection, budget, events } = input;
  const plan = await planFor(input, selection, new Map());
  events.push(plan);
  if (plan.lanes.length === 0 && selection.changes.every(({ role }) => role === 'inert')) return;
  try {
    if (input.layout.targets.length === 0) throw new UserError(change.project.notes.join(' '));
    await runLanes(input, plan);
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof UserError && !budget.signal.aborted) return problem(input, error.message);
    if (!budget.signal.aborted) throw error;
  }
  context.signal.throwIfAborted();
  if (budget.signal.aborted) {
    problem(
      input,
      `The budget of ${budget.seconds} s ended before every run had finished. Raise it with \`behavior.budget\` or \`--behavior-budget\`.`,
      true,
    );
  }
}

function problem({ context, events }: BehaviorInput, reason: string, budgetEnded?: true): void {
  context.log.info(`behavior: ${reason}`);
  events.push({ type: 'problem', reason, budgetEnded });
}

async function runLanes(input: BehaviorInput, firstPlan: PlanEvent): Promise<void> {
  const { context, request, change, store, budget, events } = input;
  const { base, project } = change;
  const unlisted = lanesWithoutKnownTests(input, firstPlan);
  if (firstPlan.lanes.length + unlisted.length === 0) return;

  const sandboxes = await input.sandboxes();
  const { signal } = budget;
  const note = (text: string): void => void events.push(noteOf(text));
  if (sandboxes.kind === 'local')
    note('Tests ran in the local sandbox: on this machine, with its network, and not isolated.');
  const environments = new Environments({
    sandboxes,
    base,
    changeName: request.changeName ?? request.head,
    signal,
    note,
  });
  const schedulerFor = async (plan: PlanEvent, missed: Map<string, Target[]>): Promise<Scheduler> => {
    const sides = await sidesOf(change, plan.selection, layoutWith(input.layout, missed));
    return new Scheduler({
      sandboxes,
      environments,
      suites: project.suites,
      sides,
      store,
      cacheDir: context.untrusted ? undefined : cacheDirOf(context),
      budgetSeconds: budget.seconds,
      isShard: request.shard !== undefined,
      signal,
      log: context.log,
      events,
    });
  };
  const first = await schedulerFor(firstPlan, new Map());
  await allFinished([
    ...firstPlan.lanes.map((lane) => first.start(firstPlan, lane)),
    ...unlisted.map((lane) => first.list(lane)),
  ]);
  await leaveBrokenDevcontainers(input, environments);

  const missed = testsMissedByLayout(input);
  const plan = missed.size === 0 ? firstPlan : await planFor(input, await input.reselect([...missed.keys()]), missed);
  if (plan !== firstPlan) events.push(plan);
  const rest = plan === firstPlan ? first : await schedulerFor(plan, missed);
  await allFinished(plan.lanes.map((lane) => rest.finish(plan, lane)));
}

/** Forgets the runs of a suite whose devcontainer installs but cannot run the base's tests, so that they are ordered again. */
async function leaveBrokenDevcontainers(
  { change, budget, events }: BehaviorInput,
  environments: Environments,
): Promise<void> {
  budget.signal.throwIfAborted();
  for (const suite of change.project.suites) {
    const inSuite = (event: Event): boolean => event.type === 'run' && event.suite === suite.name;
    const atBase = eventsOfType(events.filter(inSuite), 'run').filter(({ side }) => side === 'base');
    const broken =
      atBase.some(({ exitCode }) => exitCode !== 0) &&
      !atBase.some(({ result }) => result.cases.some(({ status }) => status === 'passed'));
    if (broken && (await environments.giveWay(suite, 'no test passed in it'))) {
      events.splice(0, events.length, ...events.filter((event) => !inSuite(event)));
    }
  }
}

/** The tree that each side runs. */
export async function sidesOf(
  { base, head }: Change,
  { changes }: Selection,
  layout: ProjectLayout,
): Promise<SchedulerOptions['sides']> {
  const [cross, reverse] = await Promise.all([
    mixTrees(head, base, changes, layout),
    mixTrees(base, head, changes, layout),
  ]);
  return { base: { tree: base }, head: { tree: head }, cross, reverse };
}

export function layoutWith(layout: ProjectLayout, missed: Map<string, Target[]>): ProjectLayout {
  return { ...layout, targetsFor: (file) => missed.get(file) ?? layout.targetsFor(file) };
}

export async function planFor(
  input: Pick<BehaviorInput, 'context' | 'request' | 'change' | 'layout' | 'selection' | 'events'>,
  found: Selection,
  missed: Map<string, Target[]>,
): Promise<PlanEvent> {
  const { context, request, change, events } = input;
  const { shard, history } = request;
  const layout = layoutWith(input.layout, missed);
  const selection = withSourcesAsCode(withRescriptedTests(found, change, layout), layout, events);
  const known = withRescriptedTests(input.selection, change, input.layout).selected.map(({ file }) => file);
  const mine = shard && filesOfShard(known, shard, history?.seconds);
  const selectedBefore = new Set(known);
  const isFirstShard = (shard?.index ?? 1) === 1;
  return planRuns({
    ...change,
    layout,
    selection,
    cross: await mixTrees(change.head, change.base, selection.changes, layout),
    headProject: selection.changes.some(({ role }) => role === 'other')
      ? await declaredByHead(context, change)
      : undefined,
    // Only the first shard is sure to run something, and so to learn of tests that the layout missed.
    inShard: (file) => !mine || (selectedBefore.has(file) ? mine.has(file) : isFirstShard),
    isFirstShard,
    reproduceFlags: reproduceFlagsOf(context),
    flakedBefore: history?.flaky ?? [],
  });
}

function reproduceFlagsOf({ config, workingDirectory, sandbox, sandboxImage }: Context): string[] {
  const flags = {
    '--config': config && 'onDisk' in config ? config.onDisk : undefined,
    '--base-config': config && 'inTree' in config ? config.inTree : undefined,
    '--working-directory': workingDirectory,
    '--sandbox': sandbox === 'local' ? sandbox : undefined,
    '--sandbox-image': sandboxImage,
  };
  return Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : []));
}

/** An edit to how an invocation runs reaches all of its tests, whichever file the edit is in. */
function withRescriptedTests(selection: Selection, { base, head }: Change, layout: ProjectLayout): Selection {
  const isRescripted = ({ rescripted, suite: { atHead, environment } }: Target): boolean =>
    rescripted !== undefined || (atHead !== undefined && atHead.build !== environment.build);
  if (!layout.targets.some(isRescripted)) return selection;
  const selected = new Set(selection.selected.map(({ file }) => file));
  const more = unique([...head.paths(), ...base.paths()])
    .filter((file) => !selected.has(file) && layout.targetsFor(file).some(isRescripted))
    .map((file) => ({ file, changed: false, depth: 0, base: base.has(file), head: head.has(file) }));
  return { ...selection, selected: [...selection.selected, ...more] };
}

/** Before a change counts as untested for want of test files, the runner is asked whether it knows of any. */
function lanesWithoutKnownTests({ change, layout, selection }: BehaviorInput, plan: PlanEvent): Lane[] {
  const changed = selection.changes.filter(({ role }) => role !== 'inert');
  const paths = change.head.paths();
  const planned = new Set(plan.lanes.map(({ invocation }) => invocation));
  return layout.targets
    .filter(
      ({ invocation, rescripted }) => !invocation.step && !planned.has(invocation) && (!rescripted || rescripted.head),
    )
    .filter(({ invocation }) => paths.some((path) => isInside(path, invocation.cwd)))
    .filter(({ invocation }) => changed.some(({ path }) => path.startsWith(invocation.cwd)))
    .filter((target) => !paths.some((path) => layout.targetsFor(path).includes(target)))
    .map(({ suite, invocation, rescripted }) => ({
      suite: suite.name,
      invocation,
      headInvocation: rescripted?.head,
      files: { head: [], base: [], cross: [] },
    }));
}

function testsMissedByLayout({ change, layout, events }: BehaviorInput): Map<string, Target[]> {
  const { project, base, head } = change;
  if (project.tests.globs) return new Map();
  const claims = eventsOfType(events, 'run').flatMap((run) => {
    const target = layout.targets.find(
      ({ suite, invocation }) => suite.name === run.suite && invocation.variant === run.variant,
    );
    const files = (run.result.collected ?? []).filter(
      (file) => layout.targetsFor(file).length === 0 && (head.has(file) || base.has(file)),
    );
    return target ? files.map((file) => ({ file, target })) : [];
  });
  return new Map(
    [...groupBy(claims, ({ file }) => file)].map(([file, group]) => [file, unique(group.map(({ target }) => target))]),
  );
}

/** A source that is also run as a test stays code: the cross run must not put the base's version back. */
function withSourcesAsCode(selection: Selection, layout: ProjectLayout, events: readonly Event[]): Selection {
  const sources = new Set(eventsOfType(events, 'run').flatMap(({ result }) => result.inSource ?? []));
  const changes = selection.changes.map((change) =>
    change.role === 'test' && (sources.has(change.path) || layout.isAlsoCode(change.path))
      ? { ...change, role: 'code' as const }
      : change,
  );
  return { ...selection, changes };
}
