import { describe, expect, it } from 'vitest';
import { select, selected } from './change.ts';

describe('Python', () => {
  const files = {
    'src/shop/__init__.py': 'from .price import total as total\nfrom .text import *\n',
    'src/shop/price.py':
      'from . import tax\n\ndef total(a):\n    return a + tax.RATE\n\ndef later():\n    from .text import shout\n    return shout()\n',
    'src/shop/tax.py': 'RATE = 1\n\ndef unused():\n    return 0\n',
    'src/shop/text.py': "def shout():\n    return 'é!'\n",
    'src/shop/testing.py': 'import pytest\n\ndef client():\n    return 1\n',
    'src/shop/db.py': 'def connect():\n    return 1\n',
    'tests/helpers.py': 'def make():\n    return 1\n',
    'tests/test_total.py': 'import shop\n\ndef test_it():\n    assert shop.total(1)\n',
    'tests/test_later.py':
      'from shop.price import later\nfrom helpers import make\n\ndef test_it():\n    assert later() == make()\n',
    'tests/test_shout.py':
      'from shop import shout\nfrom shop.testing import client\n\ndef test_it():\n    assert shout() == client()\n',
    'tests/db/conftest.py':
      'import pytest\nfrom shop import db\n\n@pytest.fixture\ndef link():\n    return db.connect()\n',
    'tests/db/test_db.py': 'def test_it(link):\n    assert link\n',
  };
  const tests = (...names) => names.map((name) => (name === 'db' ? 'tests/db/test_db.py' : `tests/test_${name}.py`));
  const ALL = tests('db', 'later', 'shout', 'total');

  it.each([
    ['a constant, through a relative import and a re-export', 'src/shop/tax.py', ['1', '2'], 'code', tests('total')],
    ['a star import and an import inside a function', 'src/shop/text.py', ['!', '?'], 'code', tests('later', 'shout')],
    ["what a conftest's fixture uses", 'src/shop/db.py', ['1', '2'], 'code', tests('db')],
    ['conftest.py', 'tests/db/conftest.py', ['db.connect()', '1'], 'harness', tests('db')],
    ['a new conftest.py', 'conftest.py', 'def pytest_runtest_makereport():\n    pass\n', 'harness', ALL],
    ['a helper', 'tests/helpers.py', ['1', '2'], 'harness', tests('later')],
    ['test support in the package', 'src/shop/testing.py', ['1', '2'], 'harness', tests('shout')],
    ['code that no test reaches', 'src/shop/tax.py', ['0', '2'], 'code', []],
    ['a decorator that may register', 'src/shop/tax.py', ['def unused', '@route\ndef unused'], 'code', ALL],
    ['a name that another module imports', 'src/shop/price.py', ['def total', 'def sum'], 'code', ALL],
    ['a syntax error', 'src/shop/tax.py', ['unused()', 'unused('], 'code', ALL],
    ['formatting', 'src/shop/text.py', 'def shout():  # Loud.\r\n\r\n  return (\r\n "é!"\r\n)\r\n', 'other', ALL],
  ])('%s', async (_, path, edit, role, expected) => {
    expect((await select(files, { [path]: edit })).changes).toMatchObject([{ role, tests: expected }]);
  });

  it.each([
    ['by its name', 'shop/_testing.py', '', {}, 'harness'],
    ['by its folder', 'shop/testutils/rows.py', '', { 'shop/testutils/__init__.py': '' }, 'harness'],
    ['by importing unittest', 'shop/checks.py', 'from unittest import TestCase\n', {}, 'harness'],
    ['whose namesake tests another file', 'shop/rows.py', 'import pytest\n', { 'test_rows.py': '' }, 'harness'],
    ['unless it has tests of its own', 'shop/testing.py', '', { 'test_testing.py': 'import shop.testing\n' }, 'code'],
    ['unless the package uses it', 'shop/testing.py', '', { 'shop/app.py': 'from . import testing\n' }, 'code'],
    ['unless it is a plugin', 'pytest_shop/checks.py', 'import pytest\n', { 'pytest_shop/__init__.py': '' }, 'code'],
    ['not by having no importer', 'shop/matchers.py', '', {}, 'code'],
  ])('tells a helper inside a package: %s', async (_, path, imports, more, role) => {
    const before = {
      'shop/__init__.py': '',
      [path]: `${imports}def expected():\n    return 1\n`,
      'test_a.py': `from ${path.slice(0, -3).replaceAll('/', '.')} import expected\n`,
      ...more,
    };
    expect((await select(before, { [path]: ['1', '2'] })).changes).toMatchObject([{ role }]);
  });

  it('sees a statement move out of a block', async () => {
    const before = {
      'a.py': 'def f(x):\n    if x:\n        x = 1\n        x += 1\n    return x\n',
      'test_a.py': 'from a import f\n',
    };
    expect(await selected(before, { 'a.py': ['        x += 1', '    x += 1'] })).toEqual(['test_a.py']);
  });

  it.each([
    ['a namespace package', 'from src.shop import db\ndb.connect()\n'],
    ['a dotted import', 'import shop.db\nshop.db.connect()\n'],
    ['a patch target', "patch('shop.db.connect')\n"],
    ['a computed import', 'import importlib\nimportlib.import_module(name)\n'],
    ['a computed import inside a package', "import_module(f'shop.{name}')\n"],
    ['a computed relative import', "import_module(f'.{name}', 'shop')\n"],
    ['a process', 'import subprocess\nsubprocess.run(command)\n'],
  ])('follows %s', async (_, test) => {
    expect(await selected({ ...files, 'tests/test_new.py': test }, { 'src/shop/db.py': ['1', '2'] })).toEqual(
      tests('db', 'new'),
    );
  });
});

