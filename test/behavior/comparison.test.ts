import { describe, expect, test } from 'vitest';
import { History } from '../../src/behavior/history.ts';
import { nextRuns } from '../../src/behavior/planning/planner.ts';
import { reportOf } from '../../src/behavior/report.ts';
import { planOf, play, reportFor, rowsIn, runOf } from './world.ts';

const steady = { steady: 'passed' };
const sidesRun = (report) => report.behavior.runs.map(({ side, retries }) => (retries ? `${retries} again` : side));

/** One file whose case `x` has the given status on each side; a list gives one for each run of that side, and its last from then on. */
function oneCase(statuses, options = {}) {
  const next = (side) => {
    const own = [statuses[side]].flat();
    if (own.length > 1) statuses[side] = own.slice(1);
    return own[0];
  };
  return reportFor(planOf({ files: ['a'], edited: 'cross' in statuses ? ['a'] : [], ...options }), (side) => {
    const status = next(side);
    return status ? { ...steady, x: status } : steady;
  });
}

test.each([
  [{ base: 'passed', head: 'passed' }, 'pass', []],
  [{ base: 'passed', head: 'failed' }, 'fail', ['newly-failing: x']],
  [{ base: 'skipped', head: 'failed' }, 'fail', ['newly-failing: x']],
  [{ head: 'failed' }, 'fail', ['newly-failing: x']],
  [{ base: ['failed', 'failed', 'passed'], head: 'failed' }, 'fail', ['newly-failing: x']],
  [{ base: 'passed', head: 'passed', cross: 'failed' }, 'review', ['changed: x']],
  [{ base: 'passed', head: ['failed', 'passed', 'passed'], cross: 'failed' }, 'review', ['changed: x']],
  [{ base: 'failed', head: 'passed', cross: 'failed' }, 'review', ['changed: x']],
  [{ base: 'passed', head: 'failed', cross: 'failed' }, 'fail', ['newly-failing: x']],
  [{ base: 'passed', cross: 'passed' }, 'review', ['test-removed: x']],
  [{ base: 'passed', cross: 'failed' }, 'review', ['changed: x', 'test-removed: x']],
  [{ base: 'skipped', cross: 'skipped' }, 'pass', []],
  [{ base: 'passed', head: 'skipped', cross: 'failed' }, 'review', ['changed: x', 'newly-skipped: x']],
  [{ base: 'failed', head: 'passed' }, 'pass', ['newly-passing: x']],
  [{ base: 'failed', head: 'passed', cross: 'passed' }, 'pass', ['newly-passing: x']],
  [{ base: 'failed', head: 'failed' }, 'review', ['unverified: x']],
  [{ base: 'passed', head: ['failed', 'failed', 'passed'] }, 'pass', []],
  [{ base: 'passed', head: 'passed', cross: ['failed', 'failed', 'failed', 'passed'] }, 'pass', []],
])('%j is %s', (statuses, verdict, rows) => {
  const report = oneCase(structuredClone(statuses));
  expect([report.verdict, rowsIn(report)]).toEqual([verdict, rows]);
});

test('a clean change takes one run on each side, and a failure is repeated `retries` times', () => {
  expect(sidesRun(oneCase({ base: 'passed', head: 'passed' }))).toEqual(['base', 'head']);
  const confirmed = oneCase({ base: 'passed', head: 'failed' });
  expect(sidesRun(confirmed)).toEqual(['base', 'head', 'head again', 'head again']);
  expect(confirmed.changes[0].confidence).toBe('traced');
  const unconfirmed = oneCase({ base: 'passed', head: 'failed' }, { retries: 0 });
  expect([sidesRun(unconfirmed), unconfirmed.changes[0].confidence]).toEqual([['base', 'head'], 'inferred']);
});

test('flaky and already failing cases are listed', () => {
  expect(oneCase({ base: 'passed', head: ['failed', 'passed', 'failed', 'passed'] }).behavior.flaky).toMatchObject([
    { file: 'a', name: 'x' },
  ]);
  expect(oneCase({ base: 'passed', head: { status: 'passed', flaky: true } }).behavior.flaky).toHaveLength(1);
  expect(oneCase({ base: 'failed', head: 'failed' }).behavior.alreadyFailing).toEqual([{ file: 'a', name: 'x' }]);
});

