import { describe, expect, test } from 'vitest';
import { parseSteps } from '../../src/formats/shell-steps.ts';
import { onus } from '../support/cli.ts';
import { hasEngine } from '../support/engine.ts';
import { pullRequest, reportOn, rowsOf } from './pull-request.ts';

const code = (folder, ...lines) => ({ [`${folder}/index.js`]: `exports.f = (n) => {\n${lines.join('\n')}\n};\n` });
const tests = (path, bodies, from = './index.js') => ({
  [`${path}.test.js`]: `const test = require('node:test');\nconst assert = require('assert');\nconst { f } = require('${from}');\n${bodies
    .map((body, nth) => `test('case ${nth}', () => {\n${body};\n});\n`)
    .join('')}`,
});
const BREAKING = { setup: '', behavior: { breaks: 10 } };
const report = (base, head, environment = {}) =>
  reportOn(
    pullRequest({ 'package.json': { scripts: { test: 'node --test' } }, ...base }, head, {
      environment: { ...BREAKING, ...environment },
    }),
  );

describe.skipIf(!hasEngine)('what the tests check', () => {
  test('weak tests get a row, unless another case or file does the checking', async () => {
    const cached = (value) =>
      code('cached', 'if (!exports.kept) {', `exports.kept = ${value};`, '}', 'return exports.kept;');
    const base = {
      ...cached('n * 2'),
      ...tests('cached/a', ['f(2)', 'assert.equal(f(2), 4)']),
      ...code('loosened', 'return n * 3;'),
      ...tests('loosened/a', ['assert.equal(f(2), 6)']),
      ...code('covered', 'return n * 3;'),
      ...tests('covered/a', ['assert.equal(f(2), 6)']),
      ...tests('covered/b', ['assert.equal(f(3), 9)']),
    };
    const head = {
      ...cached('n + n'),
      ...tests('loosened/a', ['assert.ok(f(2))']),
      ...tests('covered/a', ['assert.ok(f(2))']),
    };
    expect(rowsOf(await report(base, head))).toEqual({ loosened: ['test-weakened'] });
  });

  test('a small fix to a checked line gets a row, its rewording none, and a deleted test one', async () => {
    const base = {
      ...code('fixed', 'return n > 2;'),
      ...tests('fixed/a', ['assert.equal(f(3), true)']),
      ...code('reworded', 'return n > 2;'),
      ...tests('reworded/a', ['assert.equal(f(3), true)']),
      ...code('deleted', 'return n * 3;'),
      ...tests('deleted/a', ['assert.ok(f)', 'assert.equal(f(2), 6)']),
    };
    const head = {
      ...code('fixed', 'return n > 2 && Number.isInteger(n);'),
      ...code('reworded', 'return n >= 3;'),
      ...tests('deleted/a', ['assert.ok(f)']),
    };
    expect(rowsOf(await report(base, head))).toEqual({ fixed: ['unchecked'], deleted: ['test-removed'] });
  });

  test('breaks reach tests of built output', async () => {
    const base = { ...code('src', 'return n;'), ...tests('test/a', ['assert.equal(f(1), 1)'], '../built/index.js') };
    const reportWith = (check) =>
      report(
        base,
        {
          ...code('src', 'if (n > 9) {', 'return 9;', '}', 'return n;'),
          ...tests('test/b', [check], '../built/index.js'),
        },
        { build: 'cp -r src built' },
      );
    expect(rowsOf(await reportWith('f(20)'))).toEqual({ src: ['unchecked'] });
    const { strength } = await reportWith('assert.equal(f(20), 9)');
    expect(strength.breaks.find(({ after }) => after === 'if (true) {').noticedBy).toBeDefined();
  });

  test("a build's entry point is watched, and its script is named", async () => {
    const script = (target) => ({ 'tools/pack.js': `require('fs').copyFileSync(process.argv[2], ${target});\n` });
    const base = {
      ...code('src', 'return n;'),
      ...script("'built.js'"),
      ...tests('test/a', ['assert.equal(f(1), 1)'], '../built.js'),
    };
    const head = { ...code('src', 'if (n > 9) {', 'return 9;', '}', 'return n;'), ...script("'./built.js'") };
    const result = await report(base, head, { build: 'node tools/pack.js src/index.js' });
    expect(rowsOf(result)).toEqual({ src: ['untested'] });
    expect(result.behavior.notVerified.join()).toMatch(/scripts: tools\/pack.js/);
    expect(result.behavior.notVerified.join()).not.toMatch(/nothing checked src/);
  });

  test('the command of a weakened test shows that its old form fails with the break, and its new form does not', async () => {
    const base = {
      'package.json': { scripts: { test: 'node --test' } },
      ...code('src', 'return n * 3;'),
      ...tests('src/a', ['assert.equal(f(2), 6)']),
    };
    const repo = pullRequest(base, tests('src/a', ['assert.ok(f(2))']), { environment: BREAKING });
    const [{ words }] = parseSteps((await reportOn(repo)).changes[0].cases[0].reproduce);
    const exitCodeOf = async (...more) => (await onus(repo.dir, [...words.slice(1), ...more])).exitCode;
    expect([await exitCodeOf(), await exitCodeOf('--side', 'head')]).toEqual([1, 0]);
  });

  test('a case that needs another file to run first is no finding, and keeps no break from being tried', async () => {
    const uses = 'import os\nfrom fare import fare\n';
    const later = `${uses}def test_ready():\n    assert fare(1) == int(os.environ["READY"])\n`;
    const base = {
      'pytest.ini': '[pytest]\n',
      'fare.py': 'def fare(n):\n    return n\n',
      'test_a.py': `${uses}def test_prepares():\n    assert fare\n    os.environ["READY"] = "1"\n`,
      'test_b.py': later,
    };
    const head = {
      'fare.py': 'def fare(n):\n    if n > 9:\n        return 9\n    return n\n',
      'test_b.py': `${later}def test_caps():\n    fare(20)\n`,
    };
    const { changes } = await reportOn(pullRequest(base, head, { environment: BREAKING }));
    expect(changes.map(({ subkind }) => subkind)).toEqual(['behavior-unchecked']);
  });

  test('an addition that a new type forces is no finding, but one that needs an import is', async () => {
    const files = (folder, source, check) => ({
      [`${folder}/key.go`]: `package key\n\n${source}\n`,
      [`${folder}/key_test.go`]: `package key\n\nimport "testing"\n\nfunc TestKey(t *testing.T) {\n\tif ${check} != "a" {\n\t\tt.Fail()\n\t}\n}\n`,
    });
    const typed = (type, made, read) =>
      files(
        'typed',
        `type box struct{ text string }\ntype key struct{ name ${type} }\n\nfunc of(s string) key { return key{${made}} }\n\nfunc (k key) get() string { return ${read} }`,
        'of("a").get()',
      );
    const trimmed = (imports, value) =>
      files('trimmed', `${imports}\nfunc of(s string) string { return "" + ${value} }`, 'of("a")');
    const base = { 'go.mod': 'module shop\n\ngo 1.21\n', ...typed('string', 's', 'k.name'), ...trimmed('', 's') };
    const head = { ...typed('box', 'box{s}', 'k.name.text'), ...trimmed('import "strings"\n', 'strings.TrimSpace(s)') };
    const report = await reportOn(pullRequest(base, head, { environment: BREAKING }));
    expect(rowsOf(report)).toEqual({ trimmed: ['unchecked'] });
  });

  test('a fix for a hang costs a short wait, and files without examples no second run', async () => {
    const check = (name, n) => `def test_${name}():\n    assert steps(${n}) == 0\n`;
    const steps = (condition) => ({
      'steps.py': `def steps(n):\n    while ${condition}:\n        n -= 1\n    return max(n, 0)\n`,
    });
    const tests = `from steps import steps\n${check('ends', 2)}`;
    const base = {
      'pytest.ini': '[pytest]\naddopts = --doctest-modules\n',
      'pins/test.txt': 'pytest\n',
      ...steps('n'),
      'test_a.py': tests,
    };
    const head = { ...steps('n > 0'), 'test_a.py': tests + check('negative', -1) };
    const { verdict, behavior } = await reportOn(pullRequest(base, head, { environment: { setup: '' } }));
    expect([verdict, ...behavior.runs.map(({ side }) => side).sort()]).toEqual([
      'pass',
      'base',
      'cross',
      'head',
      'reverse',
    ]);
    expect(behavior.runs.find(({ side }) => side === 'reverse').seconds).toBeLessThan(45);
  });

  test('a test that fails only under probes changes no result', async () => {
    const base = { ...code('src', 'return n * 2;'), ...tests('src/a', ['assert.ok(String(f).length < 30)']) };
    const { verdict, behavior } = await report(base, code('src', 'return n + n;'));
    expect([verdict, behavior.flaky]).toEqual(['pass', []]);
    expect(behavior.notVerified).toEqual([expect.stringContaining('only when they are watched')]);
  });

  describe('beside a test that limits the size of the source', () => {
    const isSmall = 'assert.ok(String(f).length < 46)';
    const base = {
      ...code('src', 'return n * 2;'),
      ...tests('src/a', ['assert.equal(f(2), 4)']),
      ...tests('src/size', [isSmall]),
    };

    test('a branch that no test runs gets its row', async () => {
      const guarded = code('src', 'if (n < 0) return 0;', 'return n * 2;');
      expect(rowsOf(await report(base, guarded)).src).toContain('untested');
    });

    test('a break is unnoticed only if that test also misses it', async () => {
      const clamped = code('src', 'return Math.max(0, n * 2);');
      expect(rowsOf(await report(base, clamped))).toEqual({ src: ['unchecked'] });
      const checking = tests('src/size', [isSmall, `${isSmall};\nassert.equal(f(-1), 0)`]);
      expect(rowsOf(await report(base, { ...clamped, ...checking }))).toEqual({});
    });
  });

  test('a case that fails anyway neither notices a break nor hides the case that does', async () => {
    const failing = 'assert.fail()';
    const base = {
      ...code('weak', 'return n;'),
      ...tests('weak/a', [failing, 'f(2)']),
      ...code('strong', 'return n;'),
      ...tests('strong/a', [failing, 'assert.equal(f(2), 2)']),
    };
    const clamped = 'return Math.max(0, n);';
    const checking = tests('strong/a', [failing, 'assert.equal(f(2), 2)', 'assert.equal(f(-1), 0)']);
    const rows = rowsOf(await report(base, { ...code('weak', clamped), ...code('strong', clamped), ...checking }));
    expect([rows.weak, rows.strong].map((own = []) => own.includes('unchecked'))).toEqual([true, false]);
  });

  test('a break that hangs is noticed, and the next has a sound sandbox', async () => {
    const head = {
      ...code('src', 'while (n > 0) {', 'n--;', '}', 'return n;'),
      ...tests('src/a', ['assert.equal(f(3), 0)']),
    };
    const { verdict, strength } = await report({ ...code('src', 'return n;') }, head, { behavior: { breaks: 3 } });
    expect(verdict).toBe('pass');
    expect(strength.breaks.map(({ noticedBy }) => noticedBy.name).sort()).toEqual(['', 'case 0', 'case 0']);
  });
});
