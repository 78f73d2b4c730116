// Tests that selection cannot name, and that only a run brings to light.

import { newlyLeftBehind } from '../../behavior/planning/left-behind.ts';
import { groupBy, nameSome, unique } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import { runnerFor } from '../../languages/runners.ts';
import type { Target } from '../../map/selection/project-layout.ts';
import { comparedRuns, type Lane, noteOf, type PlanEvent, runsInLane } from '../../model/events.ts';
import type { Planner } from '../../model/planner.ts';
import type { PlanningInput } from './plan.ts';

/** Before a change counts as untested for want of test files, the runner is asked whether it knows of any. */
export function lanesWithoutKnownTests({ change, layout, selection }: PlanningInput, plan: PlanEvent): Lane[] {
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
export function testsExposedToNewState({ change, layout, engine, request }: PlanningInput, plan: PlanEvent): string[] {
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

/** A file that a plugin collects would be selected once it is known, so the first runs take it on and need no repeat. */
export function adoptableIn(
  { change, layout, request }: PlanningInput,
  { codeChanged }: PlanEvent,
): NonNullable<Planner['adoptable']> {
  const adopts = codeChanged && !change.project.tests.globs && (request.shard?.index ?? 1) === 1;
  return ({ invocation }, { side, retry }) =>
    adopts && runnerFor(invocation.runner).adopts && (side === 'head' || side === 'base') && retry !== 'narrow'
      ? change[side].paths().filter((path) => isInside(path, invocation.cwd) && !layout.isTest(path))
      : [];
}

/** The files that a runner collects and the layout did not know, with the commands that collect them. */
export function testsMissedByLayout({ change, layout, engine }: PlanningInput): Map<string, Target[]> {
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
