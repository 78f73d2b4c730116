import type { CaseRef } from './report.ts';

/** A parent test fails whenever one of its subtests does, so a list that has both keeps only the subtest. */
export function withoutParents<T extends CaseRef>(cases: readonly T[]): T[] {
  const parents = new Set(
    cases.flatMap(({ file, name }) =>
      [...name.matchAll(/ > /g)].map(({ index }) => `${file}\0${name.slice(0, index)}`),
    ),
  );
  return cases.filter(({ file, name }) => !parents.has(`${file}\0${name}`));
}
