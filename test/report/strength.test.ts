import { expect, test } from 'vitest';
import { annotationsOf } from '../../src/action/github/annotations.ts';
import { differencesOf } from '../../src/bundle/divergence.ts';
import { documentOf } from '../../src/report/compose.ts';
import { report, row, run } from './reports.ts';

const BREAK = { kind: 'boundary', file: 'src/tax.js', line: 4, before: 'if (n > 5) {', after: 'if (n >= 5) {' };
const strengthWith = (more) => ({ statements: { changed: 3, ran: 3 }, breaks: [{ ...BREAK, ...more }], untried: 0 });
const strength = strengthWith({ noticedBy: { file: 'tax.test.js', name: 'caps' } });
const runs = [run('head', { passed: 2 })];

test('a pass says what it rests on, and names a new test that shows nothing', () => {
  const newTests = [{ file: 'tax.test.js', name: 'caps', atBase: 'passed' }];
  const { headline, summary } = documentOf(report({ verdict: 'pass', strength, behavior: { runs, newTests } }));
  expect(headline).toContain('1 new test passes without the change too');
  expect(summary[0]).toContain('3 changed statements ran; tests noticed 1 of 1 break.');
});

test('an unnoticed break that gives no row is listed and annotated', () => {
  const passing = report({
    verdict: 'pass',
    changes: [],
    strength: strengthWith({ listed: true }),
    behavior: { runs },
  });
  const diff = '-if (n > 5) {\n+if (n >= 5) {';
  expect(documentOf(passing).sections[0].items).toMatchObject([{ blocks: [{ text: diff }] }]);
  expect(annotationsOf(passing)).toMatchObject([
    { path: 'src/tax.js', start_line: 4, annotation_level: 'notice', message: expect.stringContaining(diff) },
  ]);
});

test('a replay holds an unchecked function against a bundle only if that tried the same breaks', () => {
  const changes = [row('behavior-unchecked', [{ file: 'src/tax.js', name: 'tax' }])];
  const replayed = { report: report({ verdict: 'review', changes, strength }), cases: [] };
  const against = (fields, sharded = false) =>
    differencesOf({ report: report({ verdict: 'pass', changes: [], ...fields }), cases: [], sharded }, replayed).map(
      ({ about }) => about,
    );
  expect([against({}), against({ strength }, true), against({ strength })]).toEqual([[], [], ['verdict', 'finding']]);
});
