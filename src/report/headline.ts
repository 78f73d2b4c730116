import { plural } from '../core/text.ts';
import { count } from './document.ts';
import type { Report, RunSummary, Subkind } from './model.ts';
import { oneLine } from './spans.ts';

type Counts = Pick<RunSummary, 'passed' | 'failed' | 'skipped'>;

const MAX_CHARACTERS = 240;

const PHRASES: Record<Subkind, (number: number) => string> = {
  'behavior-newly-failing': (number) => plural(number, 'new failure'),
  'behavior-changed': (number) => plural(number, 'changed expectation'),
  'behavior-test-removed': (number) => `${plural(number, 'test')} removed`,
  'behavior-newly-skipped': (number) => `${plural(number, 'test')} newly skipped`,
  'behavior-untested': (number) => `${plural(number, 'changed file')} that no passing test reaches`,
  'behavior-newly-passing': (number) => `${plural(number, 'test')} fixed`,
  'behavior-output-changed': (number) => `${plural(number, 'old failure')} with a new message`,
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
    const number = subkind === 'behavior-untested' ? new Set(cases.map(({ file }) => file)).size : cases.length;
    return rows.length === 0 ? [] : [PHRASES[subkind](number)];
  });
}

export function firstSentence(text: string): string {
  return text.split(/\.(?:\s|$)|\n/, 1)[0] ?? text;
}

/** The cases of the head's own runs, without retries. */
export function totals(runs: readonly RunSummary[]): Counts {
  const sum = (key: keyof Counts): number =>
    runs.reduce((total, run) => total + (run.side === 'head' ? run[key] : 0), 0);
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}

export function outcomeCounts(counts: Counts): string {
  return (['passed', 'failed', 'skipped'] as const)
    .filter((outcome) => outcome === 'passed' || counts[outcome] > 0)
    .map((outcome) => `${count(counts[outcome])} ${outcome}`)
    .join(', ');
}
