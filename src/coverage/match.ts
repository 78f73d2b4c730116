import { remember } from '../core/collections.ts';
import { nameSome } from '../core/lists.ts';
import { plural } from '../core/text.ts';
import type { CoverageReport } from '../formats/coverage/model.ts';
import { countLines } from '../git/diff.ts';
import { FileIndex } from '../git/file-index.ts';
import type { Tree } from '../git/tree.ts';
import { isNamedLikeTest, testFolderOf } from '../languages/shared/test-names.ts';
import { readPackages } from '../map/graph/packages.ts';
import type { TreeCoverage } from '../map/links/coverage-links.ts';
import { PathMatcher } from '../map/links/path-match.ts';

export interface PlacedReport {
  name: string;
  report: CoverageReport;
  /** The repository folder that the report was written to, where that is known. */
  place?: string;
  /** True for a source file that was edited after the report was written. */
  isStale?(path: string): boolean;
}

export interface MatchedCoverage extends TreeCoverage {
  /** Set when every report counts statements: the totals as the tool that wrote them counts. */
  statements?: { total: number; ran: number };
}

/** Merges reports into the tree's own paths. A line ran if any report says so. */
export async function matchCoverage(
  reports: readonly PlacedReport[],
  tree: Tree,
  isTest = (path: string): boolean => isNamedLikeTest(path) || testFolderOf(path) !== undefined,
): Promise<MatchedCoverage> {
  const files = new FileIndex(tree);
  const matcher = new PathMatcher(files, reports.length > 0 ? await readPackages(tree) : []);
  const ran = new Map<string, Map<number, boolean>>();
  const byTest = new Map<string, Map<string, number[]>>();
  const blocks = new Map<string, { statements: number; hit: boolean }>();
  const notes: string[] = [];
  let unmatched = 0;
  for (const { name, report, place, isStale } of reports) {
    const leftOut = new Map<string, string[]>();
    const leaveOut = (path: string, why: string): number => remember(leftOut, why, () => []).push(path);
    const matches = [...report.files].map(([reported, measured]) => ({
      reported,
      measured,
      found: matcher.match(reported, { place, roots: report.roots }),
    }));
    const lengths = await Promise.all(
      matches.map(async ({ found }) =>
        found.length === 1 ? countLines((await tree.readText(found[0] as string)) ?? '') : 0,
      ),
    );
    for (const [index, { reported, measured, found }] of matches.entries()) {
      const [path] = found;
      if (path === undefined) unmatched++;
      else if (found.length > 1)
        leaveOut(
          reported,
          'could be more than one file of the repository (write the report inside its package, or with full paths)',
        );
      else if (isTest(path)) continue;
      else if (isStale?.(path)) leaveOut(path, 'edited after the coverage was written');
      else if ([...measured.lines.keys()].some((line) => line > (lengths[index] ?? 0)))
        leaveOut(path, 'measured at another commit, since a line is past the end of the file');
      else {
        const merged = remember(ran, path, () => new Map());
        for (const [line, hit] of measured.lines) merged.set(line, hit || merged.get(line) === true);
        for (const [range, block] of measured.blocks ?? [])
          if (!blocks.get(`${path}:${range}`)?.hit) blocks.set(`${path}:${range}`, block);
        for (const [testName, lines] of measured.byTest ?? []) {
          const [test, other] = matcher.match(testName, { place }).filter(isTest);
          const sure = !other && (testName.includes('/') || files.named(testName).filter(isTest).length <= 1);
          if (!test || !sure) continue;
          const ranByTest = remember(byTest, test, () => new Map());
          remember(ranByTest, path, () => []).push(...lines);
        }
      }
    }
    for (const [why, paths] of leftOut)
      notes.push(`${name}: left out ${plural(paths.length, 'file')}, ${why}: ${nameSome(paths)}.`);
  }
  const linesWhere = (lines: Map<number, boolean>, hit: boolean): number[] =>
    [...lines.keys()].filter((line) => lines.get(line) === hit).sort((a, b) => a - b);
  const sum = (hitOnly: boolean): number =>
    [...blocks.values()].reduce((total, { statements, hit }) => total + (hit || !hitOnly ? statements : 0), 0);
  return {
    lines: Object.fromEntries(
      [...ran]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([path, lines]) => [path, { covered: linesWhere(lines, true), uncovered: linesWhere(lines, false) }]),
    ),
    testLines: Object.fromEntries([...byTest].map(([test, lines]) => [test, Object.fromEntries(lines)])),
    statements:
      blocks.size > 0 && reports.every(({ report }) => [...report.files.values()].every((file) => file.blocks))
        ? { total: sum(false), ran: sum(true) }
        : undefined,
    unmatched,
    notes,
  };
}
