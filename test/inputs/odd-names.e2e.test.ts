import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pullRequest, reportOn, reproduce } from '../changes/pull-request.ts';
import { hasEngine } from '../support/engine.ts';

const NAMES = [
  'it\'s "a b"',
  '--test-only',
  'new\nline',
  '[id]*?{a,b}',
  '$(touch ran)`touch ran`',
  'back\\slash 名',
  ':(top)%20#',
];

test.skipIf(!hasEngine)('odd paths and titles come back as they are, and their commands show the failure', async () => {
  const testOf = (name) =>
    `require('node:test')(${JSON.stringify(`${name}\n`)}, () => require('node:assert').equal(require('./value.js'), 1));`;
  const repo = pullRequest(
    {
      'package.json': { scripts: { test: 'node --test' } },
      'value.js': 'module.exports = 1;',
      ...Object.fromEntries(NAMES.map((name) => [`${name}.test.js`, testOf(name)])),
    },
    { 'value.js': 'module.exports = 2;' },
    { environment: { setup: '' } },
  );
  const cases = (await reportOn(repo)).changes.flatMap((row) => row.cases);
  expect(Object.fromEntries(cases.map(({ file, name }) => [file, name]))).toEqual(
    Object.fromEntries(NAMES.map((name) => [`${name}.test.js`, `${name}\n`])),
  );
  for (const { reproduce: command } of cases.filter(({ file }) => /^(it|--|\$)/.test(file))) {
    expect(command).not.toContain('\n');
    expect(reproduce(repo, command).stdout, command).toContain('2 == 1');
  }
  expect(existsSync(join(repo.dir, 'ran'))).toBe(false);
});
