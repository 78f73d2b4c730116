import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { pullRequest, reportOn } from './pull-request.ts';

const COLLECTS_SUMS = `import pytest
class Sum(pytest.Item):
    def runtest(self):
        exec(self.path.read_text(), {})
class Sums(pytest.File):
    def collect(self):
        yield Sum.from_parent(self, name="sum")
def pytest_collect_file(parent, file_path):
    return Sums.from_parent(parent, path=file_path) if file_path.suffix == ".sum" else None
`;

describe.skipIf(!hasEngine)('tests that only the runner knows of', () => {
  test("a plugin's files run with the first runs, and their failure counts", async () => {
    const base = {
      'conftest.py': COLLECTS_SUMS,
      'fare.py': 'def fare(n):\n    return n * 2\n',
      'test_fare.py': 'from fare import fare\ndef test_free():\n    assert fare(0) == 0\n',
      'two.sum': 'from fare import fare\nassert fare(2) == 4\n',
    };
    const reportWith = (value) =>
      reportOn(pullRequest(base, { 'fare.py': `def fare(n):\n    return ${value}\n` }, { environment: { setup: '' } }));
    const { verdict, behavior } = await reportWith('n + n');
    expect([verdict, ...behavior.runs.map(({ side, files }) => `${side} ${files}`).sort()]).toEqual([
      'pass',
      'base 2',
      'head 2',
    ]);
    expect(await reportWith('n * 3')).toMatchObject({ verdict: 'fail', changes: [{ cases: [{ file: 'two.sum' }] }] });
  });

  test('a text file that is only named like a doctest costs no second run', async () => {
    const base = {
      'pins/test.txt': 'pytest\n',
      'test_a.py': 'from a import A\ndef test_a():\n    assert A\n',
      'a.py': 'A = 1\n',
    };
    const head = { 'a.py': 'A = 2\n', 'pins/test.txt': 'pytest>=7\n' };
    const { behavior } = await reportOn(pullRequest(base, head, { environment: { setup: '' } }));
    expect(behavior.runs.map(({ side, files }) => `${side} ${files}`).sort()).toEqual(['base 1', 'head 1']);
  });
});
