import { unique } from '../../core/lists.ts';
import type { Lane, Run } from '../../model/events.ts';

/**
 * The shared state that a lane's edited tests leave changed and its old tests did not. Files that were not selected may
 * depend on it, and neither the map nor a footprint shows which.
 */
export function newlyLeftBehind(lane: Lane, runs: readonly Run[]): string[] {
  if (lane.siblings !== 'loaded') return [];
  const leftBy = (...sides: Run['side'][]): string[] =>
    runs.flatMap(({ side, result }) => (sides.includes(side) && result.leftBehind) || []);
  const known = new Set(leftBy('base', 'cross'));
  return unique(leftBy('head')).filter((name) => !known.has(name));
}
