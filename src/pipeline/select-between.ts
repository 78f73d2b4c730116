import type { Selection } from '../map/selection.ts';
import { layoutOf } from '../runners/layout.ts';
import { cacheDirOf, openChange } from './change.ts';
import { loadCoverage } from './coverage.ts';
import { baseOrDefault } from './default-base.ts';
import type { Context } from './request.ts';
import { selectChange } from './selection.ts';

/** The selection between two refs, as a report would make it. */
export async function selectBetween(
  context: Context,
  request: { base?: string; head: string; traces?: string[]; coverage?: string[] },
): Promise<Selection> {
  const { repository } = context;
  const baseRef = await baseOrDefault(repository, request.base);
  const { project, base, head } = await openChange(context, { base: baseRef, head: request.head });
  const layout = await layoutOf(project, [base, head]);
  const coverage =
    request.coverage &&
    (await loadCoverage({ tree: head, files: request.coverage, root: repository.root, isTest: layout.isTest }));
  const selection = await selectChange({
    project,
    layout,
    base,
    head,
    cacheDir: cacheDirOf(context),
    traces: request.traces,
    coverage,
  });
  return { ...selection, notes: [...selection.notes, ...(coverage?.notes ?? [])] };
}
