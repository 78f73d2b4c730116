import { remember } from '../../../core/collections.ts';
import { groupBy } from '../../../core/lists.ts';
import type { RunnerOutput, RunRequest } from '../../../model/runner.ts';
import { cratesOf, isProduct } from '../source/crates.ts';
import { type ItemBlock, lineFinder, outlineOf } from '../source/items.ts';
import { isTestItem } from '../source/test-items.ts';
import { countOf, functionsIn, type Region } from './mapping.ts';
import { countersIn } from './profile.ts';

type CountedRegion = Region & { count: number };

/**
 * The lines of the project's own code that a run ran. Onus reads the compiler's data itself, because the LLVM tools
 * that usually do so are not part of a Rust toolchain or of its official images.
 */
export async function lcovOf({ tree }: RunRequest, { files, repoPath }: RunnerOutput): Promise<string | undefined> {
  const functions = countedFunctions(files);
  const pieces = functions.flatMap((regions) => [...groupBy(regions, ({ file }) => file).values()]);
  const byFile = groupBy(pieces, ([first]) => first?.file);
  const sources = (await cratesOf(tree)).filter(isProduct).flatMap((crate) => crate.files);
  let lcov = '';
  for (const path of new Set(sources.filter(({ onlyForTests }) => !onlyForTests).map((file) => file.path))) {
    const own = byFile.get(`${repoPath}/${path}`);
    if (!own) continue;
    const lines = linesOfCode((await tree.readText(path)) ?? '');
    const hits = new Map<number, number>();
    for (const regions of own)
      for (const [line, count] of lineCounts(regions, lines)) hits.set(line, (hits.get(line) ?? 0) + count);
    lcov += `SF:${repoPath}/${path}\n${[...hits].map(([line, count]) => `DA:${line},${count}\n`).join('')}end_of_record\n`;
  }
  return lcov || undefined;
}

/** The regions of each function in any of the programs. Nothing if any of the data cannot be read. */
function countedFunctions(files: RunnerOutput['files']): CountedRegion[][] {
  const named = (end: string): [string, Buffer][] => [...files].filter(([name]) => name.endsWith(end));
  try {
    const profiles = named('.profraw').map(([, profile]) => countersIn(profile));
    const functions = new Map<string, CountedRegion[]>();
    for (const [name, covmap] of profiles.length > 0 ? named('.covmap') : []) {
      for (const { key, expressions, regions } of functionsIn(
        covmap,
        files.get(name.replace(/map$/, 'fun')) ?? Buffer.of(),
      )) {
        const runs = profiles.map((counters) => counters.get(key)).filter((values) => values !== undefined);
        const total = (counter: number): number =>
          runs.reduce((sum, values) => sum + Math.max(0, countOf(counter, expressions, values)), 0);
        remember(functions, key, () => regions.map((region) => ({ ...region, count: total(region.counter) })));
      }
    }
    return [...functions.values()];
  } catch {
    // A program that was stopped leaves a torn profile, and a share of the counts would understate the coverage.
    return [];
  }
}

/** As llvm-cov has it: a line has the highest count of the regions that start on it and the innermost one that runs into it. */
function lineCounts(regions: readonly CountedRegion[], lines: readonly boolean[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { line, end, count } of regions)
    for (let inner = line + 1; inner <= Math.min(end, lines.length); inner++) counts.set(inner, count);
  for (const { line, count } of regions) counts.set(line, Math.max(count, counts.get(line) ?? 0));
  return new Map([...counts].filter(([line]) => lines[line - 1]));
}

/** For each line, whether it is the product's and not part of a test. */
function linesOfCode(source: string): boolean[] {
  const { code, top } = outlineOf(source);
  const lineOf = lineFinder(source);
  const lines = source.split('\n').map(() => true);
  const visit = ({ items }: ItemBlock): void => {
    for (const item of items) {
      if (isTestItem(item, code)) lines.fill(false, lineOf(item.start) - 1, lineOf(item.stop - 1));
      else if (item.body) visit(item.body);
    }
  };
  visit(top);
  return lines;
}
