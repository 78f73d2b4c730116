import { type CoverageRequest, type LoadedCoverage, loadCoverage } from '../../coverage/load.ts';
import { layoutOf, type ProjectLayout } from '../../map/selection/project-layout.ts';
import { selectTests } from '../../map/selection/select.ts';
import type { Selection } from '../../model/selection.ts';
import type { Engine } from '../../runs/engine.ts';
import type { Context, ReportRequest } from '../request.ts';
import { readCalls } from '../signals.ts';
import { type Change, cacheDirOf } from './change.ts';
import { type FootprintsByTarget, footprintsAt, recordedResults, selectWithFootprints } from './footprints.ts';

export interface Selector {
  layout: ProjectLayout;
  /** The head's coverage that the caller gave, and how it was asked for. */
  supplied: { request: CoverageRequest; coverage: LoadedCoverage };
  footprints: FootprintsByTarget;
  /** `extraTests` are files that a runner collects and the layout missed. */
  select(extraTests: string[]): Promise<Selection>;
}

/** Reads what selection needs beyond the change itself. `engine` is needed for `evidence`, and to check footprints' warm key. */
export async function selectorOf(
  context: Context,
  { project, base, head, ownHead, baseCommit }: Change,
  { traces, coverage: files, evidence }: Pick<ReportRequest, 'traces' | 'coverage' | 'evidence'>,
  engine?: Engine,
): Promise<Selector> {
  const layout = await layoutOf(project, [base, head]);
  const { repository } = context;
  const store = engine?.store;
  const request = { tree: head, ownHead, store, files, evidence, root: repository.root, isTest: layout.isTest };
  const coverage = await loadCoverage(request);
  const calls = await readCalls(traces ?? []);
  const known = { project, layout, base, head, calls, testLines: coverage.testLines, cacheDir: cacheDirOf(context) };
  const footprints: FootprintsByTarget = context.untrusted
    ? new Map()
    : await footprintsAt(context, { ...known, commit: baseCommit, engine });
  engine?.standIn(recordedResults(context, footprints, engine.store));
  const select: Selector['select'] = (extraTests) => {
    const input = { ...known, extraTests, explain: context.log.debug };
    // Tests that cannot be recorded have results and no footprints.
    const hasFootprints = [...footprints.values()].some(({ tests }) => tests.length > 0);
    return hasFootprints ? selectWithFootprints(input, footprints) : selectTests(input);
  };
  return { layout, supplied: { request, coverage }, footprints, select };
}
