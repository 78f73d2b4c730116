import { nameSome } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import { invocationOf, type PlanEvent } from '../../model/events.ts';
import type { ChangedFile } from '../../model/selection.ts';
import type { StrengthJudgement } from '../../strength/judge.ts';
import type { History } from '../history.ts';
import { isNewlyFailing, passed } from '../rules.ts';
import type { RowEntry } from './rows.ts';

/** Changed code that no passing test reaches, in files that were not watched. Code behind a new failure is left out, since that failure has a row. */
export function untestedCode(
  plan: PlanEvent,
  histories: readonly History[],
  { judgedFiles: watched, ranFiles }: Pick<StrengthJudgement, 'judgedFiles' | 'ranFiles'>,
): { entries: RowEntry[]; notes: string[] } {
  const vouching = new Set<string>();
  for (const history of histories) {
    for (const subject of history.subjects()) {
      if (!(subject.kind === 'case' && subject.seen.head.some(passed)) && !isNewlyFailing(history, subject)) continue;
      for (const file of subject.file === '' ? history.lane.files.head : [subject.file]) vouching.add(file);
    }
  }
  const { changes, components, selected } = plan.selection;
  const stepFolders = histories.flatMap(({ lane }) => {
    const { step, cwd } = invocationOf(lane, 'head');
    return step && vouching.has(step.file) ? [cwd] : [];
  });
  const unreached = changes.filter(
    ({ kind, tests }) => kind !== 'deleted' && !tests.some((test) => vouching.has(test)),
  );
  const mayBeInStep = ({ path }: ChangedFile): boolean => stepFolders.some((folder) => isInside(path, folder));
  const untested = unreached.filter((change) => !mayBeInStep(change));
  const byWidening = new Set(selected.filter(({ widenedBy }) => widenedBy).map(({ file }) => file));
  const doubtful = changes
    .filter(
      ({ role, kind, tests }) => role === 'code' && kind !== 'deleted' && tests.some((test) => vouching.has(test)),
    )
    .filter(({ tests }) => tests.every((test) => byWidening.has(test)))
    .concat(unreached.filter((change) => change.role === 'code' && mayBeInStep(change)))
    .map(({ path }) => path)
    .filter((path) => !watched.has(path));
  const withoutTests = new Set(components.filter(({ hasTests }) => !hasTests).map(({ name }) => name));
  return {
    entries: untested
      .filter(({ role, path, component }) => role === 'code' && !watched.has(path) && !withoutTests.has(component))
      .map(({ path, component, symbols, tests }) => ({
        subkind: 'behavior-untested',
        component,
        confirmed: false,
        case: {
          file: path,
          name: nameSome(symbols.map(({ name }) => name)) || '(top-level code)',
          line: symbols.find(({ kind }) => kind !== 'deleted')?.line,
          message: tests.length > 0 ? `No test passed in ${nameSome(tests)}.` : undefined,
        },
      })),
    notes: [
      ...[...withoutTests].flatMap((name) => {
        const files = untested
          .filter(({ role, component, path }) => role !== 'inert' && component === name && !ranFiles.includes(path))
          .map(({ path }) => path);
        return files.length > 0 ? [`Component ${name} has no tests, so nothing checked ${nameSome(files)}.`] : [];
      }),
      ...(doubtful.length > 0
        ? [
            `No test is known to reach ${nameSome(doubtful)}. Those that might, in ways that imports do not show, were run.`,
          ]
        : []),
    ],
  };
}
