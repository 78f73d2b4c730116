import { type CoverageRequest, type LoadedCoverage, loadCoverage } from '../../coverage/load.ts';
import type { EvidenceStore } from '../../evidence/store.ts';
import { layoutOf, type ProjectLayout } from '../../map/selection/project-layout.ts';
import type { Selection } from '../../model/selection.ts';
import type { Context, ReportRequest } from '../request.ts';
import { type Change, cacheDirOf } from './change.ts';
import { selectChange } from './selection.ts';

export interface Selector {
  layout: ProjectLayout;
  /** The head's coverage that the caller gave, and how it was asked for. */
  supplied: { request: CoverageRequest; coverage: LoadedCoverage };
  /** `extraTests` are files that a runner collects and the layout missed. */
  select(extraTests: string[]): Promise<Selection>;
}

/** Reads what selection needs beyond the change itself. `store` is needed for `evidence`. */
export async function selectorOf(
  context: Context,
  { project, base, head, ownHead }: Change,
  { traces, coverage: files, evidence }: Pick<ReportRequest, 'traces' | 'coverage' | 'evidence'>,
  store?: EvidenceStore,
): Promise<Selector> {
  const layout = await layoutOf(project, [base, head]);
  const request = { tree: head, ownHead, store, files, evidence, root: context.repository.root, isTest: layout.isTest };
  const coverage = await loadCoverage(request);
  const cacheDir = cacheDirOf(context);
  return {
    layout,
    supplied: { request, coverage },
    select: (extraTests) =>
      selectChange({ project, layout, base, head, cacheDir, traces, coverage, extraTests, explain: context.log.debug }),
  };
}
