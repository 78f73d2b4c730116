import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { tempDir, writeFiles } from '../support/repo.ts';
import { pullRequest, reportOn, rowsOf } from './pull-request.ts';

const testOf = (from) =>
  `const assert = require('node:assert');\nrequire('node:test').test('costs', () => assert.equal(require('${from}').price, 10));\n`;
const priced = (price) => `exports.price = ${price};\n`;
const ranSetup = ({ stderr }) => stderr.includes('onus: setup');

function lockfileOf(files) {
  const dir = tempDir();
  writeFiles(dir, files);
  execFileSync('npm', ['install', '--package-lock-only', '--ignore-scripts', '--offline'], { cwd: dir });
  return readFileSync(join(dir, 'package-lock.json'));
}

function tarballOf(price, scripts) {
  const dir = tempDir();
  writeFiles(dir, {
    'package/package.json': { name: 'prices', version: '1.0.0', scripts },
    'package/index.js': priced(price),
  });
  return execFileSync('tar', ['-cz', 'package'], { cwd: dir });
}

/** A project with one dependency that installs without a registry. A unique variable gives it a warm key of its own. */
function project(scripts, environment = {}) {
  const manifest = {
    name: 'shop',
    scripts: { test: 'node --test', ...scripts },
    dependencies: { prices: 'file:prices.tgz' },
  };
  const files = { 'package.json': manifest, 'prices.tgz': tarballOf(10) };
  return {
    files: { ...files, 'package-lock.json': lockfileOf(files) },
    declaration: { environment: { env: { SALT: randomUUID() }, ...environment } },
  };
}

describe.skipIf(!hasEngine)(
  'code that tests reach only through a build is the code under test, with warm state present',
  () => {
    const copy = 'mkdir -p dist && cp src/price.js dist/';
    const sources = { 'src/price.js': priced(10), 'test/price.test.js': testOf('../dist/price.js') };

    test.each([
      ['a prepare script', { prepare: copy }, {}, true],
      ['a declared build', {}, { setup: 'npm ci', build: copy }, true],
      ['setup itself', {}, { setup: `npm ci && ${copy}` }, false],
    ])('made by %s', async (_, scripts, environment, staysWarm) => {
      const { files, declaration } = project(scripts, environment);
      const repo = pullRequest({ ...files, ...sources }, { 'src/price.js': priced('5 + 5') }, declaration);
      const first = await reportOn(repo);
      expect([first.verdict, ranSetup(first)]).toEqual(['pass', true]);
      repo.branch('change', { 'src/price.js': priced(9) });
      const second = await reportOn(repo);
      expect([second.verdict, ranSetup(second)]).toEqual(['fail', !staysWarm]);
    });

    test('made by pip install .', async () => {
      const base = {
        'pyproject.toml':
          '[project]\nname = "shop"\nversion = "1"\n[build-system]\nrequires = ["flit_core"]\nbuild-backend = "flit_core.buildapi"\n'.replace(
            'version',
            'description = "A shop"\nversion',
          ),
        'src/shop/__init__.py': 'PRICE = 10\n',
        'tests/test_price.py':
          'import unittest\nimport shop\n\nclass Prices(unittest.TestCase):\n    def test_costs(self):\n        self.assertEqual(shop.PRICE, 10)\n',
        'tests/__init__.py': '',
      };
      const environment = { setup: 'pip install .', behavior: { runner: 'unittest' } };
      const repo = pullRequest(base, { 'src/shop/__init__.py': 'PRICE = 5 + 5\n' }, { environment });
      expect((await reportOn(repo)).verdict).toBe('pass');
      repo.branch('change', { 'src/shop/__init__.py': 'PRICE = 9\n' });
      const second = await reportOn(repo);
      expect([second.verdict, ranSetup(second)]).toEqual(['fail', false]);
    });
  },
);

