import { expect, test } from 'vitest';
import { goWatcher } from '../../../src/languages/go/watch/index.ts';
import { tappedTests, tappedValuesIn } from '../../../src/strength/taps.ts';
import { invocationOf, runAll } from '../../runners/sandbox.ts';
import { hasEngine } from '../../support/engine.ts';
import { treeOf } from '../../support/repo.ts';
import { callersIn, watchAll } from '../watching.ts';

const SOURCE = `package cab

type flag bool

var open = flag(true)

func Ride(zone int) string {
rounds:
	for range []int{1} {
		if open && zone == 1 {
			return "first"
		} else if zone == 2 {
			return "second"
		}
		switch zone {
		case 3:
			return "hot"
		case 4:
			return "aside"
		case 5:
			return "apart"
		}
		continue rounds
	}
	return "never"
}
`;

const TESTS = `package cab

import ("os"; "os/exec"; "testing")

func TestNear(t *testing.T) { Ride(1) }
func TestFar(t *testing.T) {
	t.Run("inner", func(t *testing.T) { t.Parallel(); Ride(1); Ride(2) })
}
func TestHot(t *testing.T) {
	if testing.AllocsPerRun(100000, func() { Ride(3) }) > 0 {
		t.Fatal("allocates")
	}
}
func TestAside(t *testing.T) {
	done := make(chan string)
	go send(done)
	<-done
}
func TestApart(t *testing.T) {
	if os.Getenv("APART") != "" {
		Ride(5)
		return
	}
	child := exec.Command(os.Args[0], "-test.run=TestApart")
	child.Env = []string{"APART=1"}
	if err := child.Run(); err != nil {
		t.Fatal(err)
	}
}
func send(done chan string) { done <- Ride(4) }
`;

test.skipIf(!hasEngine)('probes name the test that ran them, or else its package', async () => {
  const { sites, files } = await watchAll(goWatcher, 'cab.go', SOURCE);
  const { run } = await runAll(
    { 'go.mod': 'module example.com/cab.v2\n\ngo 1.16\n', ...files, 'cab_test.go': TESTS },
    { run: { invocation: invocationOf('go'), files: ['cab_test.go'] } },
  );
  expect(new Set(run.cases.map(({ status }) => status))).toEqual(new Set(['passed']));
  const callersOf = callersIn(run, sites, SOURCE);
  expect(callersOf('return "first"')).toEqual(['cab_test.go: TestNear', 'cab_test.go: TestFar']);
  expect(callersOf('return "second"')).toEqual(['cab_test.go: TestFar']);
  expect(callersOf('return "hot"')).toEqual(['cab_test.go: TestHot', 'cab_test.go: any case']);
  expect(callersOf('return "aside"')).toEqual(['cab_test.go: any case']);
  expect(callersOf('return "apart"')).toEqual(['cab_test.go: any case']);
  expect(callersOf('var open = flag(true)')).toEqual(['cab_test.go: any case']);
  expect(callersOf('return "never"')).toEqual([]);
});

test.skipIf(!hasEngine)('one build serves each switched body, and keeps the meaning of the others', async () => {
  const text = `package cab

func Fare(zone int) int {
	return zone * 2
}

func Split(total int) (half int, err error) {
	defer func() { half++ }()
	half, rest := total/2, total%2
	_ = rest
	return
}
`;
  const sites = await goWatcher.sitesOf('cab.go', text);
  const siteOf = (name) => sites.findIndex((site) => site.name === name);
  const switched = await goWatcher.withSwitches({ path: 'cab.go', text, sites }, [
    { id: -1, site: siteOf('Fare'), text: '{ return 7 }' },
    { id: -2, site: siteOf('Split'), text: '{ return 0, nil }' },
  ]);
  const tests = `package cab
import "testing"
func TestFare(t *testing.T) { if got := Fare(2); got != 4 { t.Fatal(got) } }
func TestSplit(t *testing.T) { if got, _ := Split(4); got != 3 { t.Fatal(got) } }
`;
  const request = (id) => ({
    invocation: { ...invocationOf('go'), env: { ONUS_BREAK: id } },
    files: ['cab_test.go'],
    isForBreak: true,
  });
  const { off, on } = await runAll(
    { 'go.mod': 'module example.com/cab\n\ngo 1.16\n', 'cab.go': switched, 'cab_test.go': tests },
    { off: request(''), on: request('-1') },
  );
  expect(off.statuses('cab_test.go')).toEqual(['passed: TestFare', 'passed: TestSplit']);
  expect(on.statuses('cab_test.go')).toEqual(['failed: TestFare', 'passed: TestSplit']);
  expect(on.named('TestFare').message).toContain('7');
});

test.skipIf(!hasEngine)('probes hide no faulty condition from the checks of `go test`', async () => {
  const source = 'package cab\nfunc Near(zone int) bool {\nreturn zone == 1 &&\nzone == 2\n}\n';
  const tests = 'package cab\nimport "testing"\nfunc TestNear(t *testing.T) { Near(3) }\n';
  const { files } = await watchAll(goWatcher, 'cab.go', source);
  const { run } = await runAll(
    { 'go.mod': 'module example.com/cab\n\ngo 1.16\n', ...files, 'cab_test.go': tests },
    { run: { invocation: invocationOf('go'), files: ['cab_test.go'] } },
  );
  expect(run.cases.map(({ status }) => status)).not.toContain('passed');
  expect(JSON.stringify(run)).toContain('suspect and');
});

const TAPPED = `package cab

import ("errors"; "testing")

const limit = 3

type Trip struct { Stops []string; Fares map[string]float64; Next *Trip; secret int }

func plan() (*Trip, error) { return &Trip{[]string{"a"}, map[string]float64{"b": 0.1, "a": 2}, nil, 7}, errors.New("late") }
func same(a, b int64) bool { return a == b }

func TestPlan(t *testing.T) {
	_, err := plan()
	trip, _ := plan()
	if err == nil || trip.Next != nil && trip.Next.secret > 0 || !same(limit, 3) || trip.secret < limit {
		t.Fail()
	}
}
`;

test.skipIf(!hasEngine)('taps record what a test gets, also in a module from before generics', async () => {
  const plain = { 'go.mod': 'module cab\n\ngo 1.16\n', 'cab_test.go': TAPPED };
  const { files, taps } = await tappedTests([goWatcher], treeOf(plain), ['cab_test.go']);
  const { run } = await runAll(
    { ...plain, ...Object.fromEntries(files) },
    { run: { invocation: invocationOf('go'), files: ['cab_test.go'] } },
  );
  expect(run.cases).toMatchObject([{ status: 'passed' }]);
  expect(
    Object.fromEntries([...tappedValuesIn(run.files)].map(([id, [value]]) => [taps[id].code, value])),
  ).toMatchObject({
    'plan()': 'Trip{Stops: ["a"], Fares: {"a": 2, "b": 0.1}, Next: nil}, an error',
    'same(limit, 3)': 'true',
    'trip.secret': '7',
  });
});
