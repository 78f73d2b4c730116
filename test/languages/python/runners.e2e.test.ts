import { describe, expect, test } from 'vitest';
import { pythonWatcher } from '../../../src/languages/python/watch/index.ts';
import { invocationOf, runAll } from '../../runners/sandbox.ts';
import { hasEngine } from '../../support/engine.ts';
import { STRICT_PYTHON } from '../programs.ts';
import { callersIn, watchAll } from '../watching.ts';

const SOURCE = `def early(): return "early"
import contextlib
LOADED = early()
def ride(zone):
    """Rides."""
    with contextlib.suppress(KeyError) as nothing:
        if zone == 1: return "first"
        elif zone == 2: return "second"
    for each in 3, 4:
        if zone == each:
            return "child" if zone == 3 else "shared"
    return LOADED
`;

const TESTS = `import subprocess, sys, unittest
from ride import ride
class Zones(unittest.TestCase):
    @classmethod
    def setUpClass(cls): ride(4)
    def test_a(self): self.assertEqual((ride(1), ride.__doc__), ("first", "Rides."))
    def test_b(self): ride(1); ride(2)
    def test_c(self): subprocess.run([sys.executable, "-Werror", "-Xwarn_default_encoding", "-c", "import ride; ride.ride(3)"], env={}, check=True)
`;

describe.skipIf(!hasEngine).each(['pytest', 'unittest'])('%s', (runner) => {
  test('probes name the case that ran them, and the file from a child or a shared fixture', async () => {
    const { sites, files } = await watchAll(pythonWatcher, 'ride.py', SOURCE);
    const { run } = await runAll(
      { ...files, 'test_ride.py': TESTS },
      { run: { invocation: invocationOf(runner, [], { env: STRICT_PYTHON }), files: ['test_ride.py'] } },
    );
    expect(run.cases.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed']);
    const callersOf = callersIn(run, sites, SOURCE);
    expect(callersOf('return "first"')).toEqual(['test_ride.py: Zones > test_a', 'test_ride.py: Zones > test_b']);
    expect(callersOf('return "second"')).toEqual(['test_ride.py: Zones > test_b']);
    expect(callersOf('"child"')).toEqual(['test_ride.py: any case']);
    expect(callersOf('"shared"')).toEqual(['test_ride.py: any case']);
    expect(callersOf('return "early"')).toContain('any file: any case');
    expect(callersOf('return LOADED')).toEqual([]);
  });
});
