import { describe, expect, test } from 'vitest';
import { runnerFor } from '../../src/languages/runners.ts';
import { hasEngine } from '../support/engine.ts';
import { treeOf } from '../support/repo.ts';
import { invocationOf, runAll } from './sandbox.ts';

const customOf = (command, rest = {}) =>
  invocationOf('custom', [], { custom: { command, junit: ['reports/*.xml'] }, ...rest });

async function read(files, reports, rest = {}) {
  const tree = treeOf(Object.fromEntries(files.map((file) => [file, ''])));
  const written = new Map(reports.map((xml, index) => [`reports/${index}.xml`, Buffer.from(xml)]));
  const output = { files: written, repoPath: '/box/repo', exitCode: 0, timedOut: false, outputTail: 'the end' };
  const result = await runnerFor('custom').read({ invocation: customOf('true', rest), files, tree }, output);
  return { ...result, states: result.files.map(({ state }) => state) };
}

describe('a custom command', () => {
  test.each([
    [
      'on the suite',
      'test/a.js',
      '<testsuite name="Sum" file="/box/repo/test/a.js"><testcase classname="adds" name="Sum adds"/></testsuite>',
      'Sum adds',
    ],
    [
      'as the class',
      'src/a.test.ts',
      '<testsuite><testcase classname="src/a.test.ts" name="Sum > adds"/></testsuite>',
      'Sum > adds',
    ],
    [
      'as a module',
      'tests/test_a.py',
      '<testsuite name="pytest"><testcase classname="tests.test_a.TestSum" name="test_adds"/></testsuite>',
      'TestSum > test_adds',
    ],
    [
      'as a Java class',
      'src/test/java/a/b/SumTest.java',
      '<testsuite><testcase classname="a.b.SumTest" name="adds"/></testsuite>',
      'adds',
    ],
    [
      'from another folder',
      'web/spec/a_spec.rb',
      '<testsuite><testcase file=".\\spec\\a_spec.rb" name="adds"/></testsuite>',
      'adds',
    ],
  ])('finds a file named %s', async (_, file, xml, name) => {
    expect((await read([file], [xml])).cases).toMatchObject([{ file, name }]);
  });

  test('tells cases with one class name apart by their suites, and trusts a report that names no files', async () => {
    const suite = (name) => `<testsuite name="${name}"><testcase classname="test" name="adds"/></testsuite>`;
    const result = await read(['a.test.js'], [`<testsuites>${suite('Sum')}${suite('Product')}</testsuites>`]);
    expect(result).toMatchObject({
      states: ['ran'],
      cases: [
        { file: '', name: 'Sum > adds' },
        { file: '', name: 'Product > adds' },
      ],
    });
  });

  test('does not take a file that is absent from the report, or is its only case, for one that ran', async () => {
    const result = await read(
      ['a.test.js', 'absent.test.js', 'exits.test.js', 'broken.test.js', 'SuiteTest.java'],
      [
        `<testsuites><testcase file="a.test.js" name="retried"><flakyFailure/></testcase>
        <testcase classname="test" name="/box/repo/exits.test.js"/>
        <testcase name="broken.test.js"><error message="\x1b[1mno module"/></testcase>
        <testsuite name="SuiteTest"><error message="no class"/></testsuite></testsuites>`,
      ],
    );
    expect(result.states).toEqual(['ran', 'unanswered', 'unanswered', 'load-failed', 'load-failed']);
    expect(result.cases).toMatchObject([{ name: 'retried', status: 'passed', flaky: true }]);
    expect(result.files[3].message).toBe('no module');
  });

  test('takes no answer from a report that is missing, empty or cut short', async () => {
    const whole = '<testsuite><testcase name="adds"/></testsuite>';
    expect(await read(['a.test.js'], [])).toMatchObject({
      states: ['unanswered'],
      errors: [expect.stringContaining('reports/*.xml')],
    });
    expect((await read(['a.test.js'], ['<testsuites tests="3"/>'])).states).toEqual(['unanswered']);
    expect(await read(['a.test.js'], [whole, whole.slice(0, -5)])).toMatchObject({
      states: ['unanswered'],
      errors: [expect.stringContaining('reports/1.xml')],
    });
  });

  test.skipIf(!hasEngine)('gets its files as words, however odd or many, and keeps its own report', async () => {
    const odd = "tests/test_it's $(a) $& b.py";
    const many = Array.from({ length: 4000 }, (_, index) => `a/long/way/down/the/tree/test_number_${index}.py`);
    const { pytest, counted, node } = await runAll(
      {
        [odd]: 'def test_a():\n    assert 1 == 2\n',
        'tests/test_broken.py': 'import missing_module\n',
        'exits.test.js': 'process.exit(0);',
        'reports/committed.xml': '<testsuite><testcase name="always green"/></testsuite>',
      },
      {
        pytest: {
          invocation: customOf('python3 -m pytest --continue-on-collection-errors --junitxml=reports/py.xml {files}'),
          files: [odd, 'tests/test_broken.py'],
        },
        counted: { invocation: customOf("printf '%s\\n' {files} | wc -l"), files: many },
        node: {
          invocation: customOf(
            'node --test --test-reporter=junit --test-reporter-destination=reports/node.xml {files}',
          ),
          files: ['exits.test.js'],
        },
      },
    );
    expect(pytest.states).toEqual({ [odd]: 'ran', 'tests/test_broken.py': 'load-failed' });
    expect(pytest.cases).toMatchObject([{ file: odd, name: 'test_a', status: 'failed' }]);
    expect(pytest.manifest.artifacts.filter(({ kind }) => kind === 'junit')).toMatchObject([
      { path: 'reports/py.xml' },
    ]);
    expect(counted.outputTail.trim()).toBe('4000');
    expect(counted.manifest.command.length).toBeLessThan(200);
    expect(node).toMatchObject({ exitCode: 0, cases: [], states: { 'exits.test.js': 'unanswered' } });
  });
});
