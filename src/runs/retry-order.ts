import { groupBy, unique } from '../core/lists.ts';
import type { Lane, RunOrder } from '../model/events.ts';
import type { CaseRef } from '../model/report.ts';

/**
 * The smallest run that repeats `wanted`. An empty name stands for a whole file, and an empty file for all of the
 * side's files. Where the runner has one process, the other test files are loaded too.
 */
export function retryOrder(lane: Lane, side: keyof Lane['files'], wanted: readonly CaseRef[]): RunOrder {
  const all = lane.files[side];
  const byFile = groupBy(wanted, ({ file }) => file);
  const loading = lane.siblings && { loadsAll: true as const };
  const files = all.filter((file) => byFile.has(file));
  if (files.length < byFile.size) return { side, retry: 'same', files: all, ...loading };
  const cases = [...byFile].flatMap(([file, own]) => {
    const names = unique(own.map(({ name }) => name));
    return names.includes('') ? [] : names.map((name) => ({ file, name }));
  });
  const retry = files.length < all.length || cases.length > 0 ? 'narrow' : 'same';
  return { side, retry, files, ...(cases.length > 0 && { cases }), ...loading };
}

/**
 * Tells whether a retry was asked to run a case, or with an empty name, any part of a file. One with the `same` tests
 * repeats all that the first run showed, including the files that it only loaded or compiled.
 */
export function askedOf({
  files,
  cases = [],
  retry,
}: Pick<RunOrder, 'files' | 'cases' | 'retry'>): (ref: CaseRef) => boolean {
  const own = new Set(files);
  const isAmong = isAmongCases(cases);
  return (ref) => retry === 'same' || (own.has(ref.file) && (ref.name === '' || isAmong(ref)));
}

/** A file that `cases` does not name runs whole. */
export function isAmongCases(cases: readonly CaseRef[]): (ref: CaseRef) => boolean {
  const names = new Map(
    [...groupBy(cases, ({ file }) => file)].map(([file, own]) => [file, new Set(own.map(({ name }) => name))]),
  );
  return ({ file, name }) => names.get(file)?.has(name) ?? true;
}
