import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../src/behavior/history.ts';
import { mergeShards } from '../../src/behavior/merge.ts';
import { nextRuns } from '../../src/behavior/planning/planner.ts';
import { reportOf } from '../../src/behavior/report.ts';
import { filesOfShard } from '../../src/behavior/shards.ts';
import { parseEvents, serializeEvents } from '../../src/model/events.ts';
import { planOf, play, reportFor, runOf } from './world.ts';

const FILES = ['a', 'b', 'c', 'd'];
const status = fc.constantFrom('passed', 'passed', 'failed', 'skipped');
const cases = fc.dictionary(fc.constantFrom('x', 'y', 'z'), status).map((some) => ({ ...some, steady: 'passed' }));
const fileAnswer = fc.oneof(
  { arbitrary: cases, weight: 6 },
  { arbitrary: fc.constantFrom('load-failed', 'unanswered', 'not-collected'), weight: 1 },
);
const perFile = (answer) => fc.record(Object.fromEntries(FILES.map((file) => [file, answer])));
const worldOf = (answer) =>
  fc.record({
    base: perFile(answer),
    head: perFile(answer),
    cross: perFile(answer),
    reverse: perFile(answer),
    edited: fc.subarray(FILES),
  });
const answerOf = (world) => (side, file) => world[side][file];
const eventsOf = (world) => play(planOf({ files: FILES, edited: world.edited }), answerOf(world));

test('a case that passed at the base and fails at the head always fails the change', () => {
  fc.assert(
    fc.property(worldOf(fileAnswer), fc.constantFrom(...FILES), (world, file) => {
      world.base[file] = { broken: 'passed' };
      world.head[file] = { broken: 'failed' };
      expect(reportOf(eventsOf(world)).verdict).toBe('fail');
    }),
  );
});

test('an old test that fails on the new code never gives a pass, whatever the head says', () => {
  fc.assert(
    fc.property(worldOf(fileAnswer), fc.constantFrom(...FILES), (world, file) => {
      world.base[file] = { x: 'passed' };
      world.cross[file] = { x: 'failed' };
      expect(reportOf(eventsOf({ ...world, edited: [...new Set([...world.edited, file])] })).verdict).not.toBe('pass');
    }),
  );
});

test('sides that behave alike give no row but for tests that fail on both', () => {
  fc.assert(
    fc.property(worldOf(fileAnswer), ({ base, edited }) => {
      const { changes } = reportOf(eventsOf({ base, head: base, cross: base, reverse: base, edited }));
      expect(changes.filter(({ subkind }) => subkind !== 'behavior-unverified')).toEqual([]);
    }),
  );
});

test('the planner stops, whatever each run says of its own files and of others', () => {
  const siblings = fc.constantFrom(undefined, 'on-failure', 'loaded');
  fc.assert(
    fc.property(
      fc.array(perFile(fileAnswer), { minLength: 1 }),
      siblings,
      fc.boolean(),
      (answers, siblings, recorded) => {
        const [asked, other] = [FILES.slice(1), FILES[0]];
        const plan = planOf({ files: asked, edited: asked.slice(1), lane: { siblings } });
        const runs = recorded
          ? [{ ...runOf({ side: 'base', files: asked }, () => ({ x: 'passed' })), reused: true }]
          : [];
        const next = () => nextRuns(plan, new History(plan.lanes[0], runs));
        for (let orders = next(); orders.length > 0; orders = next()) {
          for (const order of orders) {
            const answer = answers[runs.length % answers.length];
            const run = runOf({ ...order, files: [...order.files, other] }, (_, file) => answer[file]);
            runs.push({ ...run, files: order.files });
          }
          expect(runs.length).toBeLessThan(60);
        }
      },
    ),
  );
});

test('a stream that lacks a run is never a pass', () => {
  fc.assert(
    fc.property(worldOf(fileAnswer), fc.nat(), (world, pick) => {
      const events = eventsOf(world);
      const firstRuns = events.filter(({ type, retry, side }) => type === 'run' && !retry && side !== 'reverse');
      const lost = firstRuns[pick % firstRuns.length];
      expect(reportOf(events.filter((event) => event !== lost)).verdict).not.toBe('pass');
    }),
  );
});

test('the report survives storage, and does not depend on the order of cases', () => {
  fc.assert(
    fc.property(worldOf(fileAnswer), (world) => {
      const events = eventsOf(world);
      const stored = parseEvents(serializeEvents(events));
      expect(reportOf(stored)).toEqual(reportOf(events));
      for (const { result } of stored) result?.cases.reverse();
      expect(reportOf(stored).verdict).toBe(reportOf(events).verdict);
    }),
  );
});

test('shards find what one job finds, and a lost one is noticed', () => {
  fc.assert(
    fc.property(worldOf(cases), fc.integer({ min: 2, max: 4 }), (world, count) => {
      const whole = planOf({ files: FILES, edited: world.edited });
      const streams = Array.from({ length: count }, (_, n) => {
        const shard = { index: n + 1, count };
        const { lanes } = planOf({ files: [...filesOfShard(FILES, shard)].sort(), edited: world.edited });
        return serializeEvents(play({ ...whole, lanes }, answerOf(world), { shard }));
      });
      const merged = reportOf(parseEvents(mergeShards(streams.toReversed())));
      expect(merged.changes).toEqual(reportOf(eventsOf(world)).changes);
      expect(merged.behavior.status).toBe('complete');
      expect(reportOf(parseEvents(mergeShards(streams.slice(1)))).behavior.status).toBe('partial');
    }),
  );
});

test('shards share out every file once, balanced by time', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1, maxLength: 40 }),
      fc.integer({ min: 1, max: 6 }),
      (times, count) => {
        const seconds = Object.fromEntries(times.map((time, index) => [`f${index}`, time]));
        const shares = Array.from({ length: count }, (_, n) => [
          ...filesOfShard(Object.keys(seconds), { index: n + 1, count }, seconds),
        ]);
        expect(shares.flat().sort()).toEqual(Object.keys(seconds).sort());
        const loads = shares.map((files) => files.reduce((sum, file) => sum + seconds[file], 0));
        expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(...times));
      },
    ),
  );
});

test.each([
  ['in a file that the change leaves alone', []],
  ['in a file that the change edits elsewhere', ['a']],
])('a test that fails one time in ten, %s, gives a false row in under 0.2% of reports', (_, edited) => {
  const plan = planOf({ files: ['a', 'b'], edited });
  // The planner and the comparison are pure, so the rate is a sum over every sequence of outcomes.
  const rateAfter = (outcomes) => {
    let used = 0;
    const { changes } = reportFor(plan, (_side, file) =>
      file === 'a' ? { moody: outcomes[used++] ?? 'passed' } : { steady: 'passed' },
    );
    if (used <= outcomes.length) return changes.length > 0 ? 1 : 0;
    return 0.1 * rateAfter([...outcomes, 'failed']) + 0.9 * rateAfter([...outcomes, 'passed']);
  };
  const rate = rateAfter([]);
  console.log(`false rows: ${(rate * 100).toFixed(3)}% of reports`);
  expect(rate).toBeGreaterThan(0);
  expect(rate).toBeLessThan(0.002);
});
