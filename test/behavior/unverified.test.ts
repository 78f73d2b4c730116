import { describe, expect, test } from 'vitest';
import { reportOf } from '../../src/behavior/report.ts';
import { parseEvents, serializeEvents } from '../../src/model/events.ts';
import { failsOn, parseFailOn } from '../../src/model/fail-on.ts';
import { headline } from '../../src/report/headline.ts';
import { planOf, play, reportFor, rowsIn, runOf } from './world.ts';

const steady = { steady: 'passed' };

describe('a test that fails on both sides', () => {
  const withKnown = (knownFailing) =>
    reportFor(planOf({ files: ['test/a.js'], knownFailing }), () => ({ ...steady, 'dates > leap[4]': 'failed' }));

  test.each([['test/*.js'], ['test/a.js > dates'], ['** > dates > leap'], ['test/a.js > dates > leap[4]']])(
    'is excused by knownFailing %s',
    (entry) => {
      const { verdict, behavior } = withKnown([entry]);
      expect([verdict, behavior.alreadyFailing.length]).toEqual(['pass', 1]);
    },
  );

  test.each([['lib/*.js'], ['test/a.js > date'], ['test/a.js > leap[4]']])('is not excused by %s', (entry) => {
    const report = withKnown([entry]);
    expect(rowsIn(report)).toEqual(['unverified: dates > leap[4]']);
    expect(failsOn(report, parseFailOn('behavior-unverified'))).toBe(true);
    expect(failsOn(report, parseFailOn('behavior,behavior-untested'))).toBe(false);
  });

  test('may be a file that does not load, or an error outside any test', () => {
    const events = play(planOf({ files: ['a', 'b'] }), (_, file) => (file === 'b' ? 'load-failed' : steady));
    expect(rowsIn(reportOf(events))).toEqual(['unverified: (loading the file)']);
    const plan = planOf({ files: ['a'], retries: 0 });
    const noisy = play(plan, () => steady);
    for (const { result } of noisy) result?.errors.push('Unhandled rejection');
    expect(rowsIn(reportOf(noisy))).toEqual(['unverified: (test run)']);
  });
});

describe('in a runner with one process', () => {
  const plan = planOf({ files: ['a'], lane: { siblings: 'on-failure' } });

  test('a test that needs another file loaded is compared with all loaded', () => {
    const needy =
      (atHead) =>
      (side, _, { loadsAll }) =>
        loadsAll ? { x: side === 'head' ? atHead : 'passed' } : 'load-failed';
    const sound = reportFor(plan, needy('passed'));
    expect([sound.verdict, sound.behavior.flaky]).toEqual(['pass', []]);
    expect(headline(sound)).toBe('Pass: 1 test passes, no new failures');
    expect(rowsIn(reportFor(plan, needy('failed')))).toEqual(['newly-failing: x']);
  });

  test('a clean change loads only its own files', () => {
    expect(play(plan, () => steady).filter(({ loadsAll }) => loadsAll)).toEqual([]);
  });
});

test('what only the head fails to compile fails the change, though no test is selected', () => {
  const plan = planOf({ retries: 0, lane: { compiles: true } });
  const compiled = (side, state) => ({ ...runOf({ side, files: ['cmd'] }, () => state), files: [] });
  const verdictWith = (...earlier) => reportOf(play(plan, () => steady, { earlier })).verdict;
  expect(verdictWith(compiled('head', 'ran'))).toBe('pass');
  expect(verdictWith(compiled('head', 'load-failed'), compiled('base', 'ran'))).toBe('fail');
  expect(verdictWith(compiled('head', 'load-failed'), compiled('base', 'load-failed'))).not.toBe('fail');
});

