import type { SandboxFinding } from './report.ts';

export const RULE_TITLES: Record<SandboxFinding['rule'], string> = {
  SBX001: 'The test suite fails in the clean room',
  SBX002: 'The change adds skip markers and tests were skipped',
  SBX003: 'Fewer tests ran at the head than at the base',
  SBX004: 'The clean room could not run',
  SBX005: 'Total coverage dropped by more than 5 points',
};
