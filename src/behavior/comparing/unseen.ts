import { nameSome, unique } from '../../core/lists.ts';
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
  const sentence = (start: string, tests: string[]): string[] =>
    tests.length > 0
      ? [
          `${start} that the project's test runner does not run: ${nameSome(tests)}. Write them in its style, or name another in \`behavior.runner\`.`,
        ]
      : [];
  const atHead = on('head');
  return {
    gaps: sentence(
      'The change adds test functions',
      atHead.filter((test) => !atBase.has(test)),
    ),
    notes: sentence(
      'There are test functions',
      atHead.filter((test) => atBase.has(test)),
    ),
  };
}
