import { Environments } from '../runs/environments.ts';
import type { Lane, RunEvent } from '../behavior/events.ts';
import { execute } from '../runs/execute.ts';
import { UserError } from '../core/errors.ts';
import { isInside } from '../core/paths.ts';
import { EvidenceStore } from '../evidence/store.ts';
import type { ProjectLayout } from '../runners/layout.ts';
import type { Side } from '../verdict/model.ts';
import { layoutWith, planFor, sidesOf } from './behavior.ts';
import { openChange, storeDirOf } from './change.ts';
import { LazySandboxes } from './lazy-sandboxes.ts';
import type { Context } from './request.ts';
import { selectorOf } from './selector.ts';

export interface ReproduceRequest {
  base: string;
  head: string;
  side: Side;
  /** Without a file, everything that the report ran on that side is run. */
  file?: string;
  name?: string;
}

/** Runs one case or file as a report's side ran it. Where it passes alone, the side's other files run with it. */
export async function reproduce(context: Context, request: ReproduceRequest): Promise<RunEvent[]> {
  const { side, file, name } = request;
  const { log, signal } = context;
  const change = await openChange(context, request);
  const { layout, select } = await selectorOf(context, change, {});
  const missedByLayout = file !== undefined && layout.targetsFor(file).length === 0 && !isStep(layout, file);
  const missed = new Map(
    missedByLayout
      ? [[file, layout.targets.filter(({ invocation }) => !invocation.step && isInside(file, invocation.cwd))]]
      : [],
  );
  const selection = await select([...missed.keys()]);
  const input = { context, request: { ...request, behavior: true }, change, layout, selection, events: [] };
  const plan = await planFor(input, selection, missed);
  const sides = await sidesOf(change, plan.selection, layoutWith(layout, missed));
  const filesOf = (lane: Lane): string[] => lane.files[side === 'head' || side === 'reverse' ? 'head' : 'base'];
  const withFile = plan.lanes.filter((lane) => file !== undefined && filesOf(lane).includes(file));
  // A finding can also name what only a whole run loads, such as a package with no tests.
  const lanes = withFile.length > 0 ? withFile : plan.lanes;
  if (lanes.length === 0) throw new UserError('No test reaches this change, so there is no run to reproduce.');

  const lazy = new LazySandboxes(context, new EvidenceStore(storeDirOf(context)));
  try {
    const sandboxes = await lazy.open();
    const environments = new Environments({
      sandboxes,
      base: change.base,
      changeName: request.head,
      signal,
      note: log.info,
    });
    const runs: RunEvent[] = [];
    for (const lane of lanes) {
      const suite = change.project.suites.find(({ name }) => name === lane.suite);
      if (!suite) continue;
      const shared = { environments, log, signal, suite, lane, side: sides[side], freshInstall: false, isShard: false };
      const run = (files: string[], cases?: { file: string; name: string }[]): Promise<RunEvent> =>
        execute({ ...shared, order: { side, files, loadsAll: lane.siblings ? true : undefined }, cases });
      const alone =
        file !== undefined && withFile.length > 0
          ? await run([file], name === undefined ? undefined : [{ file, name }])
          : undefined;
      const nothingMore = name === undefined && filesOf(lane).length === 1;
      runs.push(alone && (failuresIn(alone).length > 0 || nothingMore) ? alone : await run(filesOf(lane)));
      signal.throwIfAborted();
    }
    return runs;
  } finally {
    await lazy.close();
  }
}

function isStep({ targets }: ProjectLayout, file: string): boolean {
  return targets.some(({ invocation }) => invocation.step?.file === file);
}

/** What went wrong in a run, one entry for each case, file or other error. */
export function failuresIn({ result, exitCode }: RunEvent): { where: string; message?: string }[] {
  const failures = [
    ...result.errors.map((message) => ({ where: 'The test run', message })),
    ...result.files
      .filter(({ state }) => state === 'load-failed' || state === 'unanswered')
      .map(({ file, message }) => ({ where: file, message })),
    ...result.cases
      .filter(({ status }) => status === 'failed')
      .map(({ file, name, message }) => ({ where: `${file} > ${name}`, message })),
  ];
  return failures.length === 0 && exitCode !== 0
    ? [{ where: 'The test run', message: `The runner exited with code ${exitCode}.` }]
    : failures;
}