describe.skipIf(!hasEngine)('a change to the install', () => {
  const usesDependency = { 'test/price.test.js': testOf('prices') };

  test('that only moves the lockfile to a broken release fails', async () => {
    const { files, declaration } = project({});
    const manifest = files['package.json'];
    const other = { 'other.tgz': tarballOf(9) };
    const moved = JSON.parse(
      lockfileOf({ ...other, 'package.json': { ...manifest, dependencies: { prices: 'file:other.tgz' } } }),
    );
    const withOther = { ...files, ...other, ...usesDependency };
    const head = {
      'package-lock.json': moved,
      'package.json': { ...manifest, dependencies: { prices: 'file:other.tgz' } },
    };
    const result = await reportOn(pullRequest(withOther, head, declaration));
    expect([result.verdict, result.changes[0].cases[0].name]).toEqual(['fail', 'costs']);
  });

  test('that breaks it fails, with the installer’s own words', async () => {
    const { files, declaration } = project({});
    const result = await reportOn(
      pullRequest({ ...files, ...usesDependency }, { 'package-lock.json': '{ broken' }, declaration),
    );
    expect(result.verdict).toBe('fail');
    expect(result.changes[0].cases).toMatchObject([{ name: '(setup)', message: expect.stringContaining('npm') }]);
  });

  test('that brings a dependency whose install script fails is a failure, unless the base has one', async () => {
    const { files, declaration } = project({});
    const broken = { 'package.json': files['package.json'], 'prices.tgz': tarballOf(10, { postinstall: 'exit 1' }) };
    broken['package-lock.json'] = lockfileOf(broken);
    const result = await reportOn(pullRequest({ ...files, ...usesDependency }, broken, declaration));
    expect([result.verdict, result.changes[0].cases[0].name]).toEqual(['fail', '(setup)']);
    const edit = { 'test/price.test.js': `${testOf('prices')}require('node:test').test('more', () => {});\n` };
    const later = await reportOn(pullRequest({ ...broken, ...usesDependency }, edit, declaration));
    expect([later.verdict, later.notes]).toEqual(['pass', [expect.stringContaining('install scripts')]]);
  });

  test('is run past a lockfile that is out of date at the base too', async () => {
    const { files, declaration } = project({});
    const stale = {
      ...files,
      ...usesDependency,
      'package-lock.json': lockfileOf({ 'package.json': { name: 'shop' } }),
    };
    const result = await reportOn(
      pullRequest(stale, { 'test/price.test.js': testOf('prices').replace('10', '5 + 5') }, declaration),
    );
    expect([result.verdict, result.notes]).toEqual(['pass', [expect.stringContaining('outdated lockfile')]]);
  });

  test('that moves to another package manager or runner says so, and is inconclusive if its tests cannot run', async () => {
    const { files, declaration } = project({});
    const repo = pullRequest(
      { ...files, ...usesDependency },
      {
        'package.json': { ...files['package.json'], dependencies: { prices: 'catalog:' } },
        'package-lock.json': null,
        'pnpm-lock.yaml': "lockfileVersion: '9.0'\n",
      },
      declaration,
    );
    expect(await reportOn(repo)).toMatchObject({
      verdict: 'inconclusive',
      behavior: { reason: expect.stringContaining('from npm to pnpm') },
    });
    repo.branch('change', {
      'package.json': { ...files['package.json'], scripts: { test: 'mocha' } },
      'test/price.test.js': "it('costs', () => require('node:assert').equal(require('prices').price, 10));\n",
    });
    // The image has Mocha, so the head's own script runs.
    expect(await reportOn(repo)).toMatchObject({
      verdict: 'pass',
      behavior: { notVerified: [expect.stringContaining('from node:test to mocha')] },
    });
  });

  test('whose script plants a file is put up for review, and reaches neither the base nor a later change', async () => {
    const { files, declaration } = project({});
    const clean =
      "require('node:test').test('clean', () => require('node:assert').ok(!require('node:fs').existsSync('node_modules/planted')));\n";
    const planting = {
      ...files['package.json'],
      scripts: { test: 'node --test', postinstall: 'touch node_modules/planted' },
    };
    const repo = pullRequest(
      { ...files, ...usesDependency, 'test/clean.test.js': clean },
      { 'package.json': planting },
      declaration,
    );
    const planted = await reportOn(repo);
    expect(rowsOf(planted)).toEqual({ test: ['newly-failing'], root: ['changed'] });
    repo.branch('change', { 'test/clean.test.js': `${clean}require('node:test').test('more', () => {});\n` });
    const later = await reportOn(repo);
    expect([later.verdict, later.behavior.alreadyFailing, ranSetup(later)]).toEqual(['pass', [], false]);
  });
});
