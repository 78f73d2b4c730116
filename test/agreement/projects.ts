/**
 * One small program, written in each language from drawn numbers: `scale` uses `shift`, and reads its factor from a
 * data file by a computed name. Its test reads the expected value from a fixture. Nothing uses `spare`.
 */
export function generateProjects(random) {
  const [offset, factor, input] = [1, 2, 3].map(() => random.pick([2, 3, 4, 5, 6, 7, 8, 9]));
  const shared = {
    'README.md': '# Scale\n\nShifts a number, then scales it.\n',
    'data/factor.txt': `${factor}\n`,
    'testdata/expected.txt': `${(input + offset) * factor}\n`,
  };
  return [
    {
      language: 'JavaScript',
      test: 'npm test',
      files: {
        ...shared,
        'package.json': { name: 'scale', type: 'module', scripts: { test: 'node --test' } },
        'src/shift.js': `export const shift = (n) => n + ${offset};\n`,
        'src/spare.js': 'export const spare = (n) => n - 1;\n',
        'src/scale.js': `import { readFileSync } from 'node:fs';
import { shift } from './shift.js';

export const read = (folder, name) => Number(readFileSync(\`\${folder}/\${name}.txt\`, 'utf8'));
const factor = read('data', 'factor');
export function scale(n) {
  return shift(n) * factor;
}
`,
        'test/scale.test.js': `import assert from 'node:assert';
import { test } from 'node:test';
import { read, scale } from '../src/scale.js';

test('scales', () => {
  assert.equal(scale(${input}), read('testdata', 'expected'));
});
`,
      },
    },
    {
      language: 'Python',
      test: 'python -m pytest',
      files: {
        ...shared,
        'pytest.ini': '[pytest]\npythonpath = src\n',
        'src/shift.py': `def shift(n):\n    return n + ${offset}\n`,
        'src/spare.py': 'def spare(n):\n    return n - 1\n',
        'src/scale.py': `from pathlib import Path
from shift import shift

def read(folder, name):
    return int(Path(folder, name + ".txt").read_text())

FACTOR = read("data", "factor")

def scale(n):
    return shift(n) * FACTOR
`,
        'tests/test_scale.py': `from scale import read, scale

def test_scales():
    assert scale(${input}) == read("testdata", "expected")
`,
      },
    },
    {
      language: 'Go',
      test: 'go test -count=1 ./...',
      files: {
        ...shared,
        'go.mod': 'module example.com/scale\n\ngo 1.19\n',
        'shift/shift.go': `package shift\n\nfunc Shift(n int) int { return n + ${offset} }\n`,
        'spare/spare.go': 'package spare\n\nfunc Spare(n int) int { return n - 1 }\n',
        'scale.go': `package scale

import "example.com/scale/shift"
import "os"
import "strconv"
import "strings"

func Read(folder, name string) int {
	text, _ := os.ReadFile(folder + "/" + name + ".txt")
	n, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	return n
}

func Scale(n int) int { return shift.Shift(n) * Read("data", "factor") }
`,
        'scale_test.go': `package scale

import "testing"

func TestScales(t *testing.T) {
	if Scale(${input}) != Read("testdata", "expected") {
		t.Fail()
	}
}
`,
      },
    },
  ];
}
