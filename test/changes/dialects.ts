// The same small project in each runner's language. A folder holds `price`, its tests and their helpers.
// A case is `{ name, check, mark? }`: `check` is an expression in the dialect's language, where `price()` is the code.

const json = JSON.stringify;

function javascript({
  runner,
  script,
  esm = false,
  preamble = '',
  failing = '',
  config = undefined,
  snapshot = undefined,
}) {
  const use = (names, from) => (esm ? `import ${names} from '${from}';` : `const ${names} = require('${from}');`);
  const share = (name, body) =>
    esm
      ? `export function ${name}() {\n  ${body}\n}\n`
      : `function ${name}() {\n  ${body}\n}\nmodule.exports = { ${name} };\n`;
  const fs = use('fs', 'node:fs');
  const marks = { skip: 'it.skip', only: 'it.only', failing };
  const testPath = (dir, name = 'price') => `${dir}/${name}.test.js`;
  return {
    runner,
    marks: Object.keys(marks).filter((mark) => marks[mark]),
    root: (test = script) => ({
      'package.json': { name: 'shop', type: esm ? 'module' : 'commonjs', scripts: { test } },
    }),
    code: (dir, value, top = '') => ({ [`${dir}/price.js`]: `${fs}\n${top}\n${share('price', `return ${value};`)}` }),
    testPath,
    uncollectedPath: (dir) => `${dir}/price.old.js`,
    tests: (dir, cases, { name = 'price', top = '', helper = false } = {}) => ({
      [testPath(dir, name)]: [
        preamble,
        use('assert', 'node:assert'),
        fs,
        use('{ price }', './price.js'),
        helper ? use('{ expected }', './test-helper.js') : '',
        top,
        ...cases.map(
          ({ name, check, mark }) => `${marks[mark] || 'it'}(${json(name)}, () => {\n  assert.ok(${check});\n});\n`,
        ),
      ].join('\n'),
    }),
    helper: (dir, value) => ({ [`${dir}/test-helper.js`]: share('expected', `return ${value};`) }),
    readNumber: (dir, file) => `Number(fs.readFileSync('${dir}/${file}', 'utf8'))`,
    fixtures: 'fixtures',
    inFirstRuns: (then, otherwise) => `(Number(process.env.RUN_NUMBER) <= 2 ? ${then} : ${otherwise})`,
    onlyOnce: (value) => `(fs.writeFileSync('/tmp/once', '', { flag: 'wx' }), ${value})`,
    onLoad: {
      exit: 'process.exit(0);',
      throw: "throw new Error('no prices');",
      hang: 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);',
    },
    config,
    snapshot,
  };
}

const snapshotIn = (header, preamble, use) => (dir, value) => ({
  [`${dir}/price.test.js`]: `${preamble}\n${use}\nit('matches', () => {\n  expect(price()).toMatchSnapshot();\n});\n`,
  [`${dir}/__snapshots__/price.test.js.snap`]: `${header}\n\nexports[\`matches 1\`] = \`${value}\`;\n`,
});

function python({ runner, root, body, config = undefined }) {
  const testPath = (dir, name = 'price') => `${dir}/test_${name}.py`;
  return {
    runner,
    marks: ['skip', 'failing'],
    root,
    code: (dir, value, top = '') => ({
      [`${dir}/__init__.py`]: '',
      [`${dir}/price.py`]: `import os\n${top}\n\ndef price():\n    return ${value}\n`,
    }),
    testPath,
    uncollectedPath: (dir) => `${dir}/price_checks.py`,
    tests: (dir, cases, { name = 'price', top = '', helper = false } = {}) => ({
      [testPath(dir, name)]: [
        `from ${dir}.price import price`,
        helper ? `from ${dir}.tests.helpers import expected` : '',
        top,
        body(cases),
      ].join('\n'),
    }),
    helper: (dir, value) => ({
      [`${dir}/tests/__init__.py`]: '',
      [`${dir}/tests/helpers.py`]: `def expected():\n    return ${value}\n`,
    }),
    readNumber: (dir, file) => `int(open("${dir}/${file}").read())`,
    fixtures: 'fixtures',
    inFirstRuns: (then, otherwise) => `${then} if int(os.environ["RUN_NUMBER"]) <= 2 else ${otherwise}`,
    onlyOnce: (value) => `open("/tmp/once", "x").close() or ${value}`,
    onLoad: { exit: 'os._exit(0)', throw: 'raise RuntimeError("no prices")', hang: 'import time; time.sleep(1e6)' },
    config,
  };
}

