import { plural } from '../core/text.ts';
import type { SandboxFinding, Subkind } from './model.ts';

/** In the order that rows are shown. */
export const ROW_TITLES: Record<Subkind, (count: number) => string> = {
  'behavior-newly-failing': (count) => plural(count, 'test newly fails', 'tests newly fail'),
  'behavior-changed': (count) => `${plural(count, 'old test fails', 'old tests fail')} on the new code`,
  'behavior-test-removed': (count) => `${plural(count, 'test')} removed`,
  'behavior-newly-skipped': (count) => `${plural(count, 'test')} newly skipped`,
  'behavior-untested': (count) => `${plural(count, 'changed file')} that no passing test reaches`,
  'behavior-newly-passing': (count) => plural(count, 'test newly passes', 'tests newly pass'),
  'behavior-output-changed': (count) =>
    `${plural(count, 'test still fails', 'tests still fail')}, with another message`,
};

export const RULE_TITLES: Record<SandboxFinding['rule'], string> = {
  SBX001: 'The test suite fails in the clean room',
  SBX002: 'The change adds skip markers and tests were skipped',
  SBX003: 'Fewer tests ran at the head than at the base',
  SBX004: 'The clean room could not run',
  SBX005: 'Total coverage dropped by more than 5 points',
};
