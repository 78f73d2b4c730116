import { expect, test } from 'vitest';
import { Footprints, touched } from '../../src/footprints/footprints.ts';
import { selectWithFootprints } from '../../src/jobs/steps/footprints.ts';
import { layout, projectWith } from '../map/change.ts';
import { treeOf } from '../support/repo.ts';

const TARGET = {};
const FARE = `package bus

import (
\t"testing"
)

func base() int { return 1 }

func shared() int { return base() }

func own() int { return 2 }

func TestFare(t *testing.T) { check(own(), 3) }
`;
const FILES = {
  'go.mod': 'module bus\n',
  'bus.go': 'package bus\n\nvar Strict bool\n\nfunc check(a, b int) {}\n',
  'fare_test.go': FARE,
  'seats_test.go':
    'package bus\n\nimport (\n\t"net/url"\n\t"testing"\n)\n\nfunc TestSeats(t *testing.T) { shared() }\n',
};

async function selectsSeats(edits) {
  const footprints = new Footprints('a'.repeat(40), 'key');
  for (const file of ['fare_test.go', 'seats_test.go']) footprints.set(file, [touched('read', file)]);
  const trees = { base: treeOf(FILES), head: treeOf({ ...FILES, ...edits }) };
  const input = { project: projectWith(), layout: { ...layout, targetsFor: () => [TARGET] }, calls: [], testLines: {} };
  const { selected } = await selectWithFootprints({ ...input, ...trees }, new Map([[TARGET, footprints]]));
  const files = selected.map(({ file }) => file);
  expect(files).toEqual(expect.arrayContaining(Object.keys(edits)));
  return files.includes('seats_test.go');
}

const adding = (code) => FARE + code;
const importing = (spec) => FARE.replace('\t"testing"', `\t${spec}\n\t"testing"`);

test.each([
  ['a test', FARE.replace('3)', '4)')],
  ['a helper of its own', FARE.replace('return 2', 'return 5')],
  ['a new test with local variables', adding('func TestMore(t *testing.T) { n := 1; n++; n = 3 }\n')],
  ['a new table and a type', adding('var rides = []ride{{}}\n\ntype ride struct{}\n\nfunc (ride) Run() {}\n')],
  ['an import that registers nothing', importing('"strings"')],
  ['an import that another file has', importing('"net/url"')],
])('an edit to a Go test file stays in it: %s', async (_, text) => {
  expect(await selectsSeats({ 'fare_test.go': text })).toBe(false);
});

test.each([
  ['a helper that another file names', FARE.replace('return base()', 'return 0')],
  ['what such a helper calls', FARE.replace('return 1', 'return 0')],
  ['an init function', adding('func init() {}\n')],
  ['TestMain', adding('func TestMain(m *testing.M) {}\n')],
  ['a computed variable', adding('var ready = own()\n')],
  ["a method of the package's type", adding('func (Strict) String() string { return "" }\n')],
  ["an assignment to the package's variable", FARE.replace('check(own', 'Strict = true; check(own')],
  ['a change of the environment', FARE.replace('check(own', 'os.Setenv("TZ", "UTC"); check(own')],
  ['an import that may register something', importing('_ "image/png"')],
  ['a build constraint', `//go:build slow\n\n${FARE}`],
  ['a syntax error', adding('func (\n')],
])('an edit to a Go test file reaches its package: %s', async (_, text) => {
  expect(await selectsSeats({ 'fare_test.go': text })).toBe(true);
});

test.each([
  ['TestZones', false],
  ['TestSeats', true],
])('a new Go test file that declares %s reaches its package: %s', async (name, reaches) => {
  const text = `package bus\n\nimport "testing"\n\nfunc ${name}(t *testing.T) {}\n`;
  expect(await selectsSeats({ 'zones_test.go': text })).toBe(reaches);
});
