import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { makeRepo, writeFiles } from '../support/repo.ts';
import { declarationOf, reportOn, reproduce } from './pull-request.ts';

const manifest = (script) => ({ 'package.json': { name: 'shop', scripts: { test: script } } });
const price = (value) => ({ 'src/price.js': `exports.price = () => ${value};\n` });
const checking = (name, condition) =>
  `const { price } = require('../src/price.js');\nrequire('node:test')('${name}', () => require('node:assert').ok(${condition}));\n`;
const base = {
  ...declarationOf(),
  ...manifest('node --test test/*.test.js'),
  ...price(10),
  'test/price.test.js': checking('costs ten', 'price() === 10'),
  'test/sign.test.js': checking('is positive', 'price() > 0'),
};

async function reportOf(head, more = {}) {
  const repo = makeRepo({ ...base, ...more });
  repo.branch('change', head);
  const report = await reportOn(repo);
  return {
    repo,
    report,
    found: [report.verdict, ...report.changes.map(({ subkind }) => subkind.replace('behavior-', ''))],
  };
}

describe.skipIf(!hasEngine)('the test script is harness', () => {
  test('the head runs by its own', async () => {
    const head = {
      ...manifest('MARKET=north node --test test/*.test.js'),
      'test/market.test.js': checking('knows its market', "process.env.MARKET === 'north'"),
    };
    expect((await reportOf(head)).found).toEqual(['pass']);
  });

  test("narrowing it does not hide a break, and the finding's command touches no file", async () => {
    const { repo, report, found } = await reportOf({ ...manifest('node --test test/sign.test.js'), ...price(9) });
    expect(found).toEqual(['review', 'changed', 'test-removed']);
    writeFiles(repo.dir, price('"uncommitted"'));
    const { status, stdout } = reproduce(repo, report.changes[0].cases[0].reproduce);
    expect(stdout).toMatch(/costs ten failed[\s\S]*1 failure, 0 passed/);
    expect([status, repo.git('status', '--short')]).toEqual([1, 'M src/price.js']);
  });

  test('a further step is a test, and its file is harness', async () => {
    const step = (value) => ({ 'checks/total.js': `if (require('../src/total.js') !== ${value}) process.exit(3);\n` });
    const more = {
      ...manifest('node --test test/*.test.js && node checks/total.js'),
      ...step(5),
      'src/total.js': 'module.exports = 5;\n',
    };
    const broken = { 'src/total.js': 'module.exports = 6;\n' };
    expect((await reportOf(broken, more)).found).toEqual(['fail', 'newly-failing']);
    expect((await reportOf({ ...broken, ...step(6) }, more)).found).toEqual(['review', 'changed']);
  });

  test('code whose tests Onus cannot run is not passed', async () => {
    const more = {
      'tool/Gemfile': "gem 'minitest'\n",
      'tool/lib/sum.rb': 'SUM = 1\n',
      'tool/test/sum_test.rb': "require 'sum'\n",
    };
    const { report } = await reportOf({ 'tool/lib/sum.rb': 'SUM = 2\n' }, more);
    expect([report.verdict, report.behavior.reason]).toEqual(['inconclusive', expect.stringContaining('tool')]);
  });
});
