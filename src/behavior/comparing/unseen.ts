import { groupBy, nameSome, unique } from '../../core/lists.ts';
import type { Side } from '../../model/report.ts';
import type { History } from '../history.ts';

/** Test functions that the runner does not see. One that the change adds leaves the answer incomplete. */
export function unseenTests(histories: readonly History[]): { gaps: string[]; notes: string[] } {
  const on = (side: Side): string[] =>
    unique(
      histories
        .flatMap(({ runs }) => runs.filter((run) => run.side === side))
        .flatMap(({ result }) => result.unseen ?? [])
        .map(({ file, name }) => `${file} > ${name}`),
    );
  const atBase = new Set(on('base'));
  const atHead = groupBy(on('head'), (test) => atBase.has(test));
  const sentence = (start: string, tests: string[] | undefined): string[] => {
    const remedy = 'Write them in its style, or name another in `behavior.runner`.';
    return tests ? [`${start} that the project's test runner does not run: ${nameSome(tests)}. ${remedy}`] : [];
  };
  return {
    gaps: sentence('The change adds test functions', atHead.get(false)),
    notes: sentence('There are test functions', atHead.get(true)),
  };
}