test('a message counts as changed apart from times, addresses and colours', () => {
  const failing = (message) => ({ status: 'failed', message });
  const base = failing('\x1b[31mgot 1\x1b[0m from 127.0.0.1:4312 in 12ms at 0x7ffe12 (a.js:3:1)');
  expect(rowsIn(oneCase({ base, head: failing('got 1 from 127.0.0.1:5000 in 7.5ms at 0x11aa00 (a.js:9:2)') }))).toEqual(
    ['unverified: x'],
  );
  expect(rowsIn(oneCase({ base, head: failing('got 2 from 127.0.0.1:4312 in 12ms at 0x7ffe12 (a.js:3:1)') }))).toEqual([
    'unverified: x',
    'output-changed: x',
  ]);
});

test.each([
  ['A.java:[96,44] ambiguous', 'A.java:[142,44] ambiguous'],
  ['a.ts(9,2): error TS2345', 'a.ts(12,2): error TS2345'],
  ['unused\n --> a.rs:9:5\n  |\n9 | let a;', 'unused\n  --> a.rs:12:5\n   |\n12 | let a;'],
])('the error %j has not changed when its line moves', (before, after) => {
  const [base, head] = [before, after].map((message) => ({ status: 'failed', message }));
  expect(rowsIn(oneCase({ base, head }))).toEqual(['unverified: x']);
});

test('neither a pass nor an old failure hides a new failure of the same name', () => {
  const twins = (...statuses) => statuses.map((status) => ['twin', status]);
  for (const [base, head] of [
    [twins('passed', 'passed'), twins('failed', 'passed')],
    [twins('passed', 'failed', 'passed'), twins('failed', 'failed', 'passed')],
  ]) {
    expect(rowsIn(reportFor(planOf({ files: ['a'] }), (side) => (side === 'base' ? base : head)))).toEqual([
      'newly-failing: twin',
      ...(base.length > 2 ? ['unverified: twin'] : []),
    ]);
  }
});

