import { failsOn } from '../model/fail-on.ts';
import type { CaseRef, Report, Side } from '../model/report.ts';
import type { Subkind } from '../model/row-kinds.ts';
import { outcomeCounts, totals } from '../report/headline.ts';
import { type CaseResults, SIDES } from './case-results.ts';

export interface Difference extends Partial<CaseRef> {
  about: 'verdict' | 'finding' | 'case' | 'totals';
  /** For a case: where it differs. For a finding: its subkind or rule. */
  side?: Side;
  group?: string;
  finding?: string;
  recorded: string;
  replayed: string;
}

export interface Results {
  report: Report;
  cases: CaseResults[];
  /** Each shard chose breaks of its own. */
  sharded?: boolean;
}

/**
 * Rows that are not compared. Whether any test reaches some code follows from the map and its traces. Whether a case
 * fails on both sides is compared case by case, and not every bundle has a row for it.
 */
const NOT_COMPARED: readonly Subkind[] = ['behavior-untested', 'behavior-unverified'];

/** A replay tries other breaks than shards did, and a report without `strength` looked for none of these. */
function notComparedWith({ report, sharded }: Results): Subkind[] {
  const fromBreaks: Subkind[] = sharded || !report.strength ? ['behavior-unchecked', 'behavior-test-weakened'] : [];
  return [...NOT_COMPARED, ...fromBreaks, ...(report.strength ? [] : ['behavior-checks-edited' as const])];
}

/** What runs showed. */
export function differencesOf(recorded: Results, replayed: Results): Difference[] {
  const summaries = (about: Difference['about'], read: (report: Report) => string): Difference[] => {
    const [was, is] = [read(recorded.report), read(replayed.report)];
    return was === is ? [] : [{ about, recorded: was, replayed: is }];
  };
  const ignored = notComparedWith(recorded);
  const [before, after] = [recorded, replayed].map(({ report }) => ({
    ...report,
    changes: report.changes.filter(({ subkind }) => !ignored.includes(subkind)),
  })) as [Report, Report];
  return [
    ...(differOnlyInReach(before, after, ignored.length > NOT_COMPARED.length)
      ? []
      : summaries('verdict', ({ verdict }) => verdict)),
    // The clean room records counts and findings, not each case.
    ...(recorded.report.sandbox
      ? summaries('totals', ({ behavior }) => outcomeCounts(totals(behavior.runs.filter(({ cleanRoom }) => cleanRoom))))
      : []),
    ...findingsOnlyIn(before, after, { recorded: 'reported', replayed: 'not reported' }),
    ...findingsOnlyIn(after, before, { recorded: 'not reported', replayed: 'reported' }),
    ...caseDifferences(recorded.cases, withoutLeftOut(recorded.report, replayed.cases)),
  ];
}

/**
 * The recorded run may have had traces or coverage that showed a test reaching the change. One that was judged in
 * another way may also have asked for a review that the replay does not. The reports hold only the compared rows.
 */
function differOnlyInReach(recorded: Report, replayed: Report, judgedOtherwise: boolean): boolean {
  const passesOtherwise = (report: Report): boolean =>
    report.verdict === 'review' && !failsOn(report, ['review']) && !report.sandbox?.findings.length;
  if (recorded.verdict === 'pass') return passesOtherwise(replayed);
  return judgedOtherwise && replayed.verdict === 'pass' && passesOtherwise(recorded);
}

function findingsOnlyIn(report: Report, other: Report, words: Pick<Difference, 'recorded' | 'replayed'>): Difference[] {
  const findingsOf = ({ changes, sandbox }: Report): Partial<Difference>[] => [
    ...changes.flatMap(({ subkind, cases }) => cases.map(({ file, name }) => ({ finding: subkind, file, name }))),
    ...(sandbox?.findings ?? []).map(({ rule }) => ({ finding: rule })),
  ];
  const known = new Set(findingsOf(other).map((finding) => JSON.stringify(finding)));
  return findingsOf(report)
    .filter((finding) => !known.has(JSON.stringify(finding)))
    .map((finding) => ({ about: 'finding', ...finding, ...words }));
}

/** A replay has no footprints, so it also runs the files that they left out. There, only a case that the change affects counts. */
function withoutLeftOut({ behavior }: Report, cases: CaseResults[]): CaseResults[] {
  if (behavior.selectedBy !== 'footprints') return cases;
  const selected = new Set(behavior.selected.map(({ file }) => file));
  return cases.filter(
    ({ file, results: { base = [], head = [] } }) =>
      selected.has(file) || !base.some((status) => head.includes(status)),
  );
}

/** A case that gave both results in either run agrees with both. */
function caseDifferences(recorded: CaseResults[], replayed: CaseResults[]): Difference[] {
  const byKey = (cases: CaseResults[]): Map<string, CaseResults> => new Map(cases.map((entry) => [entry.key, entry]));
  const [before, after] = [byKey(recorded), byKey(replayed)];
  return [...new Map([...after, ...before]).values()].flatMap(({ key, file, name, group }) =>
    SIDES.flatMap((side): Difference[] => {
      const [was, is] = [new Set(before.get(key)?.results[side]), new Set(after.get(key)?.results[side])];
      if ([...was].some((status) => is.has(status))) return [];
      // Whether the cross and reverse runs are needed depends on the others, whose differences are already told.
      const comparable = side === 'base' || side === 'head' ? was.size + is.size > 0 : was.size > 0 && is.size > 0;
      return comparable ? [{ about: 'case', file, name, group, side, recorded: told(was), replayed: told(is) }] : [];
    }),
  );
}

function told(statuses: Set<string>): string {
  return [...statuses].sort().join(' and ') || 'not run';
}
