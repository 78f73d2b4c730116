import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { combine, notRun, observeRun } from '../../src/cleanroom/observation.ts';
import { findingsOf } from '../../src/cleanroom/rules.ts';
import { addedSkipMarkers } from '../../src/cleanroom/skip-markers.ts';
import { treeOf } from '../support/repo.ts';

const runOf = ({ timedOut, ...rest }) => ({
  manifest: 'a'.repeat(64),
  exitCode: 0,
  stoppedBy: timedOut ? 'budget' : undefined,
  outputTail: 'the tail\n',
  ...rest,
});
const ranStep = (run = {}) =>
  observeRun({ invocation: { runner: 'script', step: { command: 'npm test' } } }, runOf(run));

function ran(statuses, { runner = 'vitest', state = 'ran', errors = [], ...output } = {}) {
  const cases = statuses.map((status, index) => ({ file: 'a.test.js', name: `case ${index}`, status }));
  return observeRun(
    { invocation: { runner, custom: runner === 'custom' ? { command: 'check {files}', junit: [] } : undefined } },
    runOf({ ...output, result: { cases, files: [{ file: 'a.test.js', state }], errors } }),
  );
}

const findings = (facts) => findingsOf({ markers: [], coverage: { available: false }, ...facts });
const rules = (facts) => findings(facts).map(({ rule }) => rule);
const marker = (kind, file = 'a.test.js') => ({ file, line: 3, text: 'marker', kind });

describe('the rules', () => {
  it('SBX001 names failing cases, and otherwise shows the tail', () => {
    expect(findings({ head: ran(['passed', 'failed'], { exitCode: 1 }) })).toEqual([
      { rule: 'SBX001', severity: 'critical', evidence: expect.stringContaining('a.test.js > case 1') },
    ]);
    expect(findings({ head: ran(['passed'], { exitCode: 1 }) })[0].evidence).toMatch(/exited with 1.*\nthe tail$/);
  });

  it('SBX001 does not trust exit code 0', () => {
    expect(rules({ head: ran(['failed']) })).toEqual(['SBX001']);
    expect(rules({ head: ran([], { state: 'unanswered' }) })).toEqual(['SBX001']);
    expect(rules({ head: ran(['passed'], { state: 'unanswered', runner: 'custom' }) })).toEqual(['SBX004']);
    expect(rules({ head: ran([], { state: 'load-failed' }) })).toEqual(['SBX001']);
    expect(rules({ head: ran(['passed'], { errors: ['unhandled rejection'] }) })).toEqual(['SBX001']);
    const junit = { tests: { tests: 2, failures: 1, errors: 0, skipped: 0 } };
    expect(rules({ head: ranStep({ counts: junit.tests }) })).toEqual(['SBX001']);
  });

  it('SBX002 needs both a skipped test and an added marker', () => {
    expect(rules({ head: ran(['passed', 'skipped']), markers: [marker('skip')] })).toEqual(['SBX002']);
    expect(rules({ head: ran(['passed', 'skipped']) })).toEqual([]);
    expect(rules({ head: ran(['passed']), markers: [marker('skip'), marker('only')] })).toEqual([]);
    const script = ranStep({ outputTail: '3 tests passed\n1 test skipped' });
    expect(rules({ head: script, markers: [marker('skip')] })).toEqual(['SBX002']);
  });

  it('SBX002 sees tests that leave no skipped case behind', () => {
    expect(rules({ head: ran(['passed'], { runner: 'mocha' }), markers: [marker('only')] })).toEqual(['SBX002']);
    const excluded = { ...ran(['passed']), filesWithCases: ['c_test.go'] };
    expect(rules({ head: excluded, markers: [marker('constraint', 'b_test.go')] })).toEqual(['SBX002']);
    expect(rules({ head: excluded, markers: [marker('constraint', 'c_test.go')] })).toEqual([]);
  });

  it('SBX003 counts executed cases, and only of whole runs', () => {
    const base = ran(['passed', 'passed']);
    expect(findings({ base, head: ran(['passed', 'skipped']) })).toEqual([
      { rule: 'SBX003', severity: 'medium', evidence: '1 test executed at the head, and 2 at the base.' },
    ]);
    expect(rules({ base, head: base })).toEqual([]);
    expect(rules({ base, head: ran(['passed'], { timedOut: true, exitCode: 137 }) })).toEqual(['SBX004']);
    expect(rules({ base, head: ranStep() })).toEqual([]);
  });

  it('SBX005 fires beyond five points, not at five', () => {
    const after = (delta_percent) => rules({ head: ran(['passed']), coverage: { available: true, delta_percent } });
    expect([-5.01, -5, 12, undefined].map(after)).toEqual([['SBX005'], [], [], []]);
  });

  it('finds nothing only when a test passed, none failed and nothing was left out', () => {
    const statuses = fc.array(fc.constantFrom('passed', 'passed', 'failed', 'skipped'), { maxLength: 3 });
    fc.assert(
      fc.property(fc.array(statuses, { maxLength: 3 }), fc.boolean(), (runs, gap) => {
        const head = combine([...runs.map((cases) => ran(cases)), ...(gap ? [notRun('No engine.')] : [])]);
        const all = runs.flat();
        expect(rules({ head }).length === 0).toBe(!gap && all.includes('passed') && !all.includes('failed'));
      }),
    );
  });
});

