import { withRescriptedTests, withSourcesAsCode } from '../../behavior/planning/adjust-selection.ts';
import { mixTrees } from '../../behavior/planning/mixed-trees.ts';
import { planRuns } from '../../behavior/planning/plan.ts';
import { filesOfShard } from '../../behavior/shards.ts';
import type { ProjectLayout, Target } from '../../map/selection/project-layout.ts';
import { comparedRuns, type PlanEvent } from '../../model/events.ts';
import type { SideTree } from '../../model/planner.ts';
import type { Side } from '../../model/report.ts';
import type { Selection } from '../../model/selection.ts';
import type { Engine } from '../../runs/engine.ts';
import type { Context, ReportRequest } from '../request.ts';
import { type Change, declaredByHead } from './change.ts';

export interface PlanningInput {
  context: Context;
  request: Pick<ReportRequest, 'shard' | 'history'>;
  change: Change;
  layout: ProjectLayout;
  selection: Selection;
  engine: Engine;
}

/** `missed` holds test files that a runner collects and the layout did not know, and `found` is the selection with them. */
export async function planChange(
  input: PlanningInput,
  found = input.selection,
  missed = new Map<string, Target[]>(),
): Promise<{ plan: PlanEvent; trees: Record<Side, SideTree> }> {
  const { context, request, change, engine } = input;
  const { base, head } = change;
  const { shard, history } = request;
  const layout = { ...input.layout, targetsFor: (file: string) => missed.get(file) ?? input.layout.targetsFor(file) };
  const seenAsSources = new Set(comparedRuns(engine.events).flatMap(({ result }) => result.inSource ?? []));
  const isSource = (path: string): boolean => seenAsSources.has(path) || layout.isAlsoCode(path);
  const selection = withSourcesAsCode(withRescriptedTests(found, change, layout), isSource);
  const { changes } = selection;
  const [cross, reverse] = await Promise.all([
    mixTrees(head, base, changes, layout),
    mixTrees(base, head, changes, layout),
  ]);

  const known = new Set(withRescriptedTests(input.selection, change, input.layout).selected.map(({ file }) => file));
  const mine = shard && filesOfShard([...known], shard, history?.seconds);
  const isFirstShard = (shard?.index ?? 1) === 1;
  const plan = await planRuns({
    ...change,
    layout,
    selection,
    cross,
    headProject: changes.some(({ role }) => role === 'other' || role === 'harness')
      ? await declaredByHead(context, change)
      : undefined,
    // Only the first shard is sure to run something, so only it can learn of tests that the layout missed.
    inShard: (file) => !mine || (known.has(file) ? mine.has(file) : isFirstShard),
    isFirstShard,
    reproduceFlags: reproduceFlagsOf(context),
    flakedBefore: history?.flaky ?? [],
  });
  return { plan, trees: { base: { tree: base }, head: { tree: head }, cross, reverse } };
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
