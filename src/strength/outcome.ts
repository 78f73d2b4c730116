import type { CaseRef } from '../model/report.ts';
import type { RunResult } from '../model/runner.ts';
import type { BreakOutcome } from '../model/strength-events.ts';

/** Code that names what no longer exists does not compile, in the languages that only find out when it runs. */
const UNKNOWN_NAME = /\b(ReferenceError|NameError|UnboundLocalError)\b|\bis not defined\b/;

export interface Failure extends CaseRef {
  message?: string;
  loading?: true;
}

/** A failure of a whole file has no name, and one outside any file has no file either. */
export function failuresOf({ cases, files, errors }: RunResult): Failure[] {
  return [
    ...cases.filter(({ status }) => status === 'failed').map(({ file, name, message }) => ({ file, name, message })),
    ...files.flatMap(({ file, state }): Failure[] => {
      if (state === 'load-failed') return [{ file, name: '', loading: true }];
      return state === 'unanswered' ? [{ file, name: '' }] : [];
    }),
    ...errors.map((message) => ({ file: '', name: '', message })),
  ];
}

/** The failures of `result` that none of `references` has. */
export function newFailures(result: RunResult, ...references: RunResult[]): Failure[] {
  const keyOf = ({ file, name }: CaseRef): string => `${file}\0${name}`;
  const known = new Set(references.flatMap(failuresOf).map(keyOf));
  return failuresOf(result).filter((failure) => !known.has(keyOf(failure)));
}

export interface BrokenRun {
  result: RunResult;
  /** The broken code was seen to run. */
  reached: boolean;
  hung: boolean;
}

/** What a run with a break shows, beside a run of at least the same tests without it. */
export function outcomeOf({ result, reached, hung }: BrokenRun, unbroken: RunResult): BreakOutcome {
  if (!reached) return { kind: 'uncounted' };
  const failures = newFailures(result, unbroken);
  const by = failures.find(({ loading, message = '' }) => !loading && !UNKNOWN_NAME.test(message));
  const provesNothing = failures.some(({ loading, message = '' }) => loading || UNKNOWN_NAME.test(message));
  // A run that stops at its first failure leaves the other files unanswered, and they noticed nothing.
  if (by && (by.name !== '' || !provesNothing)) return { kind: 'noticed', by: { file: by.file, name: by.name } };
  if (provesNothing) return { kind: 'uncounted' };
  if (hung) return { kind: 'noticed', by: { file: result.files[0]?.file ?? '', name: '' } };
  return { kind: result.cases.some(({ status }) => status === 'passed') ? 'unnoticed' : 'uncounted' };
}
