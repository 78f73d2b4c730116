import { expect, test } from 'vitest';
import { caseResultsOf } from '../../src/bundle/case-results.ts';
import { differencesOf } from '../../src/bundle/divergence.ts';
import { report } from '../report/reports.ts';

function differencesWhen(selectedBy, atHead) {
  const plain = report();
  const recorded = { ...plain, behavior: { ...plain.behavior, selectedBy, selected: [] } };
  const runs = Object.entries({ base: 'passed', head: atHead }).map(([side, status]) => ({
    side,
    suite: 'shop',
    variant: '',
    result: { cases: [{ file: 'idle.test.js', name: 'idles', status }] },
  }));
  return differencesOf({ report: recorded, cases: [] }, { report: plain, cases: caseResultsOf(runs) }).length;
}

test('a file that footprints left out makes a replay diverge only if the change affects it', () => {
  expect(differencesWhen('footprints', 'passed')).toBe(0);
  expect(differencesWhen('footprints', 'failed')).toBeGreaterThan(0);
  expect(differencesWhen('map', 'passed')).toBeGreaterThan(0);
});
