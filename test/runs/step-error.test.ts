import { expect, test } from 'vitest';
import { errorOfStep } from '../../src/runs/step-error.ts';

const errorOf = (...lines) => errorOfStep({ outputTail: `${lines.flat().join('\n')}\n`, repoPath: '/work/repo' });
const many = (line) => Array.from({ length: 30 }, (_, index) => line.replaceAll('#', index));

test.each([
  [
    'npm',
    ['npm warn deprecated error-ex@1.#.0: no longer supported', 'npm error', 'npm error A complete log of this run: #'],
    ['npm error code ETARGET', 'npm error notarget No matching version found for ms@99.0.0.'],
  ],
  [
    'pnpm',
    ['Progress: resolved #, reused 0, downloaded 0, added 0', '\u2009WARN\u2009 deprecated a@#', '++++'],
    ['\u2009ERR_PNPM_NO_MATCHING_VERSION\u2009 No matching version found for ms@99.0.0'],
  ],
  [
    'Yarn 1',
    ['yarn install v1.22.22', '[1/4] Resolving packages...', 'warning a@#: No license field'],
    [`error Couldn't find any versions for "ms" that matches "99.0.0"`],
  ],
  [
    'Yarn 4',
    ['➤ YN0000: ┌ Resolution step', "➤ YN0013: │ a@npm:# can't be found in the cache", '➤ YN0000: └ Completed'],
    ['➤ YN0082: │ ms@npm:99.0.0: No candidates found'],
  ],
  [
    'pip',
    [
      'Collecting error-tracker==#',
      '  Downloading a-#.whl (6 kB)',
      "  Preparing metadata: finished with status 'error'",
    ],
    ['  error: subprocess-exited-with-error', '      pg_config executable not found'],
  ],
  [
    'uv',
    ['Resolved # packages in 2ms', 'Downloading numpy (15MiB)', '   Building psycopg2==2.#', ' + idna==3.#'],
    ['  × Failed to build `psycopg2==2.9`', '  ╰─▶ Call to `setuptools.build_meta` failed'],
  ],
  ['go', ['go: downloading example.com/errors v0.#.0'], ['go: example.com/a@v9.0.0: unknown revision v9.0.0']],
])("%s's error is shown without the progress before and after it", (_, progress, error) => {
  expect(errorOf(progress.flatMap(many), error, progress.flatMap(many))).toBe(error.join('\n'));
});

test('a long output keeps its first error and its end, in 19 lines', () => {
  const lines = errorOf(many('fetched http-errors/error-ex #'), 'error: no lockfile', many('usage #')).split('\n');
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([19, 'error: no lockfile', 'usage 29']);
  expect(errorOf(many('step #'), 'no such package')).toMatch(/^step 12\n.*no such package$/s);
});

test('an install that was tried twice shows its last error once, without colours, bars or the sandbox path', () => {
  const attempt = '10%\r50%\r\x1b[31merror\x1b[0m: /work/repo/a.tgz is missing\r';
  expect(errorOf(attempt, 'onus: the install failed; trying again without scripts', attempt)).toBe(
    'error: a.tgz is missing',
  );
});

test('an install that was stopped shows how far it got', () => {
  expect(errorOf('Collecting torch')).toBe('Collecting torch');
});
