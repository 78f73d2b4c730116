import { groupBy } from '../core/lists.ts';
import type { Run } from '../model/events.ts';
import type { TestCase } from '../model/runner.ts';

/**
 * Some suites put a random word or a process id in their cases' names. Where two runs of the same code were seen to
 * name a file's cases differently, the names that no other run repeats say nothing about which case it is.
 */
export function unstableNames(all: readonly Run[]): (testCase: TestCase) => boolean {
  const runs = all.filter(({ cases }) => !cases);
  const stableByFile = new Map<string, Set<string>>();
  const repeatedFiles = new Set(runs.flatMap(({ retry, files }) => (retry ? files : [])));
  if (repeatedFiles.size === 0) return () => false;
  const listings = runs.flatMap(({ side, result }) => {
    const cases = groupBy(result.cases, ({ file }) => file);
    return result.files
      .filter(({ file, state }) => state === 'ran' && repeatedFiles.has(file))
      .map(({ file }) => ({ file, side, names: cases.get(file)?.map(({ name }) => name) ?? [] }));
  });
  for (const [file, ofFile] of groupBy(listings, (listing) => listing.file)) {
    const sides = [...groupBy(ofFile, ({ side }) => side).values()];
    if (!sides.some(([first, second]) => first && second && differInNamesOnly(first.names, second.names))) continue;
    const listed = ofFile.flatMap(({ names }) => [...new Set(names)]);
    const uses = groupBy(listed, (name) => name);
    stableByFile.set(file, new Set([...uses].flatMap(([name, all]) => (all.length > 1 ? [name] : []))));
  }
  return ({ file, name }) => stableByFile.get(file)?.has(name) === false;
}

function differInNamesOnly(first: string[], second: string[]): boolean {
  const known = new Set(first);
  return first.length === second.length && second.some((name) => !known.has(name));
}
