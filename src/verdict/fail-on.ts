import { UserError } from '../core/errors.ts';
import type { Report, Subkind } from './model.ts';

const REVIEW_SUBKINDS: readonly Subkind[] = [
  'behavior-changed',
  'behavior-test-removed',
  'behavior-newly-skipped',
  'behavior-untested',
];

type Findings = Pick<Report, 'changes' | 'behavior' | 'sandbox'>;

const CONDITIONS = {
  behavior: ({ changes }: Findings): boolean => changes.some(({ subkind }) => subkind === 'behavior-newly-failing'),
  review: ({ changes }: Findings): boolean =>
    changes.some(({ subkind }) => subkind === 'behavior-newly-failing' || REVIEW_SUBKINDS.includes(subkind)),
  skipped: ({ behavior }: Findings): boolean => behavior.status === 'skipped',
  partial: ({ behavior }: Findings): boolean => behavior.status !== 'complete',
  sandbox: ({ sandbox }: Findings): boolean => sandbox?.findings.some(({ rule }) => rule === 'SBX001') ?? false,
  none: (): boolean => false,
};

export type FailOn = keyof typeof CONDITIONS;

/** Names apart by commas or white space. */
export function parseFailOn(text: string): FailOn[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => {
      if (Object.hasOwn(CONDITIONS, name)) return name as FailOn;
      throw new UserError(
        `fail-on does not know ${JSON.stringify(name)}. Use any of: ${Object.keys(CONDITIONS).join(', ')}.`,
      );
    });
}

export function failsOn(report: Findings, conditions: readonly FailOn[]): boolean {
  return conditions.some((condition) => CONDITIONS[condition](report));
}
