import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { invocationOf, runAll } from './sandbox.ts';

const MIXED = `import unittest
from tests.shared import Inherited

class TestSum(Inherited, unittest.TestCase):
    def test_adds(self):
        pass

    def test_carries(self):
        self.fail("wanted 10")

    @unittest.skip("later")
    def test_later(self):
        pass

    @unittest.expectedFailure
    def test_known(self):
        self.fail()

class TestDb(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        raise OSError("no database")

    def test_reads(self):
        pass
`;
const single = (body) =>
  `import os, unittest\nclass TestSum(unittest.TestCase):\n    def test_adds(self):\n        ${body}\n`;

const FILES = {
  'tests/__init__.py': '',
  'tests/shared.py': 'class Inherited:\n    def test_shared(self):\n        pass\n',
  'tests/test_a.py': MIXED,
  'tests/test_b.py': single('self.fail()'),
  'tests/test_broken.py': 'import missing_module\n',
  'tests/test_empty.py': '',
  'tests/test_optional.py': 'import unittest\nraise unittest.SkipTest("needs a GPU")\n',
  'tests/test_unasked.py': 'open("ran-unasked", "w").close()\n',
  'tests/test_x_exit.py': single('os._exit(0)'),
  'other/test_c.py': single('pass'),
};
const ASKED = Object.keys(FILES).filter((file) => /test_(?!unasked|x_)/.test(file));

