import { unique } from '../core/lists.ts';
import { carryLine, type Hunk } from '../git/diff.ts';
import { hunksBetween } from '../git/hunks-between.ts';
import type { Tree } from '../git/tree.ts';
import type { MatchedCoverage } from './match.ts';

/** Adds what was measured at a head to the coverage of its merge. Lines that the base has changed since are left out. */
export async function withHeadsCoverage(
  merge: { tree: Tree; coverage: MatchedCoverage },
  head: { tree: Tree; coverage: MatchedCoverage },
): Promise<MatchedCoverage> {
  const measured = new Map(Object.entries(head.coverage.lines).filter(([file]) => merge.tree.has(file)));
  const hunks = await hunksBetween(head.tree, merge.tree, (file) => measured.has(file));
  const carried = (file: string, lines: number[]): number[] => survivors(hunks.get(file) ?? [], lines);

  const lines = new Map(Object.entries(merge.coverage.lines));
  for (const [file, own] of measured) {
    const known = lines.get(file);
    const covered = new Set([...(known?.covered ?? []), ...carried(file, own.covered)]);
    const uncovered = unique([...(known?.uncovered ?? []), ...carried(file, own.uncovered)]);
    lines.set(file, {
      covered: ascending([...covered]),
      uncovered: ascending(uncovered.filter((line) => !covered.has(line))),
    });
  }
  const testLines = Object.entries(head.coverage.testLines).map(([test, files]) => [
    test,
    Object.fromEntries(Object.entries(files).map(([file, ran]) => [file, carried(file, ran)])),
  ]);
  return {
    lines: Object.fromEntries(lines),
    testLines: { ...Object.fromEntries(testLines), ...merge.coverage.testLines },
    statements: Object.keys(merge.coverage.lines).length === 0 ? head.coverage.statements : undefined,
    unmatched: merge.coverage.unmatched + head.coverage.unmatched,
    notes: [...head.coverage.notes, ...merge.coverage.notes],
  };
}

function survivors(hunks: readonly Hunk[], lines: number[]): number[] {
  return lines
    .filter((line) => !hunks.some(({ oldStart, oldCount }) => line >= oldStart && line < oldStart + oldCount))
    .map((line) => carryLine(hunks, line));
}

function ascending(lines: number[]): number[] {
  return lines.sort((a, b) => a - b);
}
