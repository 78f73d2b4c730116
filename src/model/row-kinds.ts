import { plural } from '../core/text.ts';

/** What a finding is about, where that is not a single test case. */
export const SUBJECTS = ['file', 'run', 'install'] as const;
export type FindingSubject = (typeof SUBJECTS)[number];

interface Wording {
  title(count: number): string;
  explanation?: string;
}

interface RowKind extends Wording {
  /** The best verdict that a report with this row can have. */
  verdict: 'fail' | 'review' | 'pass';
  /** How GitHub marks the row's lines. */
  annotation: 'failure' | 'warning' | undefined;
  /** Other words for a row whose findings are all about one such thing. */
  about?: Partial<Record<FindingSubject, Wording>>;
}

/** In the order that rows are shown. */
const KINDS = {
  'behavior-newly-failing': {
    verdict: 'fail',
    annotation: 'failure',
    title: (count) => plural(count, 'test newly fails', 'tests newly fail'),
    about: { run: { title: () => 'The test run newly fails' } },
  },
  'behavior-test-weakened': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'edited test checks', 'edited tests check')} less than before`,
    explanation:
      'Onus broke the code as shown. The old form of the test fails then, and every test at the head passes.',
  },
  'behavior-checks-edited': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'check')} loosened`,
    explanation: "Once this change is merged, the project's own checks ask for less.",
  },
  'behavior-changed': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'old test fails', 'old tests fail')} on the new code`,
    explanation:
      'The change edits these tests or what they rely on, and their old form does not pass. ' +
      'That is normal when behavior is meant to change: check that it was.',
    about: { install: { title: () => 'The way tests are installed changed' } },
  },
  'behavior-test-removed': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'test')} removed`,
    explanation: 'These ran at the base and are gone at the head.',
  },
  'behavior-newly-skipped': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'test')} newly skipped`,
    explanation: 'These ran at the base and are skipped at the head.',
  },
  'behavior-unchecked': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'changed function')} that tests run but do not check`,
    explanation: 'Onus broke the code as shown, and the tests still passed.',
  },
  'behavior-untested': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'piece')} of changed code that no passing test runs`,
    explanation: 'The tests would not notice a fault in this code.',
  },
  'behavior-unverified': {
    verdict: 'review',
    annotation: 'warning',
    title: (count) => `${plural(count, 'test fails', 'tests fail')} with and without the change`,
    explanation:
      'These tests reach the change but fail on both sides, so they cannot show whether it breaks anything. ' +
      'If they pass in your own CI, the sandbox lacks something that they need. ' +
      'If they are known to fail, list them under `behavior.knownFailing` in onus.yaml.',
  },
  'behavior-newly-passing': {
    verdict: 'pass',
    annotation: undefined,
    title: (count) => plural(count, 'test newly passes', 'tests newly pass'),
  },
  'behavior-output-changed': {
    verdict: 'pass',
    annotation: undefined,
    title: (count) => `${plural(count, 'test still fails', 'tests still fail')}, with another message`,
    explanation: 'These fail on both sides, but not in the same way.',
  },
} satisfies Record<string, RowKind>;

export type Subkind = keyof typeof KINDS;
export const ROW_KINDS: Record<Subkind, RowKind> = KINDS;
export const SUBKINDS = Object.keys(KINDS) as Subkind[];

export function subkindsWith(verdict: RowKind['verdict']): Subkind[] {
  return SUBKINDS.filter((subkind) => ROW_KINDS[subkind].verdict === verdict);
}

export function wordingOf(subkind: Subkind, findings: readonly { about?: FindingSubject }[]): Wording {
  const kind = ROW_KINDS[subkind];
  const subject = SUBJECTS.find((candidate) => findings.every(({ about }) => about === candidate));
  return (subject && kind.about?.[subject]) ?? kind;
}