describe('confirming a failure', () => {
  const FILES = ['a', 'b', 'c'];
  const ordersIn = (events) =>
    events
      .filter(({ type, reused }) => type === 'run' && !reused)
      .map(({ side, files, cases = [] }) => `${side} ${files.join('')} ${cases.map(({ name }) => name)}`.trim());
  const failsOn = (failing) => (side, file) => ({
    ...steady,
    x: file === 'b' && side === failing ? 'failed' : 'passed',
  });
  const recorded = [{ ...runOf({ side: 'base', files: FILES }, failsOn()), reused: true }];

  test('takes its own case, and only its file of a recorded base', () => {
    const events = play(planOf({ files: FILES }), failsOn('head'), { earlier: recorded });
    expect(ordersIn(events)).toEqual(['head abc', 'base b', 'head b x', 'head b x']);
    expect(rowsIn(reportOf(events))).toEqual(['newly-failing: x']);
  });

  test('of an old test takes its own case too', () => {
    const plan = planOf({ files: FILES, edited: ['b'], retries: 1 });
    const events = play(plan, failsOn('cross'), { earlier: recorded });
    expect(ordersIn(events)).toEqual(['head abc', 'cross b', 'base b', 'cross b x', 'cross b x']);
    expect(rowsIn(reportOf(events))).toEqual(['changed: x']);
  });

  test('takes all files on both sides when the case passes alone', () => {
    const disturbed = (sides) => (side, file, order) =>
      failsOn(order.files.includes('a') && sides.includes(side) ? side : '')(side, file);
    const verdictWith = (sides) => reportFor(planOf({ files: FILES }), disturbed(sides), { earlier: recorded }).verdict;
    expect([verdictWith(['head']), verdictWith(['head', 'base'])]).toEqual(['fail', 'pass']);
  });

  test.each([
    ['a fresh base', []],
    ['a recorded base', recorded],
  ])('of an old test that needs another file takes that file too, with %s', (_, earlier) => {
    const rowsWhen = (isBroken) => {
      const answer = (side, file, { files }) =>
        failsOn(!files.includes('a') || (isBroken && side === 'cross') ? side : '')(side, file);
      const report = reportFor(planOf({ files: FILES, edited: ['b'] }), answer, { earlier });
      return [...rowsIn(report), ...report.behavior.flaky];
    };
    expect([rowsWhen(false), rowsWhen(true)]).toEqual([[], ['changed: x']]);
  });

  const withRandomNames = (message) => {
    const names = ['qx', 'zj', 'kv', 'wm', 'py', 'fb'];
    return () => ({ status: 'failed', message: message.replace('*', names.pop()) });
  };

  test('needs no run of all files for a message that holds a random name', () => {
    const failure = withRandomNames('cannot open /tmp/*/out');
    const report = reportFor(planOf({ files: FILES }), (side, file) => ({
      ...steady,
      x: file === 'b' && side === 'head' ? failure() : 'passed',
    }));
    const retried = report.behavior.runs.filter(({ side }) => side === 'retry').map(({ files }) => files);
    expect([report.verdict, retried]).toEqual(['fail', [1, 1]]);
  });

  test.each(['no user was created', 'no user * was created'])(
    'does not take %j of a case that cannot run alone for its first failure',
    (message) => {
      const failure = withRandomNames(message);
      let wholeRuns = 0;
      const report = reportFor(planOf({ files: FILES }), (side, file, { cases }) => {
        if (file !== 'b' || side === 'base') return { ...steady, x: 'passed' };
        if (cases) return { x: failure() };
        return { ...steady, x: wholeRuns++ === 0 ? { status: 'failed', message: 'connection reset' } : 'passed' };
      });
      expect([report.verdict, report.behavior.flaky]).toMatchObject(['pass', [{ name: 'x' }]]);
    },
  );

  test('takes no case that the filter left out for skipped', () => {
    const report = reportFor(planOf({ files: ['a'] }), (side, _, { cases }) => ({
      mended: side === 'base' ? 'failed' : cases?.every(({ name }) => name !== 'mended') ? 'skipped' : 'passed',
      x: side === 'base' ? 'passed' : 'failed',
    }));
    expect(rowsIn(report)).toEqual(['newly-failing: x', 'newly-passing: mended']);
  });
});

describe('a case that fails only after another file', () => {
  const disturbed =
    (sides) =>
    (side, file, { files }) =>
      file === 'b' && sides.includes(side) && files.includes('a') ? { x: 'failed' } : { x: 'passed' };

  test('is newly failing when the head brings that about', () => {
    expect(reportFor(planOf({ files: ['a', 'b'] }), disturbed(['head'])).verdict).toBe('fail');
  });

  test('is already failing when the base does the same', () => {
    const { verdict, behavior } = reportFor(planOf({ files: ['a', 'b'] }), disturbed(['base', 'head']));
    expect([verdict, behavior.alreadyFailing]).toEqual(['pass', [{ file: 'b', name: 'x' }]]);
  });
});

test.each([
  'Test timed out in 5000ms.',
  'thrown: "Exceeded timeout of 5000 ms for a test.',
  'Timeout of 2000ms exceeded. For async tests and hooks, ensure "done()" is called',
  'test timed out after 50ms',
  'java.util.concurrent.TimeoutException: parses() timed out after 3 seconds',
  "org.testng.internal.thread.ThreadTimeoutException: Method ShopTest.parses() didn't finish within the time-out 50",
  'Error: Timeout - Async function did not complete within 5000ms',
  'Failed: Timeout >1.0s',
])('%j is a failure if it happens alone, or among all files every time and only at the head', (message) => {
  const slowWhen = (isSlow) => {
    const counts = { base: 0, head: 0 };
    return reportFor(planOf({ files: ['a', 'b'] }), (side, file, { files }) => {
      const slow = file === 'b' && isSlow(side, files.length > 1 ? counts[side]++ : 'alone');
      return { x: slow ? { status: 'failed', message } : 'passed' };
    });
  };
  const once = slowWhen((side, run) => side === 'head' && run === 0);
  const busy = slowWhen((side, run) => run !== 'alone' && (side === 'head' || run === 2));
  for (const { verdict, behavior } of [once, busy]) {
    expect([verdict, behavior.flaky]).toMatchObject(['pass', [{ file: 'b', name: 'x' }]]);
  }
  expect(once.behavior.runs).toHaveLength(5);
  const stuck = slowWhen((side) => side === 'head');
  const crowded = slowWhen((side, run) => side === 'head' && run !== 'alone');
  for (const { verdict, changes } of [stuck, crowded]) {
    expect([verdict, changes[0].confidence]).toEqual(['fail', 'traced']);
  }
});

