import { plural } from '../core/text.ts';
import type { CoverageBlock, SandboxFinding } from '../model/report.ts';
import type { Observation } from './observation.ts';
import type { SkipMarker } from './skip-markers.ts';

export interface CleanRoomFacts {
  head: Observation;
  /** Only with `--compare-base`. */
  base?: Observation;
  markers: SkipMarker[];
  coverage: CoverageBlock;
}

interface CleanRoomRule extends Omit<SandboxFinding, 'evidence'> {
  evidence(facts: CleanRoomFacts): string | undefined;
}

const MAX_COVERAGE_DROP = 5;
const MAX_LISTED = 25;

const RULES: CleanRoomRule[] = [
  { rule: 'SBX001', severity: 'critical', evidence: suiteFails },
  { rule: 'SBX002', severity: 'high', evidence: newlySkipped },
  { rule: 'SBX003', severity: 'medium', evidence: fewerExecuted },
  { rule: 'SBX004', severity: 'info', evidence: ({ head }) => whyNotVerified(head) },
  { rule: 'SBX005', severity: 'medium', evidence: coverageDropped },
];

export function findingsOf(facts: CleanRoomFacts): SandboxFinding[] {
  return RULES.flatMap(({ rule, severity, evidence }) => {
    const found = evidence(facts);
    return found === undefined ? [] : [{ rule, severity, evidence: found }];
  });
}

export function whyNotVerified({ gaps, executed, failures }: Observation): string | undefined {
  if (gaps.length > 0) return gaps.join('\n');
  return executed === 0 && failures.length === 0 ? 'No test was executed, so nothing was verified.' : undefined;
}

function suiteFails({ head }: CleanRoomFacts): string | undefined {
  if (head.failures.length === 0) return undefined;
  return `The test suite fails in a clean container:\n${listed(head.failures)}`;
}

function newlySkipped({ head, markers }: CleanRoomFacts): string | undefined {
  const heardFrom = new Set(head.filesWithCases);
  const hidingUnfocused = new Set(head.filesHidingUnfocused);
  const effective = markers.filter(({ kind, file }) => {
    if (kind === 'constraint') return head.gaps.length === 0 && !heardFrom.has(file);
    return head.skipped > 0 || (kind === 'only' && hidingUnfocused.has(file));
  });
  if (effective.length === 0) return undefined;
  const what = head.skipped > 0 ? `skipped ${plural(head.skipped, 'test')}` : 'left tests out';
  const lines = effective.map(({ file, line, text }) => `${file}:${line}: ${text.slice(0, 120)}`);
  return `The clean run ${what}, and the change adds ${plural(lines.length, 'skip marker')}:\n${listed(lines)}`;
}

function fewerExecuted({ head, base }: CleanRoomFacts): string | undefined {
  if (base?.executed === undefined || head.executed === undefined) return undefined;
  // A run that was cut short says nothing of how many tests there are.
  if (head.gaps.length > 0 || head.executed >= base.executed) return undefined;
  return `${plural(head.executed, 'test')} executed at the head, and ${base.executed} at the base.`;
}

function coverageDropped({ coverage }: CleanRoomFacts): string | undefined {
  const { base_percent, head_percent, delta_percent } = coverage;
  if (delta_percent === undefined || delta_percent >= -MAX_COVERAGE_DROP) return undefined;
  return `Total coverage fell by ${-delta_percent} points, from ${base_percent}% to ${head_percent}%.`;
}

export function listed(items: string[]): string {
  const rest = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED), ...rest].join('\n');
}
