import { nameOf } from '../../../../core/paths.ts';
import type { TapPoint } from '../../../../formats/tap.ts';
import type { ResultRecord } from '../../../shared/runners/results.ts';
import { escapeRegExp } from '../../../shared/runners/user-patterns.ts';

export const TAP_PLAN = /^1\.\.\d+/;
/** Keys of a YAML block that say where a failure is, and not what it is. Each takes its deeper lines with it. */
const PLACE = /^( *)(?:at|stack|source|errorOrigin|tapCaught|test):.*(?:\n(?:\1 .*|\s*$))*\n?/gm;

/** One case from the assertions that belong to it. */
export function caseOfPoints(file: string, path: string[], points: readonly TapPoint[]): ResultRecord {
  const failures = points.filter(({ status }) => status === 'failed');
  if (failures.length === 0) {
    const isSkipped = points.length > 0 && points.every(({ status }) => status === 'skipped');
    return { type: 'case', file, path, status: isSkipped ? 'skipped' : 'passed' };
  }
  const message = failures
    .map(({ title, diagnostics }) => `${title === path.at(-1) ? '' : title}\n${diagnostics.replace(PLACE, '')}`.trim())
    .join('\n');
  const line = new RegExp(`${escapeRegExp(nameOf(file))}:(\\d+)`).exec(failures[0]?.diagnostics ?? '')?.[1];
  return { type: 'case', file, path, status: 'failed', message, line: line ? Number(line) : undefined };
}
