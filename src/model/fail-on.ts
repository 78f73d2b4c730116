import { UserError } from '../core/errors.ts';
import { rowsWhere } from './acceptance.ts';
import type { Report } from './report.ts';
import { SUBKINDS, type Subkind, subkindsWith } from './row-kinds.ts';

type ReportFindings = Pick<Report, 'changes' | 'behavior' | 'sandbox'>;

function hasRow({ changes }: ReportFindings, subkinds: Subkind[]): boolean {
  return rowsWhere('open', changes).some(({ subkind }) => subkinds.includes(subkind));
}

const CONDITIONS = {
  behavior: (findings: ReportFindings): boolean => hasRow(findings, subkindsWith('fail')),
  review: (findings: ReportFindings): boolean => hasRow(findings, [...subkindsWith('fail'), ...subkindsWith('review')]),
  skipped: ({ behavior }: ReportFindings): boolean => behavior.status === 'skipped',
  partial: ({ behavior }: ReportFindings): boolean => behavior.status !== 'complete',
  sandbox: ({ sandbox }: ReportFindings): boolean => sandbox?.findings.some(({ rule }) => rule === 'SBX001') ?? false,
  none: (): boolean => false,
};

export type FailOn = keyof typeof CONDITIONS | Subkind;

const NAMES = [...Object.keys(CONDITIONS), ...SUBKINDS] as FailOn[];

function isSubkind(name: FailOn): name is Subkind {
  return !Object.hasOwn(CONDITIONS, name);
}

/** The names may be separated by commas or white space. */
export function parseFailOn(text: string): FailOn[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => {
      const name = NAMES.find((known) => known === word);
      if (name) return name;
      throw new UserError(`fail-on does not know ${JSON.stringify(word)}. Use any of: ${NAMES.join(', ')}.`);
    });
}

export function failsOn(report: ReportFindings, conditions: readonly FailOn[]): boolean {
  return conditions.some((name) => (isSubkind(name) ? hasRow(report, [name]) : CONDITIONS[name](report)));
}
