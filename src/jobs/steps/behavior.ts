import { alsoSelecting } from '../../behavior/planning/adjust-selection.ts';
import { comparisonPlanner, firstRoundOf, withoutLastReverseRuns } from '../../behavior/planning/comparison-planner.ts';
import { newlyLeftBehind } from '../../behavior/planning/left-behind.ts';
import { UserError } from '../../core/errors.ts';
import { groupBy, nameSome, unique } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import { allFinished } from '../../core/promises.ts';
import type { Target } from '../../map/selection/project-layout.ts';
import { comparedRuns, type Lane, noteOf, type PlanEvent, runsInLane } from '../../model/events.ts';
import type { Planner, SideTree } from '../../model/planner.ts';
import type { Side } from '../../model/report.ts';
import type { Selection } from '../../model/selection.ts';
import { hasRoomForMore } from '../../runs/breaks/break-sandbox.ts';
import type { Interruption } from '../../runs/engine.ts';
import type { ReportRequest } from '../request.ts';
import { type PlanningInput, planChange } from './plan.ts';

export interface BehaviorInput extends PlanningInput {
  request: ReportRequest;
  /** Selects again, knowing test files that the layout missed. */
  reselect(extraTests: string[]): Promise<Selection>;
  budgetSeconds: number;
}

type LastRound = (planner: Planner) => Promise<Interruption | undefined>;

/**
 * Adds the plan and its runs to the stream. What keeps runs from happening is an event too, not an error. `afterwards`
 * needs every run but the reverse ones, and goes on beside those where there is room. It is not called after a problem.
 */
export async function runBehaviorDiff(input: BehaviorInput, afterwards?: () => Promise<void>): Promise<void> {
  const { change, layout, selection, engine, budgetSeconds } = input;
  const { plan, trees } = await planChange(input);
  engine.record(plan);
  if (plan.lanes.length === 0 && selection.changes.every(({ role }) => role === 'inert')) return;
  const interruption =
    layout.targets.length === 0
      ? new UserError(change.project.notes.join(' '))
      : await runLanes(input, plan, trees, (planner) => driveToEnd(input, planner, afterwards));
  if (!interruption) return;
  const budgetEnded = interruption === 'deadline' || undefined;
  const reason =
    interruption === 'deadline'
      ? `The budget of ${budgetSeconds} s ended before every run had finished. Raise it with \`behavior.budget\` or \`--behavior-budget\`.`
      : interruption.message;
  engine.record({ type: 'problem', reason, budgetEnded });
}

async function runLanes(
  input: BehaviorInput,
  firstPlan: PlanEvent,
  trees: Record<Side, SideTree>,
  finish: LastRound,
): Promise<Interruption | undefined> {
  const { context, engine, budgetSeconds } = input;
  const unlisted = lanesWithoutKnownTests(input, firstPlan);
  if (firstPlan.lanes.length + unlisted.length === 0) return undefined;
  if (context.sandbox === 'local') {
    engine.record(noteOf('Tests ran in the local sandbox: on this machine, with its network, and not isolated.'));
  }
  const first = comparisonPlanner(firstPlan, trees, budgetSeconds);
  const interruption =
    (await engine.drive(firstRoundOf(first, unlisted))) ?? (await engine.attempt(() => leaveBrokenEnvironments(input)));
  if (interruption) return interruption;

  const missed = testsMissedByLayout(input);
  const exposed = testsExposedToNewState(input, firstPlan);
  if (missed.size + exposed.length === 0) return finish(first);
  const selection = alsoSelecting(exposed, await input.reselect([...missed.keys()]), input.change);
  const second = await planChange(input, selection, missed);
  engine.record(second.plan);
  return finish(comparisonPlanner(second.plan, second.trees, budgetSeconds));
}

async function driveToEnd(
  { engine }: BehaviorInput,
  planner: Planner,
  afterwards?: () => Promise<void>,
): Promise<Interruption | undefined> {
  if (!afterwards) return engine.drive(planner);
  const commands = planner.lanes.map((lane) => ({ suite: engine.suiteOf(lane) }));
  const overlaps = hasRoomForMore((await engine.environments()).sandboxes, commands);
  const interruption = await engine.drive(overlaps ? withoutLastReverseRuns(planner) : planner);
  if (interruption) return interruption;
  const reverse = overlaps ? engine.drive(planner) : Promise.resolve(undefined);
  await allFinished<unknown>([reverse, afterwards()]);
  return reverse;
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

/** All the test files of each process in which edited tests were seen to leave new state behind. */
function testsExposedToNewState({ change, layout, engine, request }: BehaviorInput, plan: PlanEvent): string[] {
  // The first shard takes every file that is selected late, and the others could not tell it of theirs.
  if ((request.shard?.index ?? 1) > 1 || plan.selection.truncated > 0) return [];
  return plan.lanes.flatMap((lane) => {
    const names = newlyLeftBehind(lane, runsInLane(engine.events, lane));
    if (names.length === 0) return [];
    engine.record(
      noteOf(`The edited tests leave ${nameSome(names)} changed, so all files that share their process ran.`),
    );
    const isOwn = ({ invocation }: Target): boolean => invocation === lane.invocation;
    return change.head.paths().filter((path) => layout.targetsFor(path).some(isOwn));
  });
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