describe('names that do not tell cases apart', () => {
  const randomly = (statusesAtHead) => {
    let run = 0;
    return reportFor(planOf({ files: ['a'] }), (side) => {
      const word = 'abcdefghij'[run++];
      const statuses = side === 'head' ? statusesAtHead : ['passed', 'passed'];
      return [['fixed', 'passed'], ...statuses.map((status, nth) => [`rides[${word}${'xyz'[nth]}]`, status])];
    });
  };

  test('random names are no removal, and hide neither a failure nor a lost case', () => {
    expect(rowsIn(randomly(['passed', 'passed']))).toEqual([]);
    expect(randomly(['passed', 'failed']).changes).toMatchObject([{ subkind: 'behavior-newly-failing', cases: [{}] }]);
    expect(randomly(['passed']).changes).toMatchObject([{ subkind: 'behavior-test-removed', cases: [{}] }]);
  });

  test('a skip that moves to another position is no new skip, and one more is', () => {
    const numbered = (atHead) =>
      rowsIn(
        reportFor(planOf({ files: ['a'] }), (side) =>
          (side === 'head' ? atHead : ['skipped', 'passed']).map((status, nth) => [`reads[sample${nth}]`, status]),
        ),
      );
    expect(numbered(['passed', 'skipped', 'passed'])).toEqual([]);
    expect(numbered(['skipped', 'skipped', 'passed'])).toEqual(['newly-skipped: reads[sample1]']);
    expect(numbered(['passed', 'skipped'])).toEqual(['newly-skipped: reads[sample1]']);
  });

  test('a parametrized test may be renamed', () => {
    const hunks = [{ oldStart: 10, newStart: 10, removed: ['def test_old(n):'], added: ['def test_new(n):'] }];
    const plan = planOf({ files: ['a'], edited: ['a'], harness: [{ file: 'a', tests: ['a'], hunks }] });
    const named = (side) => (side === 'base' || side === 'cross' ? 'test_old' : 'test_new');
    const answer = (side) => [1, 2].map((n) => [`${named(side)}[${n}]`, { status: 'passed', line: 10 }]);
    expect(rowsIn(reportFor(plan, answer))).toEqual([]);
  });
});

test('a file whose cases were all skipped fails the change when it stops loading', () => {
  const report = reportFor(planOf({ files: ['a'] }), (side) => (side === 'head' ? 'load-failed' : { x: 'skipped' }));
  expect([report.verdict, rowsIn(report)]).toEqual(['fail', ['newly-failing: (loading the file)']]);
});

test('a parent test is not counted beside its failing subtest', () => {
  const answer = (side) =>
    Object.fromEntries(['T', 'T > one'].map((name) => [name, side === 'head' ? 'failed' : 'passed']));
  expect(rowsIn(reportFor(planOf({ files: ['a'] }), answer))).toEqual(['newly-failing: T > one']);
});

test('a base that cannot be installed has nothing that newly passes', () => {
  const plan = planOf({ files: ['a'], retries: 0 });
  const failedSetup = { ...runOf({ side: 'base', files: ['a'] }, () => 'unanswered'), failedStep: 'setup' };
  failedSetup.result.errors.push('setup failed');
  const report = reportOf(play(plan, () => steady, { earlier: [failedSetup] }));
  expect([report.verdict, rowsIn(report)]).toEqual(['inconclusive', []]);
});

test('a test function that the runner cannot see is a gap when new, and named when old', () => {
  const unseenOn = (...sides) => {
    const events = play(planOf({ files: ['a'] }), () => steady);
    for (const { side, result } of events) if (sides.includes(side)) result.unseen = [{ file: 'a', name: 'test_bare' }];
    return reportOf(events);
  };
  expect(unseenOn('head')).toMatchObject({
    verdict: 'inconclusive',
    behavior: { reason: expect.stringContaining('test_bare') },
  });
  expect(unseenOn('base', 'head')).toMatchObject({
    verdict: 'pass',
    behavior: { notVerified: [expect.stringContaining('test_bare')] },
  });
});

test('3,000 data files that reach 1,000 tests take a few megabytes, and lose nothing', () => {
  const tests = Array.from({ length: 1000 }, (_, n) => `test/unit/number-${n}.test.js`);
  const paths = Array.from({ length: 3000 }, (_, n) => `test/data/${n}.json`);
  const plan = planOf({ files: tests, harness: paths.map((file) => ({ file, tests, hunks: [] })) });
  plan.selection.changes = paths.map((path) => ({
    path,
    kind: 'modified',
    component: 'root',
    role: 'harness',
    symbols: [],
    tests,
  }));
  const stream = serializeEvents(play(plan, () => steady));
  const stored = parseEvents(stream);
  expect(stream.length).toBeLessThan(4e6);
  expect(JSON.stringify(reportOf(stored)).length).toBeLessThan(2e6);
  expect([stored[1].harness.at(-1).tests, stored[1].selection.changes.at(-1).tests]).toEqual([tests, tests]);
});
