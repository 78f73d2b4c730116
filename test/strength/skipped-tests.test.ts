import { expect, test } from 'vitest';
import { mentionOfSkipped } from '../../src/strength/skipped-tests.ts';

const skipped = (...names) => names.map((name) => ({ file: 'tests/test_all.py', name }));

test.each([
  [skipped(), ''],
  [skipped('slow'), ' These tests may reach it, but were skipped: slow (tests/test_all.py).'],
  [
    skipped('a', 'b', 'c', 'test_sign_token'),
    ' These tests may reach it, but were skipped: test_sign_token (tests/test_all.py).',
  ],
  [skipped('a', 'b', 'c', 'd'), ' 4 skipped tests may reach it.'],
])('of many skipped tests, those named like the code are mentioned: %#', (tests, sentence) => {
  expect(mentionOfSkipped(tests, 'src/keys.py', 'Signer.signToken(int)')).toBe(sentence);
});
