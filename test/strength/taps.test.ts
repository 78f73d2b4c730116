import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { javascriptWatcher } from '../../src/languages/javascript/watch/index.ts';
import { pythonWatcher } from '../../src/languages/python/watch/index.ts';
import { differenceIn, tappedTests, tappedValuesIn } from '../../src/strength/taps.ts';
import { tempDir, treeOf, writeFiles } from '../support/repo.ts';

async function valuesIn(path, text, program, ...flags) {
  const { files, taps } = await tappedTests([javascriptWatcher, pythonWatcher], treeOf({ [path]: text }), [path]);
  const [cwd, out] = [tempDir(), tempDir()];
  writeFiles(cwd, Object.fromEntries(files));
  execFileSync(program, [...flags, path], { cwd, env: { ...process.env, ONUS_OUT: out } });
  const byTap = tappedValuesIn(new Map(readdirSync(out).map((name) => [name, readFileSync(join(out, name))])));
  return byTap.get(taps.findIndex(({ code }) => code === 'value'));
}

describe('a tap describes a value without running the code of its class', () => {
  test.each([
    ["{ b: [1, 'two', null], a: 0.1 + 0.2 }", '{a: 0.3, b: [1, "two", null]}'],
    [
      "new Map([['b', new Set([2, 1])], ['a', new Date(0)]])",
      'Map {["a", 1970-01-01T00:00:00.000Z], ["b", Set {1, 2}]}',
    ],
    ['new (class Cab { seats = 4; _cache = 1; toString() { process.exit(1) } })()', 'Cab {seats: 4}'],
    [
      '{ get fare() { process.exit(1) }, spy: new Proxy({}, { ownKeys: () => process.exit(1) }) }',
      '{fare: undefined, spy: …}',
    ],
    ["new RangeError('any wording')", 'RangeError {}'],
    ['((loop) => (loop.push(loop), loop))([])', '[[[[[…]]]]]'],
    ["'at fare (cab.js:12:3)'", '"at fare (cab.js)"'],
  ])('in JavaScript: %s', async (code, described) => {
    const text = `const value = ${code};\n(() => Array.of(value))();\n`;
    expect(await valuesIn('a.js', text, process.execPath, '--require', './.onus-watch.cjs')).toEqual([described]);
  });

  const CLASSES = `import datetime, enum, functools, os
class Cab:
    def __init__(self): self.seats, self._cache, _ = 4, 1, self.kept
    @functools.cached_property
    def kept(self): return 1
    def __repr__(self): os._exit(1)
    def __getattr__(self, name): os._exit(1)
class Stop:
    __slots__ = ("name", "unset")
    def __init__(self): self.name = "a"
class Route(list):
    def __iter__(self): os._exit(1)
`;
  test.each([
    ['{"b": [1, b"two", None], "a": (0.1 + 0.2, {2, 1})}', "{'a': (0.3, {1, 2}), 'b': [1, b'two', None]}"],
    ['[Cab(), Stop(), Route([True])]', "[Cab(seats=4), Stop(name='a'), [True]]"],
    ['[datetime.date(2000, 1, 2), enum.Enum("Zone", "CITY").CITY]', "[datetime.date(2000, 1, 2), Zone(_name_='CITY')]"],
    ['ValueError("any wording")', 'ValueError()'],
  ])('in Python: %s', async (code, described) => {
    const text = `${CLASSES}value = ${code}\ndef test():\n    id(value)\ntest()\n`;
    expect(await valuesIn('a.py', text, 'python3')).toEqual([described]);
  });
});

describe('a difference', () => {
  const tap = { file: 'a.test.js', line: 3, code: 'fare()' };
  const between = (ofNew, ofOld) =>
    differenceIn([tap], ...[ofNew, ofOld].map((runs) => runs.map((values) => new Map([[0, values.toSorted()]]))));

  test('needs a value on each side that the other has less often', () => {
    const values = fc.array(fc.constantFrom('1', '2', '3'), { maxLength: 6 });
    fc.assert(
      fc.property(values, values, (now, before) => {
        const surplus = (value) =>
          now.filter((each) => each === value).length - before.filter((each) => each === value).length;
        const found = between([now, now], [before, before]);
        expect(found !== undefined).toBe(
          now.some((value) => surplus(value) > 0) && before.some((value) => surplus(value) < 0),
        );
        if (found) expect([surplus(found.now) > 0, surplus(found.before) < 0]).toEqual([true, true]);
      }),
    );
  });

  test('does not count if either side differs from itself', () => {
    expect(between([['1'], ['2']], [['3'], ['3']])).toBeUndefined();
    expect(between([['1'], ['1']], [['3'], ['2']])).toBeUndefined();
  });

  test('stays in view in long values', () => {
    const [now, before] = ['new', 'old'].map((word) => `${'a'.repeat(500)}${word}${'z'.repeat(500)}`);
    expect(between([[now]], [[before]])).toEqual({
      ...tap,
      now: expect.stringMatching(/^…a{20}newz{1,60}…$/),
      before: expect.stringMatching(/^…a{20}oldz{1,60}…$/),
    });
  });
});