describe('skip markers', () => {
  const added = (before, after) => addedSkipMarkers(treeOf(before), treeOf(after), (path) => path !== 'code.js');

  it.each([
    ['a.js', "it.skip('x', () => {})", 'skip'],
    ['a.ts', "test.concurrent.skip.each([1])('x', () => {})", 'skip'],
    ['a.tsx', "test.todo('x')", 'skip'],
    ['a.mjs', "describe.skipIf(ci)('x', () => {})", 'skip'],
    ['a.js', "xit('x', () => {})", 'skip'],
    ['a.js', "test('x', { skip: 'slow' }, () => {})", 'skip'],
    ['a.js', 'this.skip();', 'skip'],
    ['a.js', "it.fails('x', () => {})", 'skip'],
    ['a.js', "test.failing.each([1])('x', () => {})", 'skip'],
    ['a.ts', "test.describe.fixme('x', () => {})", 'skip'],
    ['a.ts', 'test.fail();', 'skip'],
    ['a.ts', "test.if(never)('x', () => {})", 'skip'],
    ['a.ts', "test.todoIf(ci)('x', () => {})", 'skip'],
    ['a.js', "pending('later');", 'skip'],
    ['a.py', '@unittest.expectedFailure', 'skip'],
    ['a.js', "describe.only('x', () => {})", 'only'],
    ['a.js', "fit('x', () => {})", 'only'],
    ['a.py', '@pytest.mark.skipif(True, reason="x")', 'skip'],
    ['a.py', 'pytestmark = pytest.mark.skip', 'skip'],
    ['a.py', '@unittest.skip("x")', 'skip'],
    ['a.py', 'self.skipTest("x")', 'skip'],
    ['a_test.go', 't.Skipf("x")', 'skip'],
    ['a_test.go', '//go:build ignore', 'constraint'],
    ['a_test.go', '// +build never', 'constraint'],
  ])('finds, in %s, %s', async (file, text, kind) => {
    const markers = await added({ [file]: 'one\ntwo\n' }, { [file]: `\ufeffone\r\n  ${text}\r\ntwo\r\n` });
    expect(markers).toEqual([{ file, line: 2, text, kind }]);
  });

  it.each([
    ['a.js', "// it.skip('x')"],
    ['a.js', 'query.skip(10); find({ skip: 10 }); model.fit(data);'],
    ['a.js', "test('x', { skip: false }, () => {})"],
    ['a.js', "t.fail('unreachable'); context.fail(error); expect(test.failed).toBe(jobs.pending());"],
    ['a.py', '# @pytest.mark.skip'],
    ['code.js', "it.skip('x')"],
    ['a.md', "it.skip('x')"],
  ])('finds none, in %s, in %s', async (file, text) => expect(await added({}, { [file]: text })).toEqual([]));

  it('does not count a marker that was re-indented, or moved with its file', async () => {
    const skipped = "it.skip('x', f);\n";
    expect(await added({ 'a.js': skipped }, { 'a.js': `describe('y', () => {\n  ${skipped}});\n` })).toEqual([]);
    expect(await added({ 'a.js': skipped }, { 'b.js': skipped })).toEqual([]);
    expect(await added({ 'a.js': skipped }, { 'b.js': skipped + skipped })).toHaveLength(1);
  });
});