describe.skipIf(!hasEngine)('Python', () => {
  test.each([
    ['pytest', ['-x', '-n', 'auto', '--cov', 'src', 'tests']],
    ['unittest', ['discover', '-f', '-s', 'tests', '-t', '.']],
    ['unittest', ['-v', 'tests/test_*.py']],
  ])('%s %j runs exactly the files asked for, and answers for each', async (runner, args) => {
    const invocation = invocationOf(runner, args);
    const { run, exit, list, one, stopped, shell } = await runAll(FILES, {
      run: { invocation, files: ASKED },
      exit: { invocation, files: ['tests/test_b.py', 'tests/test_x_exit.py'] },
      list: { invocation },
      one: {
        invocation,
        files: ['tests/test_a.py'],
        cases: [{ file: 'tests/test_a.py', name: 'TestSum > test_adds' }],
      },
      stopped: { invocation, files: ['tests/test_a.py', 'tests/test_b.py'], bail: true },
    });
    expect(run.states).toEqual({
      'tests/test_a.py': 'ran',
      'tests/test_b.py': 'ran',
      'tests/test_broken.py': 'load-failed',
      'tests/test_empty.py': 'ran',
      'tests/test_optional.py': 'ran',
      'other/test_c.py': 'not-collected',
    });
    expect(run).toMatchObject({ exitCode: 1, errors: [] });
    expect(run.statuses('tests/test_a.py')).toEqual([
      'failed: TestDb > test_reads',
      'failed: TestSum > test_carries',
      'passed: TestSum > test_adds',
      'passed: TestSum > test_shared',
      'skipped: TestSum > test_known',
      'skipped: TestSum > test_later',
    ]);
    expect(run.statuses('tests/test_b.py')).toEqual(['failed: TestSum > test_adds']);
    expect(run.statuses('tests/test_optional.py')).toEqual(['skipped: (whole file)']);
    expect(run.named('TestSum > test_carries')).toMatchObject({
      line: 9,
      message: expect.stringMatching(/^(\w+: )?wanted 10$/),
    });
    expect(run.named('TestSum > test_adds').line).toBe(5);
    expect(run.named('TestDb > test_reads').message).toBe('OSError: no database');
    expect(run.messageOf('tests/test_broken.py')).toBe("ModuleNotFoundError: No module named 'missing_module'");
    expect((await shell('test -e ran-unasked')).exitCode).toBe(1);
    expect(exit.states).toEqual({ 'tests/test_b.py': 'ran', 'tests/test_x_exit.py': 'unanswered' });
    expect(list).toMatchObject({ exitCode: 0, cases: [], errors: [] });
    expect(list.collected).toEqual(Object.keys(FILES).filter((file) => file.startsWith('tests/test_')));

    expect(one).toMatchObject({ exitCode: 0, errors: [], cases: [{ name: 'TestSum > test_adds', status: 'passed' }] });
    expect(stopped).toMatchObject({
      errors: [],
      states: { 'tests/test_a.py': 'ran', 'tests/test_b.py': 'unanswered' },
    });
  });

  test("pytest's tests find the garbage collector as Python set it", async () => {
    const { plain } = await runAll(
      {
        'test_a.py': `import gc, subprocess, sys
def test_plain():
    fresh = subprocess.check_output([sys.executable, "-c", "import gc; print(gc.get_threshold())"], text=True)
    assert str(gc.get_threshold()) == fresh.strip()
`,
      },
      { plain: { invocation: invocationOf('pytest'), files: ['test_a.py'] } },
    );
    expect(plain.statuses('test_a.py')).toEqual(['passed: test_plain']);
  });

  test('loads every file when told to, and names the tests that unittest cannot see', async () => {
    const request = (runner) => ({ invocation: invocationOf(runner), files: ['test_b.py'], loadsAll: true });
    const { pytest, unittest } = await runAll(
      {
        'test_a.py': `${single('self.fail()')}os.environ["RATE"] = "2"\n`,
        'test_b.py': `${single('test_helper()')}def test_helper():
    os.environ["RATE"]
def test_plain():
    pass
class TestPlain:
    def test_method(self):
        pass
`,
        'test_c.py': 'import missing_module\n',
      },
      { pytest: request('pytest'), unittest: request('unittest') },
    );
    for (const run of [pytest, unittest]) {
      expect(run.states).toEqual({ 'test_b.py': 'ran', 'test_c.py': 'load-failed' });
      expect(run.errors).toEqual([]);
      expect(run.named('TestSum > test_adds')).toMatchObject({ file: 'test_b.py', status: 'passed' });
    }
    expect(pytest.unseen).toBeUndefined();
    expect(unittest.unseen).toEqual([
      { file: 'test_b.py', name: 'test_plain', line: 7 },
      { file: 'test_b.py', name: 'TestPlain > test_method', line: 10 },
    ]);
  });

  test('pytest: addopts, parameters, teardown failures and a broken conftest.py', async () => {
    const invocation = invocationOf('pytest');
    const { run, again, root, doctests } = await runAll(
      {
        'pytest.ini': '[pytest]\naddopts = -x\nfilterwarnings = error\ntestpaths = tests\n',
        'tests/test_a.py': `import pytest

@pytest.fixture
def connection():
    yield
    raise OSError("cannot close")

def test_both(connection):
    assert 1 == 2

@pytest.mark.parametrize("word", {"a::b", "c", "d", "e"})
def test_word(word):
    pass
`,
        'lib/sum.py': '"""\n>>> 1 + 1\n3\n"""\n',
        'broken/conftest.py': 'import missing_module\n',
        'broken/test_b.py': 'def test_b():\n    pass\n',
      },
      {
        run: { invocation, all: true, coverage: true },
        doctests: { invocation: invocationOf('pytest', ['--doctest-modules', 'lib', 'tests']), files: ['lib/sum.py'] },
        again: { invocation, files: ['tests/test_a.py'] },
        root: { invocation: invocationOf('pytest', ['broken']), files: ['broken/test_b.py'] },
      },
    );
    expect(run.statuses('tests/test_a.py')).toEqual([
      'failed: test_both',
      ...['a::b', 'c', 'd', 'e'].map((word) => `passed: test_word[${word}]`),
    ]);
    expect(run.named('test_both').message).toBe('assert 1 == 2\nOSError: cannot close');
    expect(doctests).toMatchObject({ inSource: ['lib/sum.py'], cases: [{ file: 'lib/sum.py', status: 'failed' }] });
    expect(again.cases).toEqual(run.cases);
    expect(root.states).toEqual({ 'broken/test_b.py': 'load-failed' });
    expect(root.messageOf('broken/test_b.py')).toContain('missing_module');
  });

  test('pytest-xdist: workers share the files, and each case is counted once', async () => {
    const meets = (own, other) =>
      `import os, time, lib\ndef test_meets():\n    open("${own}", "w").close()\n    while not os.path.exists("${other}"):\n        time.sleep(0.02)\n`;
    const [serial, parallel] = [['tests'], ['-n', '2', 'tests']].map((args) => invocationOf('pytest', args));
    const { alone, shared, exit, configured } = await runAll(
      {
        ...FILES,
        'lib.py': 'ONE = 1\n',
        'meet/pytest.ini': '[pytest]\naddopts = -n 2 --dist loadfile\n',
        'meet/test_a.py': meets('a', 'b'),
        'meet/test_b.py': meets('b', 'a'),
      },
      {
        alone: { invocation: serial, files: ASKED },
        shared: { invocation: parallel, files: ASKED, coverage: true },
        exit: { invocation: parallel, files: ['tests/test_b.py', 'tests/test_x_exit.py'] },
        configured: { invocation: invocationOf('pytest', ['meet']), all: true, coverage: true },
      },
      { setup: 'pip install --no-cache-dir --no-compile pytest-xdist pytest-cov' },
    );
    const inOrder = ({ cases }) => cases.toSorted((a, b) => (a.file + a.name).localeCompare(b.file + b.name));
    expect(inOrder(shared)).toEqual(inOrder(alone));
    expect(shared).toMatchObject({ exitCode: 1, errors: [], states: alone.states, collected: alone.collected });
    expect(await shared.artifact('coverage')).toMatch(/shared\.py[\s\S]*?<line number="3" hits="1"/);
    expect(exit.states).toEqual({ 'tests/test_b.py': 'ran', 'tests/test_x_exit.py': 'unanswered' });
    expect(configured).toMatchObject({ exitCode: 0, cases: [{ status: 'passed' }, { status: 'passed' }] });
    expect(await configured.artifact('coverage')).toMatch(/lib\.py[\s\S]*?<line number="1" hits="1"/);
  });

  test('unittest: subtests, load_tests and a package that does not import', async () => {
    const { run } = await runAll(
      {
        'test_a.py': single(
          'for n in range(3):\n            with self.subTest(n=n):\n                self.assertNotEqual(n, 1)',
        ),
        'test_hook.py': 'def load_tests(loader, tests, pattern):\n    raise OSError("no tests today")\n',
        'broken/__init__.py': 'import missing_module\n',
        'broken/test_b.py': single('pass'),
      },
      { run: { invocation: invocationOf('unittest'), files: ['test_a.py', 'test_hook.py', 'broken/test_b.py'] } },
    );
    expect(run.states).toEqual({
      'test_a.py': 'ran',
      'test_hook.py': 'load-failed',
      'broken/test_b.py': 'load-failed',
    });
    expect(run.cases).toMatchObject([{ name: 'TestSum > test_adds', status: 'failed', message: '1 == 1' }]);
  });
});
