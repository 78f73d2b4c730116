import type { Hunk } from '../git/diff.ts';
import type { LineCoverage } from '../model/events.ts';
import type { LineRanges } from '../model/report.ts';

type Lines = LineCoverage[string];

/** What a change did to one file's coverage, by line at the head. */
export function lineDelta(
  hunks: readonly Hunk[],
  after: Lines,
  before: Lines | undefined,
): Record<'changedRan' | 'changedNotRan' | 'gained' | 'lost', number[]> {
  const [ranBefore, missedBefore] = [new Set(before?.covered), new Set(before?.uncovered)];
  const [covered, uncovered] = [atBase(after.covered, hunks), atBase(after.uncovered, hunks)];
  const where = (pairs: [number, number | undefined][], test: (old: number | undefined) => boolean): number[] =>
    pairs.filter(([, old]) => test(old)).map(([line]) => line);
  return {
    changedRan: where(covered, (old) => old === undefined),
    changedNotRan: where(uncovered, (old) => old === undefined),
    gained: where(covered, (old) => old !== undefined && missedBefore.has(old)),
    lost: where(uncovered, (old) => old !== undefined && ranBefore.has(old)),
  };
}

/** Pairs each head line, in ascending order, with its number at the base. A changed line has none. */
function atBase(lines: readonly number[], hunks: readonly Hunk[]): [number, number | undefined][] {
  let next = 0;
  let shift = 0;
  return lines.map((line) => {
    for (let hunk = hunks[next]; hunk && hunk.newStart + hunk.newCount <= line; hunk = hunks[++next])
      shift += hunk.oldCount - hunk.newCount;
    return [line, line >= (hunks[next]?.newStart ?? Number.POSITIVE_INFINITY) ? undefined : line + shift];
  });
}

export function toRanges(ascending: readonly number[]): LineRanges {
  const ranges: LineRanges = [];
  for (const line of ascending) {
    const last = ranges.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges;
}