test('a case that needs another file to pass is not called flaky when its file is retried alone', () => {
  const { verdict, behavior } = reportFor(planOf({ files: ['a', 'b'] }), (_, file, { files }) =>
    file === 'a' ? steady : { old: 'failed', needy: files.includes('a') ? 'passed' : 'failed' },
  );
  expect([verdict, behavior.flaky, behavior.alreadyFailing]).toEqual(['review', [], [{ file: 'b', name: 'old' }]]);
});

test('an old failure is retried without the files that passed', () => {
  const events = play(planOf({ files: ['a', 'b'] }), (_, file) => ({ x: file === 'b' ? 'failed' : 'passed' }));
  expect(events.filter(({ retry }) => retry).map(({ side, files }) => [side, files])).toEqual([
    ['base', ['b']],
    ['base', ['b']],
  ]);
});

describe('renames', () => {
  const hunk = (removed, added) => ({
    harness: [{ file: 'a', tests: ['a'], hunks: [{ oldStart: 10, newStart: 10, removed, added }] }],
  });
  const replace = (removed, added, [before, after] = ['adds', 'sums']) =>
    rowsIn(
      reportFor(planOf({ files: ['a'], edited: ['a'], ...hunk(removed, added) }), (side) =>
        side === 'base' || side === 'cross' ? { [before]: 'passed' } : { [after]: 'passed' },
      ),
    );

  test('a new name on the same body is no removal', () => {
    expect(
      replace(["test('adds', () => expect(add(1, 2)).toBe(3))"], ["test('sums', () => expect(add(1, 2)).toBe(3))"]),
    ).toEqual([]);
  });

  test('another test in its place is a removal', () => {
    expect(
      replace(["test('adds', () => expect(add(1, 2)).toBe(3))"], ["test('sums', () => expect(true).toBeTruthy())"]),
    ).toEqual(['test-removed: adds']);
  });

  test('a test that gains parameters is no removal, but one whose parameter is swapped is', () => {
    const lines = [['    total = asyncio.run(add(1, 2))'], ['    total = loop(job)']];
    expect(replace(...lines, ['adds', 'adds[trio]'])).toEqual([]);
    expect(replace(...lines, ['adds[asyncio]', 'adds[trio]'])).toEqual(['test-removed: adds[asyncio]']);
  });

  test('a moved file keeps its history', () => {
    const report = reportFor(planOf({ base: ['a'], head: ['b'], edited: ['a', 'b'] }), () => ({
      ...steady,
      x: 'failed',
    }));
    expect([report.verdict, report.behavior.alreadyFailing, report.behavior.newTests]).toEqual([
      'review',
      [{ file: 'b', name: 'x' }],
      [],
    ]);
  });

  test('in a file that nobody edited, only numbers may differ', () => {
    const names = (before, after) =>
      rowsIn(reportFor(planOf({ files: ['a'] }), (side) => ({ [side === 'base' ? before : after]: 'passed' })));
    expect(names('listens on 4312', 'listens on 5000')).toEqual([]);
    expect(names('adds', 'a.test.js')).toEqual(['test-removed: adds']);
  });
});

