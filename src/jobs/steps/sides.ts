import { plural } from '../../core/text.ts';
import { mergeCommits } from '../../git/merge.ts';
import type { Repository } from '../../git/repository.ts';
import { shortCommit } from '../../report/document.ts';
import type { ReportRequest } from '../request.ts';

const CONFLICTS_NAMED = 5;

/** The commits that a change is checked at. */
export interface Sides {
  /** The tip of `--base`, which declares the project. */
  baseTip: string;
  /** What runs as the base: the tip, or the merge base where the head cannot be merged into the tip. */
  baseCommit: string;
  headCommit: string;
  /** What runs as the head, where that is behind the tip: the merge of the two. */
  testedCommit?: string;
  /** What the report says when the head is behind the tip. */
  mergeNote?: string;
}

export type Refs = Pick<ReportRequest, 'base' | 'head' | 'mergeBase' | 'unmerged'>;

export async function sidesOf(repository: Repository, refs: Refs): Promise<Sides> {
  const [tip, head] = await Promise.all([repository.resolveCommit(refs.base), repository.resolveCommit(refs.head)]);
  const mergeBase = refs.mergeBase ?? (await repository.mergeBase(tip, head));
  const asTheyAre = { baseTip: tip, baseCommit: mergeBase, headCommit: head };
  // A head that the tip already contains has nothing to merge.
  if (mergeBase === tip || mergeBase === head || refs.unmerged) return asTheyAre;

  const merge = await mergeCommits(repository, { tip, head, mergeBase });
  if ('commit' in merge) {
    const mergeNote = `The head is behind its base, so its merge into ${shortCommit(tip)} was checked.`;
    return { ...asTheyAre, baseCommit: tip, testedCommit: merge.commit, mergeNote };
  }
  const { conflicts } = merge;
  const rest = conflicts.length - CONFLICTS_NAMED;
  const files = `${conflicts.slice(0, CONFLICTS_NAMED).join(', ')}${rest > 0 ? ` and ${plural(rest, 'more file')}` : ''}`;
  const mergeNote =
    `The head is behind its base ${shortCommit(tip)} and conflicts with it${files && ` in ${files}`}, so the merge was not checked. ` +
    'The head was compared with the merge base.';
  return { ...asTheyAre, mergeNote };
}
