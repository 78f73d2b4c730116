import fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { globMatcher } from '../../src/formats/globs.ts';

test.each([
  ['many stars', `${'*a'.repeat(20)}b`, 'a'.repeat(100)],
  ['words that overlap', '+(ab|a|b)c', 'ab'.repeat(50)],
  ['a long path', '**/*.*.*.*.js', 'a.'.repeat(5000)],
])('a match that would take years is refused: %s', (_, glob, path) => {
  expect(() => globMatcher([glob])(path)).toThrow(`The glob ${glob} takes too long`);
});

test('the answers are picomatch’s, watched or not', () => {
  const part = fc.constantFrom('a', 'b', '/', '.', '*', '**/', '?', '{a,b}', '+(a|b)', '+(ab|a|b)', '!(a)', '[ab]');
  const glob = fc.string({ unit: part, minLength: 1, maxLength: 6 });
  const path = fc.string({ unit: fc.constantFrom(...'ab./'), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(glob, { maxLength: 3 }), fc.array(glob, { maxLength: 1 }), path, (globs, ignore, path) => {
      expect(globMatcher(globs, { dot: true, ignore })(path)).toBe(picomatch(globs, { dot: true, ignore })(path));
    }),
  );
});