describe('Go', () => {
  const test = (name, imported) =>
    `package ${name}\n\nimport (\n\t"testing"\n\t${imported ? `"example.com/shop/${imported}"` : ''}\n)\n\nfunc TestIt(t *testing.T) {}\n`;
  const files = {
    'go.mod': 'module example.com/shop\n\ngo 1.22\n',
    'tax/tax.go': 'package tax\n\n// Rate is one.\nconst Rate = 1\n',
    'tax/tax_test.go': test('tax_test', 'tax'),
    'tax/more_test.go': test('tax', 'internal/testutil'),
    'tax/testdata/rates.md': '1',
    'price/price.go':
      'package price\n\nimport (\n\t_ "embed"\n\t"example.com/shop/tax"\n)\n\n//go:embed help.md\nvar help string\n\nfunc Total() int { return tax.Rate }\n',
    'price/help.md': '1',
    'price/price_test.go': test('price'),
    'text/text.go': 'package text\n\nconst Mark = 1\n',
    'text/text_test.go': test('text'),
    'internal/testutil/make.go': 'package testutil\n\nconst Size = 1\n',
  };
  const TAX = ['tax/more_test.go', 'tax/tax_test.go'];

  it.each([
    [
      'a package, its external tests and its importers',
      'tax/tax.go',
      ['= 1', '= 2'],
      'code',
      ['price/price_test.go', ...TAX],
    ],
    ['a comment', 'tax/tax.go', ['is one', 'is 1'], 'inert', []],
    ['a build constraint', 'text/text.go', ['package', '//go:build ignore\n\npackage'], 'code', ['text/text_test.go']],
    ['a new file', 'text/new.go', 'package text\n\nfunc init() {}', 'code', ['text/text_test.go']],
    ['a deleted file', 'text/text.go', null, 'code', ['text/text_test.go']],
    ['a test file, which its siblings compile with', 'tax/more_test.go', ['TestIt', 'TestMore'], 'test', TAX],
    ['testdata', 'tax/testdata/rates.md', '2', 'harness', TAX],
    ['an embedded file', 'price/help.md', '2', 'other', ['price/price_test.go']],
    ['a package that only tests import', 'internal/testutil/make.go', ['1', '2'], 'harness', TAX],
  ])('%s', async (_, path, edit, role, tests) => {
    expect((await select(files, { [path]: edit })).changes).toMatchObject([{ role, tests }]);
  });
});

it("neither a namesake of a standard module nor another function's import reaches a test", async () => {
  const files = {
    'yard/__init__.py': '',
    'yard/types.py': 'KINDS = 1\n',
    'yard/gate.py':
      'from types import SimpleNamespace\ndef shut(f=1):\n    return SimpleNamespace(f=f)\ndef kinds():\n    from .types import KINDS as f\n    return f\n',
    'test_shut.py': 'from yard.gate import shut\ndef test_it(): assert shut()\n',
    'test_kinds.py': 'from yard.gate import kinds\ndef test_it(): assert kinds()\n',
  };
  expect((await select(files, { 'yard/types.py': 'KINDS = 2\n' })).files).toEqual(['test_kinds.py']);
});
