import { comparisonPlanner, firstRoundOf } from '../../behavior/planning/comparison-planner.ts';
import { mixTrees } from '../../behavior/planning/mixed-trees.ts';
import { planRuns } from '../../behavior/planning/plan.ts';
import { filesOfShard } from '../../behavior/shards.ts';
import { UserError } from '../../core/errors.ts';
import { groupBy, unique } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import type { ProjectLayout, Target } from '../../map/selection/project-layout.ts';
import { comparedRuns, type Event, type Lane, noteOf, type PlanEvent } from '../../model/events.ts';
import type { Planner, SideTree } from '../../model/planner.ts';
import type { Side } from '../../model/report.ts';
import type { Selection } from '../../model/selection.ts';
import type { Engine, Interruption } from '../../runs/engine.ts';
import type { Context, ReportRequest } from '../request.ts';
import { type Change, declaredByHead } from './change.ts';

export interface BehaviorInput {
  context: Context;
  request: ReportRequest;
  change: Change;
  layout: ProjectLayout;
  selection: Selection;
  /** Selects again, knowing test files that the layout missed. */
  reselect(extraTests: string[]): Promise<Selection>;
  engine: Engine;
  budgetSeconds: number;
}

/** Adds the plan and its runs to the stream. What keeps runs from happening is an event too, not an error. */
export async function runBehaviorDiff(input: BehaviorInput): Promise<void> {
  const { context, change, layout, selection, engine, budgetSeconds } = input;
  const plan = await planFor(input, selection, new Map());
  engine.record(plan);
  if (plan.lanes.length === 0 && selection.changes.every(({ role }) => role === 'inert')) return;
  const interruption =
    layout.targets.length === 0 ? new UserError(change.project.notes.join(' ')) : await runLanes(input, plan);
  if (!interruption) return;
  const budgetEnded = interruption === 'deadline' || undefined;
  const reason =
    interruption === 'deadline'
      ? `The budget of ${budgetSeconds} s ended before every run had finished. Raise it with \`behavior.budget\` or \`--behavior-budget\`.`
      : interruption.message;
  context.log.info(`behavior: ${reason}`);
  engine.record({ type: 'problem', reason, budgetEnded });
}

async function runLanes(input: BehaviorInput, firstPlan: PlanEvent): Promise<Interruption | undefined> {
  const { context, change, engine } = input;
  const unlisted = lanesWithoutKnownTests(input, firstPlan);
  if (firstPlan.lanes.length + unlisted.length === 0) return undefined;
  if (context.sandbox === 'local') {
    engine.record(noteOf('Tests ran in the local sandbox: on this machine, with its network, and not isolated.'));
  }
  const plannerFor = async (plan: PlanEvent, missed: Map<string, Target[]>): Promise<Planner> =>
    comparisonPlanner(
      plan,
      await sidesOf(change, plan.selection, layoutWith(input.layout, missed)),
      input.budgetSeconds,
    );

  const first = await plannerFor(firstPlan, new Map());
  const interruption =
    (await engine.drive(firstRoundOf(first, unlisted))) ?? (await engine.attempt(() => leaveBrokenEnvironments(input)));
  if (interruption) return interruption;

  const missed = testsMissedByLayout(input);
  if (missed.size === 0) return engine.drive(first);
  const plan = await planFor(input, await input.reselect([...missed.keys()]), missed);
  engine.record(plan);
  return engine.drive(await plannerFor(plan, missed));
}

/** A suite starts over in the detected environment when its devcontainer installs but cannot run the base's tests. */
async function leaveBrokenEnvironments({ change, engine }: BehaviorInput): Promise<void> {
  for (const suite of change.project.suites) {
    const atBase = comparedRuns(engine.events).filter((run) => run.suite === suite.name && run.side === 'base');
    const broken =
      atBase.some(({ exitCode }) => exitCode !== 0) &&
      !atBase.some(({ result }) => result.cases.some(({ status }) => status === 'passed'));
    if (broken && (await (await engine.environments()).giveWay(suite, 'no test passed in it'))) {
      engine.record({ type: 'restart', suite: suite.name });
    }
  }
}

/** The tree that each side runs. */
export async function sidesOf(
  { base, head }: Change,
  { changes }: Selection,
  layout: ProjectLayout,
): Promise<Record<Side, SideTree>> {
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
  input: Pick<BehaviorInput, 'context' | 'request' | 'change' | 'layout' | 'selection' | 'engine'>,
  found: Selection,
  missed: Map<string, Target[]>,
): Promise<PlanEvent> {
  const { context, request, change, engine } = input;
  const { shard, history } = request;
  const layout = layoutWith(input.layout, missed);
  const selection = withSourcesAsCode(withRescriptedTests(found, change, layout), layout, engine.events);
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

function testsMissedByLayout({ change, layout, engine }: BehaviorInput): Map<string, Target[]> {
  const { project, base, head } = change;
  if (project.tests.globs) return new Map();
  const claims = comparedRuns(engine.events).flatMap((run) => {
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
  const sources = new Set(comparedRuns(events).flatMap(({ result }) => result.inSource ?? []));
  const changes = selection.changes.map((change) =>
    change.role === 'test' && (sources.has(change.path) || layout.isAlsoCode(change.path))
      ? { ...change, role: 'code' as const }
      : change,
  );
  return { ...selection, changes };
}
