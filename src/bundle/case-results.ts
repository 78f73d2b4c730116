import type { CaseRef, Side } from '../model/report.ts';
import type { TestCase } from '../model/runner.ts';

export const SIDES: readonly Side[] = ['base', 'head', 'cross', 'reverse'];

export interface RunCases {
  side: Side;
  suite: string;
  variant: string;
  result: { cases: TestCase[] };
}

export interface CaseResults extends CaseRef {
  /** The same for the same case in another run of the change. */
  key: string;
  /** The suite, variant and project, where they tell it from its namesakes. */
  group: string;
  /** For each side, one status for every time that it ran there. */
  results: Partial<Record<Side, TestCase['status'][]>>;
  /** From a failure, at the head if it failed there. */
  message?: string;
}

export function caseResultsOf(runs: readonly RunCases[]): CaseResults[] {
  const manySuites = new Set(runs.map(({ suite }) => suite)).size > 1;
  const cases = new Map<string, CaseResults>();
  for (const { side, suite, variant, result } of runs) {
    for (const { file, name, project, status, message } of result.cases) {
      const key = [suite, variant, project, file, name].join('\0');
      const group = [manySuites && suite, variant, project].filter(Boolean).join(' ');
      const known = cases.get(key) ?? { key, file, name, group, results: {} };
      cases.set(key, known);
      known.results[side] ??= [];
      known.results[side].push(status);
      if (status === 'failed' && (side === 'head' || !known.message)) known.message = message;
    }
  }
  return [...cases.values()];
}