test.each([
  [{ added: 'failed' }, 'failed'],
  [{ added: 'passed' }, 'passed'],
  ['load-failed', 'not-loaded'],
])('a new test whose reverse run gives %j is %s at the base', (reverse, atBase) => {
  const answers = { base: steady, cross: steady, head: { ...steady, added: 'passed' }, reverse };
  const report = reportFor(planOf({ files: ['a'], edited: ['a'] }), (side) => answers[side]);
  expect([report.verdict, report.behavior.newTests]).toEqual(['pass', [{ file: 'a', name: 'added', atBase }]]);
});

test.each([
  [['new'], ['head', 'reverse']],
  [
    ['a', 'new'],
    ['head', 'cross'],
  ],
])('with %j edited, the runs after a recorded base are %j', (edited, sides) => {
  const plan = planOf({ base: ['a'], head: ['a', 'new'], edited });
  const recorded = { ...runOf({ side: 'base', files: ['a'] }, () => steady), reused: true };
  expect(nextRuns(plan, new History(plan.lanes[0], [recorded])).map(({ side }) => side)).toEqual(sides);
});

describe('files that give no cases', () => {
  const withFile = (states, options = {}) =>
    reportFor(planOf({ files: ['a', 'b'], ...options }), (side, file) => (file === 'b' && states[side]) || steady);

  test.each(['load-failed', 'unanswered'])('%s at the head alone is one new failure, and no removal', (state) => {
    const report = withFile({ head: state });
    expect([report.verdict, report.changes.length, report.changes[0].cases.length]).toEqual(['fail', 1, 1]);
  });

  test('unanswered on both sides is partial', () => {
    expect(withFile({ head: 'unanswered', base: 'unanswered' }).behavior).toMatchObject({
      status: 'partial',
      reason: expect.stringContaining('gave no result'),
    });
  });

  test('a file for another runtime is named, and leaves the result complete', () => {
    const { verdict, behavior } = withFile({ head: 'not-collected', base: 'not-collected' });
    expect([verdict, behavior.notVerified]).toEqual(['pass', [expect.stringContaining(': b.')]]);
  });

  test('with no passing case on either side there is no verdict', () => {
    const report = reportFor(planOf({ files: ['a'], edited: ['a'] }), (side) =>
      side === 'head' ? { x: 'failed', y: 'failed' } : { x: 'failed' },
    );
    expect([report.verdict, report.behavior.status]).toEqual(['inconclusive', 'skipped']);
  });
});

test('changed code is untested without a passing test, and in doubt when only widening selects one', () => {
  const reportWith = (answer, widenedBy) => {
    const plan = planOf({ files: ['a', 'b'] });
    plan.selection.changes = [
      { path: 'code.js', kind: 'modified', component: 'root', role: 'code', symbols: [], tests: ['b'] },
    ];
    plan.selection.selected[1].widenedBy = widenedBy;
    const report = reportFor(plan, (_, file) => (file === 'b' ? answer : steady));
    return [report.verdict, report.behavior.notVerified.join()];
  };
  expect(reportWith(steady)).toEqual(['pass', '']);
  expect(reportWith({ x: 'skipped' })).toEqual(['review', '']);
  expect(reportWith(steady, 'b')).toEqual(['pass', expect.stringContaining('No test is known to reach code.js')]);
});

describe('a reused base result', () => {
  const earlier = [{ ...runOf({ side: 'base', files: ['a'] }, () => ({ x: 'passed' })), reused: true }];
  const plan = planOf({ files: ['a', 'b'] });
  const baseRuns = (events) =>
    events.filter(({ side, reused }) => side === 'base' && !reused).map(({ files }) => files);

  test('spares its file a run', () => {
    expect(baseRuns(play(plan, () => ({ x: 'passed' }), { earlier }))).toEqual([['b']]);
  });

  test('is never the ground for a finding', () => {
    const events = play(plan, (_, file) => ({ x: file === 'a' ? 'failed' : 'passed' }), { earlier });
    expect(baseRuns(events)).toContainEqual(['a', 'b']);
    expect(rowsIn(reportOf(events))).toEqual(['unverified: x']);
  });
});