const go = {
  runner: 'go',
  marks: ['skip'],
  root: () => ({ 'go.mod': 'module shop\n\ngo 1.18\n' }),
  code: (dir, value, top = '') => ({
    [`${dir}/price.go`]: `package shop\n\nimport (\n\t"os"\n\t"strconv"\n)\n\n${top}\n\nfunc price() int {\n\treturn ${value}\n}\n
func number(bytes []byte, _ error) int {\n\tn, _ := strconv.Atoi(string(bytes))\n\treturn n\n}\n
func pick(first bool, a, b int) int {\n\tif first {\n\t\treturn a\n\t}\n\treturn b\n}\n\nvar _ = os.Exit\n`,
  }),
  testPath: (dir, name = 'price') => `${dir}/${name}_test.go`,
  uncollectedPath: (dir) => `${dir}/price_test.go.old`,
  tests: (dir, cases, { name = 'price', top = '' } = {}) => ({
    [go.testPath(dir, name)]: `package shop\n\nimport (\n\t"os"\n\t"testing"\n)\n\nvar _ = os.Exit\n${top}\n${cases
      .map(
        ({ name, check, mark }) =>
          `func Test_${name}(t *testing.T) {\n${mark ? '\tt.Skip()\n' : ''}\tif !(${check}) {\n\t\tt.Fatal("wrong")\n\t}\n}\n`,
      )
      .join('\n')}`,
  }),
  helper: (dir, value) => ({ [`${dir}/helper_test.go`]: `package shop\n\nfunc expected() int { return ${value} }\n` }),
  readNumber: (_dir, file) => `number(os.ReadFile("${file}"))`,
  fixtures: 'testdata',
  inFirstRuns: (then, otherwise) => `pick(number([]byte(os.Getenv("RUN_NUMBER")), nil) <= 2, ${then}, ${otherwise})`,
  onlyOnce: (value) => `pick(os.Mkdir("/tmp/once", 0o700) == nil, ${value}, 0)`,
  onLoad: {
    exit: 'func init() { os.Exit(0) }',
    throw: 'func init() { panic("no prices") }',
    hang: 'func init() { r, w, _ := os.Pipe(); r.Read(make([]byte, 1)); w.Close() }',
  },
};

const VITEST = "import { expect, it, vi } from 'vitest';";
const PYTEST_MARKS = { skip: '@pytest.mark.skip\n', failing: '@pytest.mark.xfail\n' };
const UNITTEST_MARKS = { skip: '    @unittest.skip("later")\n', failing: '    @unittest.expectedFailure\n' };

/** `config({ exclude, setup })` is the runner's own config file, leaving out a folder or preloading a file. */
export const DIALECTS = {
  vitest: javascript({
    runner: 'vitest',
    script: 'vitest run --no-file-parallelism --pool=threads',
    esm: true,
    preamble: VITEST,
    failing: 'it.fails',
    config: ({ exclude, setup }) => ({
      'vitest.config.js': `export default ${json({ test: { exclude: exclude && [`${exclude}/**`], setupFiles: setup && [setup] } })};\n`,
    }),
    snapshot: snapshotIn(
      '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html',
      VITEST,
      "import { price } from './price.js';",
    ),
  }),
  jest: javascript({
    runner: 'jest',
    script: 'jest --runInBand',
    failing: 'it.failing',
    config: ({ exclude, setup }) => ({
      'jest.config.js': `module.exports = ${json({ transform: {}, testPathIgnorePatterns: exclude && [`/${exclude}/`], setupFiles: setup && [`./${setup}`] })};\n`,
    }),
    snapshot: snapshotIn(
      '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing',
      '',
      "const { price } = require('./price.js');",
    ),
  }),
  'node:test': javascript({
    runner: 'node:test',
    script: 'node --test --test-concurrency=1',
    preamble: "const { it } = require('node:test');",
    failing: 'it.todo',
  }),
  mocha: javascript({
    runner: 'mocha',
    script: "mocha '*/*.test.js'",
    config: ({ exclude, setup }) => ({
      '.mocharc.json': { ignore: exclude && [`${exclude}/**`], require: setup && [`./${setup}`] },
    }),
  }),
  pytest: python({
    runner: 'pytest',
    root: () => ({ 'pytest.ini': '[pytest]\n' }),
    body: (cases) =>
      `import pytest\n\n${cases.map(({ name, check, mark }) => `${PYTEST_MARKS[mark] ?? ''}def test_${name}():\n    assert ${check}\n`).join('\n\n')}`,
    config: ({ exclude }) => ({ 'pytest.ini': `[pytest]\n${exclude ? `addopts = --ignore=${exclude}\n` : ''}` }),
  }),
  unittest: python({
    runner: 'unittest',
    root: () => ({}),
    body: (cases) =>
      `import unittest\n\nclass Prices(unittest.TestCase):\n${cases.map(({ name, check, mark }) => `${UNITTEST_MARKS[mark] ?? ''}    def test_${name}(self):\n        self.assertTrue(${check})\n`).join('\n')}`,
  }),
  go,
};
