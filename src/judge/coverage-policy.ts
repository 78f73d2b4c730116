import { plural } from '../core/text.ts';
import type { Project } from '../model/project.ts';
import type { CoverageBlock } from '../model/report.ts';
import type { Check } from './check.ts';

export interface CoverageFacts {
  /** The commands whose runs kept a coverage file. */
  recordedBy: string[];
  /** From the judge's own runs of the commands that the policy names. */
  coverage: CoverageBlock;
  changesCode: boolean;
}

export function checkCoveragePolicy(
  { minChanged, required, commands }: Project['coveragePolicy'],
  { recordedBy, coverage, changesCode }: CoverageFacts,
): Check[] {
  if (minChanged === undefined && !required && commands.length === 0) return [];
  const escalate = (name: string, detail: string): Check => ({ name, decision: 'escalate', detail });
  const checks = recordedBy
    .filter((command) => !commands.includes(command))
    .map((command) =>
      escalate(
        'coverage-command',
        `Coverage was recorded by ${JSON.stringify(command)}, which is not in lanes.inputs.coverage.commands.`,
      ),
    );
  if (required && changesCode && !coverage.available) {
    const remedy = commands.length > 0 ? `Submit a run of: ${commands.join('; ')}` : 'The policy names no command.';
    checks.push(escalate('coverage-required', `Coverage is required, and none counts. ${remedy}`));
  }
  const { lines, ran } = coverage.changed ?? { lines: 0, ran: 0 };
  const share = `${ran} of ${plural(lines, 'changed line')} ran`;
  if (minChanged !== undefined && lines > 0 && ran / lines < minChanged) {
    checks.push(escalate('coverage-changed', `${share}, which is below the minChanged share of ${minChanged}.`));
  }
  if (checks.length > 0) return checks;
  const detail = coverage.available ? `${share}.` : 'No coverage was recorded, and this change needs none.';
  return [{ name: 'coverage', decision: 'approve', detail }];
}
