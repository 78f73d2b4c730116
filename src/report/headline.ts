import { plural } from '../core/text.ts';
import { acceptancesIn, rowsWhere } from '../model/acceptance.ts';
import type { Report, RunSummary, Subkind } from '../model/report.ts';
import { ROW_KINDS, subkindsWith } from '../model/row-kinds.ts';
import { RULE_TITLES } from '../model/rule-titles.ts';
import { count } from './document.ts';
import { oneLine } from './spans.ts';

type Counts = Pick<RunSummary, 'passed' | 'failed' | 'skipped'>;

const MAX_CHARACTERS = 240;

const REVIEWED = subkindsWith('review');

/** The answer, as one line of plain text. */
export function headline(report: Report): string {
  const accepted = acceptancesIn(report).length;
  const note = accepted > 0 ? `; ${plural(accepted, 'finding')} accepted` : '';
  return oneLine(answer(report), MAX_CHARACTERS - note.length) + note;
}

function answer(report: Report): string {
  switch (report.verdict) {
    case 'fail':
      return `Fail: ${[...phrases(report, subkindsWith('fail')), ...cleanRoomPhrases(report), ...phrases(report, REVIEWED)].join(', ')}`;
    case 'inconclusive':
      return `Inconclusive: ${uncapitalized(firstSentence(report.behavior.reason ?? 'No tests were run'))}`;
    case 'review':
      return `Review: ${[...phrases(report, REVIEWED), ...cleanRoomPhrases(report), ...idleTestPhrases(report)].join(', ')}`;
    case 'pass': {
      const { passed, failed } = totals(report.behavior.runs);
      if (!report.sandbox && passed + failed === 0)
        return acceptancesIn(report).length > 0
          ? 'Pass: no test ran at the head'
          : 'Pass: nothing that changed can affect a test';
      const parts = report.sandbox
        ? ['the whole test suite passes']
        : [plural(passed, 'test passes', 'tests pass'), 'no new failures'];
      return `Pass: ${[...parts, ...phrases(report, ['behavior-newly-passing']), ...idleTestPhrases(report)].join(', ')}`;
    }
  }
}

function phrases(report: Report, subkinds: Subkind[]): string[] {
  return subkinds.flatMap((subkind) => {
    const rows = rowsWhere('open', report.changes).filter((row) => row.subkind === subkind);
    if (rows.length < 2) return rows.map(({ title }) => uncapitalized(title));
    return ROW_KINDS[subkind].title(rows.reduce((total, { cases }) => total + cases.length, 0));
  });
}

/** A test that comes with changed code is expected to show the change. */
function idleTestPhrases({ behavior, strength }: Report): string[] {
  const idle = behavior.newTests.filter(({ atBase }) => atBase === 'passed').length;
  if (idle === 0 || !strength?.statements.changed) return [];
  return [`${plural(idle, 'new test passes', 'new tests pass')} without the change too`];
}

function cleanRoomPhrases({ sandbox }: Report): string[] {
  const rules = new Set(sandbox?.findings.filter(({ acceptedBy }) => !acceptedBy).map(({ rule }) => rule));
  return [...rules].sort().map((rule) => uncapitalized(RULE_TITLES[rule]));
}

function uncapitalized(sentence: string): string {
  return sentence.replace(/^(?!Onus )[A-Z](?=[a-z]* )/, (letter) => letter.toLowerCase());
}

/** Asides in brackets are dropped, since the report's body has them. */
export function firstSentence(text: string): string {
  return text.replace(/ \([^()\n]*\)/g, '').split(/\.(?:\s|$)|:?\n/, 1)[0] ?? text;
}

/** The head's own runs, without retries. Clean-room runs repeat the same tests, so they count only when there are no others. */
export function headRuns(runs: readonly RunSummary[]): RunSummary[] {
  const atHead = runs.filter(({ side, replaced }) => side === 'head' && !replaced);
  return atHead.every(({ cleanRoom }) => cleanRoom) ? atHead : atHead.filter(({ cleanRoom }) => !cleanRoom);
}

export function totals(runs: readonly RunSummary[]): Counts {
  const sum = (key: keyof Counts): number => headRuns(runs).reduce((total, run) => total + run[key], 0);
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}

export function outcomeCounts(counts: Counts): string {
  return (['passed', 'failed', 'skipped'] as const)
    .filter((outcome) => outcome === 'passed' || counts[outcome] > 0)
    .map((outcome) => `${count(counts[outcome])} ${outcome}`)
    .join(', ');
}
