import { groupBy } from '../core/lists.ts';
import type { CaseRef, Side } from '../model/report.ts';
import type { TestCase } from '../model/runner.ts';

export const SIDES: readonly Side[] = ['base', 'head', 'cross', 'reverse'];

const FAILED_FIRST = { failed: 0, passed: 1, skipped: 2 };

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
  /** For each side on which it failed, the first message. */
  messages: Partial<Record<Side, string>>;
  /** Its place among the cases of its file that have the same name, counted from 1. Absent if there is no other. */
  namesake?: number;
}

export function caseResultsOf(runs: readonly RunCases[]): CaseResults[] {
  const manySuites = new Set(runs.map(({ suite }) => suite)).size > 1;
  const cases = new Map<string, CaseResults>();
  for (const { side, suite, variant, result } of runs) {
    const byName = groupBy(result.cases, ({ project, file, name }) => [suite, variant, project, file, name].join('\0'));
    for (const [shared, namesakes] of byName) {
      // A runner may report namesakes in any order, so their lines tell them apart.
      namesakes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || FAILED_FIRST[a.status] - FAILED_FIRST[b.status]);
      for (const [index, { file, name, project, status, message }] of namesakes.entries()) {
        const key = `${shared}\0${index}`;
        const group = [manySuites && suite, variant, project].filter(Boolean).join(' ');
        const known = cases.get(key) ?? { key, file, name, group, results: {}, messages: {} };
        cases.set(key, known);
        known.results[side] ??= [];
        known.results[side].push(status);
        if (status === 'failed') known.messages[side] ??= message;
        if (namesakes.length > 1) known.namesake = index + 1;
      }
    }
  }
  return [...cases.values()];
}
