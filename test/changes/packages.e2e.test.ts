import { availableParallelism } from 'node:os';
import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { pullRequest, reportOn, rowsOf } from './pull-request.ts';

const member = (name, price) => ({
  [`${name}/package.json`]: { name, version: '1.0.0', scripts: { test: 'node --test' } },
  [`${name}/index.js`]: `exports.price = ${price};\n`,
  [`${name}/price.test.js`]: `require('node:test')('${name} costs', () => require('assert').equal(require('./index.js').price, 10));\n`,
});
const BASE = { 'package.json': { workspaces: ['*'] }, ...member('till', 10), ...member('scales', 10) };
const declaration = { environment: { setup: '' } };

describe.skipIf(!hasEngine)('a workspace package', () => {
  test('that the change adds has its tests run', async () => {
    const report = await reportOn(pullRequest(BASE, member('cart', 9), declaration));
    expect(rowsOf(report)).toEqual({ cart: ['newly-failing'] });
  });

  test('takes turns with the others in one sandbox, and fails only in a clean one', async () => {
    const names = Array.from({ length: availableParallelism() + 1 }, (_, nth) => `till${nth}`);
    const leavesMark = `require('node:test')('is first', () => require('fs').mkdirSync('/tmp/mark'));\n`;
    const base = Object.assign({ 'package.json': BASE['package.json'] }, ...names.map((name) => member(name, 10)));
    const head = Object.fromEntries(names.map((name) => [`${name}/mark.test.js`, leavesMark]));
    const report = await reportOn(pullRequest(base, head, { environment: { setup: '', behavior: { retries: 1 } } }));
    expect([report.verdict, report.behavior.flaky[0]?.name]).toEqual(['pass', 'is first']);
  });

  test('that the change removes is for review, and no failure', async () => {
    const removed = Object.fromEntries(Object.keys(member('scales')).map((path) => [path, null]));
    const report = await reportOn(pullRequest(BASE, removed, declaration));
    expect(report.verdict).toBe('review');
    expect(rowsOf(report).scales).toContain('test-removed');
  });

  test('that is built for another, and that the change folds into it, is no failure', async () => {
    const { 'till/package.json': till, 'scales/package.json': scales } = BASE;
    const base = {
      ...BASE,
      'scales/package.json': { ...scales, main: 'built.js', scripts: { build: 'cp index.js built.js' } },
      'package.json': {
        workspaces: ['*'],
        scripts: { pretest: 'npm run build --workspaces --if-present', test: 'npm test --workspaces --if-present' },
      },
      'scales/price.test.js': '',
      'till/package.json': { ...till, dependencies: { scales: '*' } },
      'till/index.js': "exports.price = require('../scales').price;\n",
    };
    const removed = Object.fromEntries(Object.keys(member('scales')).map((path) => [path, null]));
    const report = await reportOn(pullRequest(base, { ...removed, ...member('till', 10) }, declaration));
    expect([report.verdict, report.behavior.reason]).toEqual(['pass', undefined]);
  });
});

test.skipIf(!hasEngine)(
  'a step after the runner sees what an earlier one made, and its failure is a finding',
  async () => {
    const base = {
      'package.json': { name: 'till', scripts: { test: 'node list.js > list.txt && node --test && sh receipt.sh' } },
      'list.js': 'console.log(process.env.npm_package_name, 10);\n',
      'receipt.sh': 'grep "till 10" list.txt\n',
      'list.test.js': "require('node:test')('is listed', () => require('fs').accessSync('list.txt'));\n",
    };
    const head = { 'list.js': 'console.log(process.env.npm_package_name, 9);\n' };
    const { changes } = await reportOn(pullRequest(base, head, declaration));
    expect(changes).toMatchObject([{ subkind: 'behavior-newly-failing', cases: [{ name: 'sh receipt.sh' }] }]);
  },
);
