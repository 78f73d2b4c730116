import { type CoverageRequest, type LoadedCoverage, loadCoverage } from '../../coverage/load.ts';
import { layoutOf, type ProjectLayout } from '../../map/selection/project-layout.ts';
import { selectTests } from '../../map/selection/select.ts';
import type { Selection } from '../../model/selection.ts';
import type { Engine } from '../../runs/engine.ts';
import type { Context, ReportRequest } from '../request.ts';
import { readCalls } from '../signals.ts';
import { type Change, cacheDirOf } from './change.ts';
import {
  type FootprintsByTarget,
  footprintsAt,
  inSameEnvironment,
  recordedResults,
  selectWithFootprints,
} from './footprints.ts';

const NONE: FootprintsByTarget = new Map();

export interface Selector {
  layout: ProjectLayout;
  /** The head's coverage that the caller gave, and how it was asked for. */
  supplied: { request: CoverageRequest; coverage: LoadedCoverage };
  footprints: FootprintsByTarget;
  /** `extraTests` are files that a runner collects and the layout missed. */
  select(extraTests: string[]): Promise<Selection>;
}

/**
 * Reads what selection needs beyond the change itself. `engine` is needed for `evidence`, and to check footprints' warm
 * key. That may wait for an image and an install, so `meanwhile` is first given the likely selection.
 */
export async function selectorOf(
  context: Context,
  { project, base, head, ownHead, baseCommit }: Change,
  { traces, coverage: files, evidence }: Pick<ReportRequest, 'traces' | 'coverage' | 'evidence'>,
  engine?: Engine,
  meanwhile?: (presumed: Selection, layout: ProjectLayout) => void,
): Promise<Selector> {
  const layout = await layoutOf(project, [base, head]);
  const { repository } = context;
  const store = engine?.store;
  const request = { tree: head, ownHead, store, files, evidence, root: repository.root, isTest: layout.isTest };
  const coverage = await loadCoverage(request);
  const calls = await readCalls(traces ?? []);
  const known = { project, layout, base, head, calls, testLines: coverage.testLines, cacheDir: cacheDirOf(context) };
  const selectBy = (holding: FootprintsByTarget, extraTests: string[]): Promise<Selection> => {
    const input = { ...known, extraTests, explain: context.log.debug };
    // Tests that cannot be recorded have results and no footprints.
    const hasFootprints = [...holding.values()].some(({ tests }) => tests.length > 0);
    return hasFootprints ? selectWithFootprints(input, holding) : selectTests(input);
  };
  const stored = context.untrusted ? NONE : await footprintsAt(context, { ...known, commit: baseCommit });
  const presumed = await selectBy(stored, []);
  meanwhile?.(presumed, layout);
  // A change that can affect no test, by the map or by any footprint, must not wait for an image.
  const isInert = presumed.changes.every(({ role }) => role === 'inert');
  const footprints = isInert ? NONE : engine ? await inSameEnvironment(stored, engine, base) : stored;
  engine?.standIn(recordedResults(context, footprints, engine.store));
  const select: Selector['select'] = async (extraTests) =>
    extraTests.length === 0 && (isInert || footprints.size === stored.size)
      ? presumed
      : selectBy(footprints, extraTests);
  return { layout, supplied: { request, coverage }, footprints, select };
}
