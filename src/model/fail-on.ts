import { UserError } from '../core/errors.ts';
import type { Report } from './report.ts';
import { SUBKINDS, type Subkind, subkindsWith } from './row-kinds.ts';

type Findings = Pick<Report, 'changes' | 'behavior' | 'sandbox'>;

function hasRow({ changes }: Findings, subkinds: Subkind[]): boolean {
  return changes.some(({ subkind }) => subkinds.includes(subkind));
}

const CONDITIONS = {
  behavior: (findings: Findings): boolean => hasRow(findings, subkindsWith('fail')),
  review: (findings: Findings): boolean => hasRow(findings, [...subkindsWith('fail'), ...subkindsWith('review')]),
  skipped: ({ behavior }: Findings): boolean => behavior.status === 'skipped',
  partial: ({ behavior }: Findings): boolean => behavior.status !== 'complete',
  sandbox: ({ sandbox }: Findings): boolean => sandbox?.findings.some(({ rule }) => rule === 'SBX001') ?? false,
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

export function failsOn(report: Findings, conditions: readonly FailOn[]): boolean {
  return conditions.some((name) => (isSubkind(name) ? hasRow(report, [name]) : CONDITIONS[name](report)));
}
