import { alsoSelecting } from '../../behavior/planning/adjust-selection.ts';
import { comparisonPlanner, firstRoundOf, withoutLastReverseRuns } from '../../behavior/planning/comparison-planner.ts';
import { UserError } from '../../core/errors.ts';
import { allFinished } from '../../core/promises.ts';
import { comparedRuns, noteOf, type PlanEvent } from '../../model/events.ts';
import type { Planner, SideTree } from '../../model/planner.ts';
import type { Side } from '../../model/report.ts';
import type { Selection } from '../../model/selection.ts';
import { hasRoomForMore } from '../../runs/breaks/break-sandbox.ts';
import type { Interruption } from '../../runs/engine.ts';
import type { ReportRequest } from '../request.ts';
import { adoptableIn, lanesWithoutKnownTests, testsExposedToNewState, testsMissedByLayout } from './late-tests.ts';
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
  const firstRound = { ...firstRoundOf(first, unlisted), adoptable: adoptableIn(input, firstPlan) };
  const interruption = (await engine.drive(firstRound)) ?? (await engine.attempt(() => leaveBrokenEnvironments(input)));
  if (interruption) return interruption;

  const missed = testsMissedByLayout(input);
  const exposed = testsExposedToNewState(input, firstPlan);
  if (missed.size + exposed.length === 0) return finish(first);
  const adopted = comparedRuns(engine.events).flatMap(({ files }) => files.filter((file) => missed.has(file)));
  const selection = alsoSelecting([...exposed, ...adopted], await input.reselect([...missed.keys()]), input.change);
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
