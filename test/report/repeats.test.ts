import { expect, test } from 'vitest';
import { reportOf } from '../../src/behavior/report.ts';
import { compactReport } from '../../src/mcp/report-tool.ts';
import { renderText } from '../../src/report/text.ts';
import { planOf, play } from '../behavior/world.ts';
import { report, row } from './reports.ts';

const times = (text, part) => text.split(part).length - 1;

test.each([
  ['a report', undefined],
  ['the clean room', 'SBX004'],
])('%s gives the advice for a missing runner once', (_, rule) => {
  const reason = 'No tests were found. In onus.yaml, set `behavior.command`.';
  const text = renderText(
    report({
      verdict: 'inconclusive',
      behavior: { status: 'skipped', reason, runs: [] },
      sandbox: rule && { findings: [{ rule, severity: 'info', evidence: reason }] },
      notes: [reason, 'Another note.'],
    }),
  );
  expect(text).toMatch(/^Inconclusive: no tests were found\n/);
  expect([times(text, 'In onus.yaml'), times(text, 'Another note')]).toEqual([1, 1]);
  if (!rule) expect(times(text, 'tests were found')).toBe(1);
});

test('a test that fails on both sides has its message shown once', () => {
  const ref = { file: 'a.test.js', name: 'rounds' };
  const cases = [{ ...ref, message: '2 !== 1' }];
  const text = renderText(
    report({
      verdict: 'review',
      changes: [row('behavior-unverified', cases), row('behavior-output-changed', cases)],
      behavior: { alreadyFailing: [ref, { file: 'a.test.js', name: 'known' }] },
    }),
  );
  expect(times(text, '2 !== 1')).toBe(1);
  expect(text).toContain('== 1 test already failing at the base\n  - a.test.js › known\n');
});

test('a parent is neither counted nor listed beside its failing subtest', () => {
  const both = { Steady: 'passed', Old: 'failed', 'Old > a': 'failed' };
  const atHead = { ...both, Sum: 'failed', 'Sum > a': 'failed', Own: 'failed', 'Own > a': 'passed' };
  const atBase = { ...both, Sum: 'passed', 'Sum > a': 'passed', Own: 'passed', 'Own > a': 'passed' };
  const { behavior, changes } = reportOf(play(planOf({ files: ['a'] }), (side) => (side === 'head' ? atHead : atBase)));
  expect(changes[0].cases.map(({ name }) => name)).toEqual(['Sum > a', 'Own']);
  expect(behavior.alreadyFailing.map(({ name }) => name)).toEqual(['Old > a']);
  expect(behavior.runs.find(({ side }) => side === 'head').failed).toBe(3);
});

test("an agent's report stays small, and names every kind of finding", () => {
  const cases = Array.from({ length: 900 }, (_, n) => ({ file: 'a.js', name: `case ${n}`, message: 'x'.repeat(300) }));
  const changes = [row('behavior-newly-failing', cases), row('behavior-untested', [{ file: 'b.js', name: 'fee' }])];
  const text = compactReport(report({ verdict: 'fail', changes }));
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(16_000);
  expect(text).toMatch(/900 tests newly fail.*`fee`.*Cut to fit/s);
});
