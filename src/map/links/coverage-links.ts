import type { LineCoverage } from '../../model/events.ts';
import { isDeclaration, type Unit } from '../../model/facts.ts';
import type { Modules } from '../graph/modules.ts';
import { type Link, WHOLE } from '../graph/symbol-graph.ts';

/** The lines that each test file ran, by source file. */
export type TestLines = Record<string, Record<string, number[]>>;

/** Coverage, by the tree's own paths. */
export interface TreeCoverage {
  lines: LineCoverage;
  testLines: TestLines;
  /** How many reported paths are not in the tree. */
  unmatched: number;
  notes: string[];
}

export function totalsOf(lines: LineCoverage): { total: number; ran: number } {
  const totals = { total: 0, ran: 0 };
  for (const { covered, uncovered } of Object.values(lines)) {
    totals.ran += covered.length;
    totals.total += covered.length + uncovered.length;
  }
  return totals;
}

/** Links each test to the symbols that it ran, and loads their modules. */
export async function coverageLinks(testLines: TestLines, modules: Modules): Promise<Link[]> {
  await modules.load(Object.values(testLines).flatMap((files) => Object.keys(files)));
  return Object.entries(testLines).flatMap(([test, files]) =>
    Object.entries(files).flatMap(([file, lines]) => {
      const units = modules.get(file)?.facts.units.filter((unit) => isDeclaration(unit) && ran(unit, lines)) ?? [];
      return units.map(({ name }) => ({ from: { file: test, name: WHOLE }, to: { file, name } }));
    }),
  );
}

/** A declaration's first line runs whenever its file loads, so that line counts only in a declaration of one line. */
function ran({ line: first, end }: Unit, lines: readonly number[]): boolean {
  return lines.some((line) => line <= end && (line > first || (line === first && first === end)));
}
