import { describe, expect, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { invocationOf, runAll } from './sandbox.ts';

const source = (name, body, imports = []) =>
  `package ${name}\nimport ("testing"${imports.map((one) => `; "${one}"`).join('')})\n${body}\n`;

const FILES = {
  'go.mod': 'module example.test/m\n\ngo 1.15\n',
  'sum.go': 'package m\n\nfunc Sum() int {\n\treturn 2\n}\n',
  'sum_test.go': source(
    'm',
    `func TestSum(t *testing.T) {
  t.Run("adds up", func(t *testing.T) { Sum() })
  t.Run("carries", func(t *testing.T) {
    t.Errorf("wanted 10")
  })
}
func TestLater(t *testing.T) { t.Skip() }
/*
func TestCommentedOut(t *testing.T) {}
*/
func ExampleSum() {}`,
  ),
  'unasked_test.go': source('m', 'func TestSumUnasked(t *testing.T) { os.Create("ran-unasked") }', ['os']),
  'external_test.go': source('m_test', 'func TestExternal(t *testing.T) {}'),
  'tagged_test.go': `//go:build extra\n\n${source('m', 'func TestTagged(t *testing.T) {}')}`,
  'windows_windows_test.go': source('m', 'func TestWindows(t *testing.T) {}'),
  'crash/a_test.go': source(
    'crash',
    `func TestWaits(t *testing.T) { t.Parallel() }
func TestPanics(t *testing.T) { panic("boom") }
func TestExits(t *testing.T) { os.Exit(3) }`,
    ['os'],
  ),
  'crash/b_test.go': source('crash', 'func TestSum(t *testing.T) {}'),
  'broken/a_test.go': source('broken', 'func TestA(t *testing.T) { missing() }'),
  'cmd/app/main.go': 'package main\nfunc main() { missing() }\n',
  'cmd/fine/main.go': 'package main\nfunc main() {}\n',
  'unvetted/a.go': 'package unvetted\nimport "fmt"\nfunc A() { fmt.Printf("%d", "text") }\n',
  'unvetted/a_unasked_test.go': source('unvetted', 'func TestA(t *testing.T) {}'),
  'early/a_test.go': source('early', 'func TestMain(m *testing.M) { os.Exit(0) }\nfunc TestA(t *testing.T) {}', ['os']),
};

describe.skipIf(!hasEngine)('go test', () => {
  test('runs the tests of the files asked for, past a panic and a package that does not compile', async () => {
    const invocation = invocationOf('go', ['-failfast', '-tags', 'extra', './...']);
    const { run, filtered, list, compiled, one, stopped, shell } = await runAll(FILES, {
      run: { invocation, files: Object.keys(FILES).filter((file) => /(?<!unasked)_test/.test(file)) },
      filtered: { invocation: invocationOf('go', ['-run', 'Sum$/adds', '.']), all: true, coverage: true },
      list: { invocation: invocationOf('go', ['./crash']) },
      compiled: { invocation, files: ['cmd/app'] },
      one: { invocation, files: ['crash/a_test.go'], cases: [{ file: 'crash/a_test.go', name: 'TestWaits' }] },
      stopped: {
        invocation: invocationOf('go', ['./crash']),
        files: ['crash/a_test.go', 'crash/b_test.go'],
        bail: true,
      },
    });
    expect(run.states).toEqual({
      'sum_test.go': 'ran',
      'external_test.go': 'ran',
      'tagged_test.go': 'ran',
      'windows_windows_test.go': 'not-collected',
      'crash/a_test.go': 'ran',
      'crash/b_test.go': 'ran',
      'broken/a_test.go': 'load-failed',
      'early/a_test.go': 'ran',
      'cmd/app': 'load-failed',
      'cmd/fine': 'ran',
      unvetted: 'load-failed',
    });
    expect(run.statuses('early/a_test.go')).toEqual(['skipped: TestA']);
    expect(run.exitCode).toBe(1);
    expect(run.statuses('sum_test.go')).toEqual([
      'failed: TestSum',
      'failed: TestSum > carries',
      'passed: TestSum > adds_up',
      'skipped: TestLater',
    ]);
    expect(run.named('TestSum > carries')).toMatchObject({ line: 6, message: 'wanted 10' });
    expect(run.statuses('external_test.go')).toEqual(['passed: TestExternal']);
    expect(run.statuses('crash/a_test.go')).toEqual(['failed: TestExits', 'failed: TestPanics', 'passed: TestWaits']);
    expect(run.named('TestPanics').message).toMatch(/^panic: boom[^/]*$/);
    expect(run.statuses('crash/b_test.go')).toEqual(['passed: TestSum']);
    expect(run.messageOf('broken/a_test.go')).toContain('undefined: missing');
    expect(await run.artifact('log')).toContain('--- FAIL: TestSum/carries');
    expect((await shell('test -e ran-unasked')).exitCode).toBe(1);

    expect(filtered).toMatchObject({
      exitCode: 0,
      cases: [{ name: 'TestSum' }, { name: 'TestSum > adds_up' }],
      errors: [],
    });
    expect(filtered.collected).toEqual(['external_test.go', 'sum_test.go', 'unasked_test.go']);
    expect(await filtered.artifact('coverage')).toMatch(/example\.test\/m\/sum\.go:\S+ 1 1/);
    expect(list).toMatchObject({ exitCode: 0, cases: [], collected: ['crash/a_test.go', 'crash/b_test.go'] });

    expect(compiled).toMatchObject({ exitCode: 1, cases: [], errors: [] });
    expect(compiled.states).toEqual({
      '.': 'ran',
      broken: 'load-failed',
      'cmd/app': 'load-failed',
      'cmd/fine': 'ran',
      crash: 'ran',
      early: 'ran',
      unvetted: 'load-failed',
    });
    expect(compiled.messageOf('unvetted')).toContain('wrong type');
    expect(one).toMatchObject({ exitCode: 0, cases: [{ name: 'TestWaits' }] });
    expect(one.states).toEqual({ 'crash/a_test.go': 'ran' });
    expect(stopped).toMatchObject({
      errors: [],
      states: { 'crash/a_test.go': 'ran', 'crash/b_test.go': 'unanswered' },
    });
  });
});
