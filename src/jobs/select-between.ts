import type { Selection } from '../model/selection.ts';
import type { Context, ReportRequest } from './request.ts';
import { openChange } from './steps/change.ts';
import { baseOrDefault } from './steps/default-base.ts';
import { selectorOf } from './steps/selector.ts';

const IMAGE_NOT_CHECKED =
  'A report uses these footprints only in the image that they were recorded in. In another, it runs what the map selects.';

/** The selection between two refs, as a report would make it. */
export async function selectBetween(
  context: Context,
  request: { base?: string } & Pick<ReportRequest, 'head' | 'notes' | 'traces' | 'coverage'>,
): Promise<Selection> {
  const base = await baseOrDefault(context, request.base);
  const change = await openChange(context, { base, head: request.head });
  const { select, supplied } = await selectorOf(context, change, request);
  const selection = await select([]);
  const aboutSides = [...(request.notes ?? []), ...(change.mergeNote ? [change.mergeNote] : [])];
  const caveats = selection.footprints ? [IMAGE_NOT_CHECKED] : [];
  return { ...selection, notes: [...aboutSides, ...selection.notes, ...caveats, ...supplied.coverage.notes] };
}
