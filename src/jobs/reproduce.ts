import { alsoSelecting } from '../behavior/planning/adjust-selection.ts';
import { UserError } from '../core/errors.ts';
import { isInside } from '../core/paths.ts';
import type { ProjectLayout } from '../map/selection/project-layout.ts';
import { type Lane, type Run, type RunOrder, runsInLane } from '../model/events.ts';
import type { Side } from '../model/report.ts';
import { isBroken } from '../model/runner.ts';
import { withBreak } from '../strength/break-by-id.ts';
import type { Context } from './request.ts';
import { openChange } from './steps/change.ts';
import { engineFor } from './steps/engine.ts';
import { planChange } from './steps/plan.ts';
import { selectorOf } from './steps/selector.ts';
import { watchers } from './steps/strength.ts';

export interface ReproduceRequest {
  base: string;
  head: string;
  side: Side;
  /** Without a file, everything that the report ran on that side is run. */
  file?: string;
  name?: string;
  /** A break to make first, as a finding names it. */
  break?: string;
}

/** Runs one case or file as a report's side ran it. Where it passes alone, the side's other files run with it. */
export async function reproduce(context: Context, request: ReproduceRequest): Promise<Run[]> {
  const { side, file, name } = request;
  const change = await openChange(context, request);
  const { layout, select } = await selectorOf(context, change, {});
  const missedByLayout = file !== undefined && layout.targetsFor(file).length === 0 && !isStep(layout, file);
  const missed = new Map(
    missedByLayout
      ? [[file, layout.targets.filter(({ invocation }) => !invocation.step && isInside(file, invocation.cwd))]]
      : [],
  );
  // The report may have had other footprints than this clone, so the file that it names is selected in any case.
  const selection = alsoSelecting(file && layout.isTest(file) ? [file] : [], await select([...missed.keys()]), change);
  const engine = engineFor(context, { suites: change.project.suites, base: change.base, changeName: request.head });
  const { plan, trees } = await planChange(
    { context, request: {}, change, layout, selection, engine },
    selection,
    missed,
  );
  const { tree, overlay } = trees[side];
  const tested = {
    overlay,
    tree: request.break ? await withBreak(await watchers(), tree, request.break, change.base) : tree,
  };
  const filesOf = (lane: Lane): string[] => lane.files[side === 'head' || side === 'reverse' ? 'head' : 'base'];
  const withFile = plan.lanes.filter((lane) => file !== undefined && filesOf(lane).includes(file));
  // A finding can also name what only a whole run loads, such as a package with no tests.
  const lanes = withFile.length > 0 ? withFile : plan.lanes;
  if (lanes.length === 0) throw new UserError('No test reaches this change, so there is no run to reproduce.');

  const next = (lane: Lane, [first, second]: readonly Run[]): RunOrder[] => {
    const whole: RunOrder = { side, files: filesOf(lane), loadsAll: lane.siblings ? true : undefined };
    if (file === undefined || withFile.length === 0) return first ? [] : [whole];
    if (!first) return [{ ...whole, files: [file], cases: name === undefined ? undefined : [{ file, name }] }];
    const ranAll = name === undefined && whole.files.length === 1;
    return second || ranAll || failuresIn(first).length > 0 ? [] : [whole];
  };
  const interruption = await engine
    .drive({ recordsAs: 'run', lanes, treeOf: () => tested, next })
    .finally(() => engine.close());
  if (interruption) throw interruption;
  return lanes.flatMap((lane) => runsInLane(engine.events, lane).slice(-1));
}

function isStep({ targets }: ProjectLayout, file: string): boolean {
  return targets.some(({ invocation }) => invocation.step?.file === file);
}

/** What went wrong in a run, one entry for each case, file or other error. */
export function failuresIn({ result, exitCode }: Run): { where: string; message?: string }[] {
  const failures = [
    ...result.errors.map((message) => ({ where: 'The test run', message })),
    ...result.files.filter(isBroken).map(({ file, message }) => ({ where: file, message })),
    ...result.cases
      .filter(({ status }) => status === 'failed')
      .map(({ file, name, message }) => ({ where: `${file} > ${name}`, message })),
  ];
  return failures.length === 0 && exitCode !== 0
    ? [{ where: 'The test run', message: `The runner exited with code ${exitCode}.` }]
    : failures;
}
