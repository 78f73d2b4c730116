import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { annotateJob, annotationsOf, cutToBytes } from '../../src/action/github/annotations.ts';
import { runnerLog } from '../../src/action/log.ts';
import { commandsIn } from '../support/github/runner.mjs';

const pieces = [
  '::',
  'add-mask',
  '##[',
  '##',
  '#',
  '[',
  ']',
  '\n',
  '\r',
  ' ',
  '\t',
  '%0A',
  ',',
  '\u001b[0m',
  '\u2028',
  'x',
];
const hostile = fc.string({ unit: fc.constantFrom(...pieces, '::add-mask::', '##[add-mask]'), minLength: 1 });

function commandsOf(write) {
  const stdout = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  write();
  const log = stdout.mock.calls.map(([text]) => text).join('');
  stdout.mockRestore();
  expect(log).not.toContain('##[');
  return commandsIn(log).map(({ name }) => name);
}

test("users' text never becomes a workflow command", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(commandsOf(() => runnerLog.info(text))).toEqual([]);
      expect(commandsOf(() => runnerLog.warn(text))).toEqual(['warning']);
      const cases = [{ file: text, name: text, message: text, reproduce: text }];
      const annotations = annotationsOf({ changes: [{ subkind: 'behavior-newly-failing', title: text, cases }] });
      expect(commandsOf(() => annotateJob(annotations))).toEqual(['error']);
    }),
  );
});

test('text is cut by bytes, between characters', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 3, max: 30 }), (text, bytes) => {
      const cut = cutToBytes(text, bytes);
      expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(bytes);
      expect(cut.isWellFormed()).toBe(true);
      expect(cut === text).toBe(Buffer.byteLength(text) <= bytes);
      expect(text.startsWith(cut.replace(/…$/, ''))).toBe(true);
    }),
  );
});
