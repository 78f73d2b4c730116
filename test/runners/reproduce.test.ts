import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellJoin } from '../../src/core/shell.ts';
import { printable } from '../../src/core/text.ts';
import { typedAtRoot } from '../../src/runners/reproduce.ts';
import { invocationOf } from './sandbox.ts';

test('a command to reproduce is one line, and gives the shell its words unchanged', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a1 \'"$\\\n\r\t\x1b\x85\u202eé') });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const line = printable(typedAtRoot(invocationOf('jest'), shellJoin(['printf', '%s\\0', ...words])));
      expect(line).not.toContain('\n');
      expect(execFileSync('bash', ['-c', line], { encoding: 'utf8' }).split('\0').slice(0, -1)).toEqual(words);
    }),
  );
});
