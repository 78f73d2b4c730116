import type { Tree } from '../../git/tree.ts';
import type { SelectedTest, Selection } from '../../model/selection.ts';
import type { Reached } from './reach.ts';

type Route = Pick<SelectedTest, 'depth' | 'via' | 'widenedBy'>;

/** Changed tests, then by depth, then those that only widening selects. */
export function rank(reachedBy: ReadonlyMap<string, Reached>, base: Tree, head: Tree): SelectedTest[] {
  const nearest = new Map<string, Route>();
  // Changes that reach the same tests share one map, so each map is read only once.
  const seen = new Set<ReadonlyMap<string, unknown>>();
  const unseen = <T>(tests: ReadonlyMap<string, T>): Iterable<[string, T]> => {
    if (seen.has(tests)) return [];
    seen.add(tests);
    return tests;
  };
  for (const [via, { traced, loading }] of reachedBy) {
    for (const [file, depth] of [...unseen(traced), ...unseen(loading)]) {
      if (depth < (nearest.get(file)?.depth ?? Number.POSITIVE_INFINITY)) nearest.set(file, { depth, via });
    }
    if (traced.has(via)) nearest.set(via, { depth: -1 });
  }
  const farthest = [...nearest.values()].reduce((most, { depth }) => Math.max(most, depth), 0);
  const ordered = [...nearest].sort(([a, near], [b, far]) => near.depth - far.depth || (a < b ? -1 : 1));
  const rest = new Map<string, Route>();
  for (const [via, { widened }] of reachedBy) {
    for (const [file, blindSpot] of unseen(widened)) {
      if (!nearest.has(file) && !rest.has(file)) rest.set(file, { depth: farthest, via, widenedBy: blindSpot ?? via });
    }
  }
  return [...ordered, ...[...rest].sort(([a], [b]) => (a < b ? -1 : 1))].map(([file, { depth, via, widenedBy }]) => ({
    file,
    changed: depth < 0,
    depth: Math.max(0, depth),
    via,
    widenedBy,
    base: base.has(file),
    head: head.has(file),
  }));
}

export function withinLimits(
  candidates: readonly SelectedTest[],
  limits: { maxFiles?: number; depth?: number },
): Pick<Selection, 'selected' | 'truncated'> {
  const selected = candidates.filter(({ depth }) => depth <= (limits.depth ?? depth)).slice(0, limits.maxFiles);
  return { selected, truncated: candidates.length - selected.length };
}
