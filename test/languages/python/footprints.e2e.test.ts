import { describe, expect, test } from 'vitest';
import { python } from '../../../src/languages/python/index.ts';
import { invocationOf } from '../../runners/sandbox.ts';
import { hasEngine } from '../../support/engine.ts';
import { STRICT_PYTHON } from '../programs.ts';
import { bodiesIn, recordAll } from '../recording.ts';

const FILES = {
  'ride.py': `import functools
@functools.lru_cache(None)
def memoised(): return 1
def shared(): return 2
def in_child(): return open("data/child.txt").read()
def unused(): return 4
`,
  'conftest.py': `import pytest, ride
@pytest.fixture(scope="session", autouse=True)
def session(): return ride.shared()
`,
  'quoted.py': 'def quoted(): pass\n',
  'data/fares.txt': '3',
  'data/child.txt': '4',
  'zones/a.txt': '',
  'test_ride.py': `import inspect, os, pathlib, ssl, subprocess, sys, unittest, quoted, ride
class Ride(unittest.TestCase):
    def test_all(self):
        ride.memoised()
        pathlib.Path("data/fares.txt").read_text()
        assert not pathlib.Path("data/missing.txt").exists()
        assert os.listdir("zones") == ["a.txt"]
        open("made.txt", "w").close(); open("made.txt").close()
        inspect.getsource(quoted.quoted)
        self.assertRaises(ImportError, __import__, "optional")
        self.assertRaises(OSError, ssl.create_default_context, cafile="data/ca.pem")
        subprocess.run(["uname", "-s"])
        subprocess.run([sys.executable, "-c", "import ride; ride.in_child()"], check=True)
`,
  'test_shell.py': `import subprocess, unittest, ride
class Shell(unittest.TestCase):
    def test_ls(self): ride.memoised(); subprocess.run(["ls", "data"], check=True)
`,
};

test('a body leaves out what acts without its probe', async () => {
  const text = 'def a(x=1):\n    """Doc."""\n    return x\ndef b():\n    yield 1\ndef c():\n    """Only."""\n';
  expect(await bodiesIn(python, 'a.py', text)).toEqual([
    ['return x', ''],
    ['yield 1', 'yield'],
  ]);
});

describe.skipIf(!hasEngine).each(['pytest', 'unittest'])('%s', (runner) => {
  test('a recording raises no warning', async () => {
    const files = {
      'ride.py': FILES['ride.py'],
      'test_a.py': 'import unittest, ride\nclass A(unittest.TestCase):\n    def test_a(self): ride.shared()\n',
    };
    const strict = invocationOf(runner, [], { env: STRICT_PYTHON });
    expect(await recordAll(python, strict, files, 'ride.py', ['test_a.py'])).toMatchObject([
      { statuses: ['passed'], functions: ['shared'] },
    ]);
  });

  test('a footprint has the functions and paths of its file, and is blind after a shell tool', async () => {
    const tests = ['test_ride.py', 'test_shell.py'];
    const [ride, shell] = await recordAll(python, invocationOf(runner), FILES, 'ride.py', tests);
    const fixtures = runner === 'pytest' ? ['shared'] : [];
    expect(ride).toMatchObject({ statuses: ['passed'], functions: ['in_child', 'memoised', ...fixtures] });
    expect(ride.read.sort()).toEqual(['data/child.txt', 'data/fares.txt', 'quoted.py']);
    expect(ride.loaded).toEqual(expect.arrayContaining(['ride.py', 'test_ride.py']));
    expect(ride.sought).toEqual(expect.arrayContaining(['data/missing.txt', 'data/ca.pem', 'made.txt', 'optional.py']));
    expect(ride.listed).toEqual(['zones']);
    expect(JSON.stringify(ride)).not.toContain('test_shell');
    expect(shell).toEqual({
      statuses: ['passed'],
      functions: ['memoised', ...fixtures],
      blind: 'it started ls, which cannot be watched',
    });
  });

  test('a link counts if a test follows it, and a native extension if it can reach files', async () => {
    const importing = (name) =>
      `import sys; sys.modules.pop("${name}", 0); sys.path.insert(0, "/tmp/site-packages"); import ${name}\nassert "site-packages" in ${name}.__file__\nimport unittest\nclass Loads(unittest.TestCase):\n    def test_it(self): pass\n`;
    const files = {
      'ride.py': '',
      'guide.rst': '',
      'test_idle.py': importing('_queue'),
      'test_link.py': 'open("README.rst").close()\n',
      'test_native.py': importing('_ctypes'),
    };
    const copy =
      'import _queue, _ctypes, shutil; [shutil.copy(m.__file__, "/tmp/site-packages") for m in (_queue, _ctypes)]';
    const before = `ln -s guide.rst README.rst; mkdir /tmp/site-packages; python -c '${copy}'`;
    const tests = ['test_idle.py', 'test_link.py', 'test_native.py'];
    const [idle, link, native] = await recordAll(python, invocationOf(runner), files, 'ride.py', tests, { before });
    expect(idle).toMatchObject({ statuses: ['passed'], read: [] });
    expect(link.read).toEqual(['README.rst', 'guide.rst']);
    expect(native.blind).toBe('it loaded the native extension _ctypes');
  });

  test("a generated version file is no input only if it holds the sandbox's own version", async () => {
    const files = { 'ride.py': 'import _version, version\n', 'test_ride.py': 'import ride\n' };
    const build = `echo 'V = "9999.0.0"' >_version.py; echo 'V = "1.2"' >version.py`;
    const [{ loaded }] = await recordAll(python, invocationOf(runner), files, 'ride.py', ['test_ride.py'], {
      before: build,
    });
    expect(loaded.sort()).toEqual(['ride.py', 'test_ride.py', 'version.py']);
  });
});
