import { plural } from '../core/text.ts';
import type { Report, RunSummary, Subkind } from './model.ts';
import { oneLine } from './spans.ts';

const MAX_CHARACTERS = 240;

const PHRASES: Record<Subkind, (count: number) => string> = {
  'behavior-newly-failing': (count) => plural(count, 'new failure'),
  'behavior-changed': (count) => plural(count, 'changed expectation'),
  'behavior-test-removed': (count) => `${plural(count, 'test')} removed`,
  'behavior-newly-skipped': (count) => `${plural(count, 'test')} newly skipped`,
  'behavior-untested': (count) => `${plural(count, 'changed file')} that no passing test reaches`,
  'behavior-newly-passing': (count) => `${plural(count, 'test')} fixed`,
  'behavior-output-changed': (count) => `${plural(count, 'old failure')} with a new message`,
};

const REVIEWED: Subkind[] = [
  'behavior-changed',
  'behavior-test-removed',
  'behavior-newly-skipped',
  'behavior-untested',
];

/** The answer, as one line of plain text. */
export function headline(report: Report): string {
  return oneLine(answer(report), MAX_CHARACTERS);
}

function answer(report: Report): string {
  switch (report.verdict) {
    case 'fail': {
      const suiteFails = report.sandbox?.findings.some(({ rule }) => rule === 'SBX001');
      const causes = phrases(report, ['behavior-newly-failing', ...REVIEWED]);
      return `Fail: ${[...causes, ...(suiteFails ? ['the test suite fails in the clean room'] : [])].join(', ')}`;
    }
    case 'inconclusive':
      return `Inconclusive: ${firstSentence(report.behavior.reason ?? 'No tests were run')}`;
    case 'review':
      return `Review: ${phrases(report, REVIEWED).join(', ') || 'the clean room has findings'}`;
    case 'pass': {
      const { passed, failed } = totals(report.behavior.runs);
      if (passed + failed === 0) return 'Pass: nothing that changed can affect a test';
      const parts = [plural(passed, 'test passes', 'tests pass'), 'no new failures'];
      return `Pass: ${[...parts, ...phrases(report, ['behavior-newly-passing'])].join(', ')}`;
    }
  }
}

function phrases(report: Report, subkinds: Subkind[]): string[] {
  return subkinds.flatMap((subkind) => {
    const rows = report.changes.filter((row) => row.subkind === subkind);
    const cases = rows.flatMap((row) => row.cases);
    const count = subkind === 'behavior-untested' ? new Set(cases.map(({ file }) => file)).size : cases.length;
    return rows.length === 0 ? [] : [PHRASES[subkind](count)];
  });
}

export function firstSentence(text: string): string {
  return text.split(/\.(?:\s|$)|\n/, 1)[0] ?? text;
}

/** The cases of the head's own runs, without retries. */
export function totals(runs: readonly RunSummary[]): { passed: number; failed: number; skipped: number } {
  const sum = (key: 'passed' | 'failed' | 'skipped'): number =>
    runs.reduce((total, run) => total + (run.side === 'head' ? run[key] : 0), 0);
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}
