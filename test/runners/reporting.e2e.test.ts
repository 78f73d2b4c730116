import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { invocationOf, runAll, OTHER_RUNNERS as setup } from './sandbox.ts';

const THROW = "throw new Error('wanted 10')";
/** `body` makes a test's function of its code. The arguments hold flags that must be dropped. */
const DIALECTS = {
  ava: {
    head: "const it = require('ava');",
    body: (code) => `(t) => { ${code}; t.pass(); }`,
    args: ['--watch', '--fail-fast'],
  },
  jasmine: { head: 'it.skip = xit;', args: ['--fail-fast', '--random=false', 'test/**/*.test.js'] },
  tape: {
    head: "const it = require('tape');",
    body: (code) => `(t) => { t.doesNotThrow(() => { ${code} }); t.end(); }`,
    args: ['test/**/*.test.js'],
  },
  tap: {
    head: "const tap = require('tap'), it = (...all) => tap.test(...all); it.skip = (...all) => tap.skip(...all);",
    body: (code) => `async (t) => { ${code}; t.pass(); }`,
    args: ['--bail', '--100'],
  },
  bun: { head: "const { it } = require('bun:test');", args: ['--bail', '--coverage'] },
  playwright: { head: "const { test: it } = require('@playwright/test');", args: ['-x', '--reporter', 'html'] },
};

describe.skipIf(!hasEngine).each(Object.keys(DIALECTS))('%s', (runner) => {
  const { head, args, body = (code) => `() => { ${code} }` } = DIALECTS[runner];
  const it = (name, code = '', call = 'it') => `${call}('${name}', ${body(code)});\n`;
  const invocation = invocationOf(runner, args);

  test('runs exactly the files asked for, and answers for each', async () => {
    const mixed = 'test/[id]/a (1).test.js';
    const files = {
      'package.json': {},
      [mixed]: `${head}\n${it('adds')}${it('carries', THROW)}${it('later', '', 'it.skip')}`,
      'test/broken.test.js': `${head} require('./missing.js'); ${it('x')}`,
      'test/unasked.test.js': `${head} require('fs').writeFileSync('ran-unasked', ''); ${it('passes')}`,
    };
    const { run, shell } = await runAll(
      files,
      {
        run: { invocation, files: [mixed, 'test/broken.test.js', 'test/gone.test.js'] },
      },
      { setup },
    );
    expect(run.states).toEqual({
      [mixed]: 'ran',
      'test/broken.test.js': 'load-failed',
      'test/gone.test.js': 'not-collected',
    });
    expect(run.statuses(mixed)).toEqual(['failed: carries', 'passed: adds', 'skipped: later']);
    expect(run.named('carries').message).toContain('wanted 10');
    expect(run.messageOf('test/broken.test.js')).toContain('missing.js');
    expect(run.errors).toEqual([]);
    expect((await shell('test -e ran-unasked')).exitCode).toBe(1);
  });
});
