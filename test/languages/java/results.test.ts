import { expect, it } from 'vitest';
import { runnerFor } from '../../../src/languages/runners.ts';
import { invocationOf } from '../../runners/sandbox.ts';
import { treeOf } from '../../support/repo.ts';

const pom = (name, rest = '') => `<project><artifactId>${name}</artifactId>${rest}</project>`;
const [FIRST, SECOND] = ['core/src/test/java/FirstTest.java', 'core/src/test/java/SecondTest.java'];
const tree = treeOf({
  'pom.xml': pom('all', '<modules><module>core</module><module>app</module><module>mail</module></modules>'),
  'core/pom.xml': pom('core'),
  'app/pom.xml': pom('app', '<dependencies><dependency><artifactId>core</artifactId></dependency></dependencies>'),
  'mail/pom.xml': pom('mail'),
  'app/src/main/java/App.java': 'class App {}',
  'mail/src/main/java/Mail.java': 'class Mail {}',
  [FIRST]: 'class FirstTest {}',
  [SECOND]: 'class SecondTest {}',
});
const maven = runnerFor('maven');
const request = { invocation: invocationOf('maven'), tree, files: [FIRST, SECOND], changed: [FIRST] };
const STARTED = [
  { type: 'module', module: 'core' },
  { type: 'reports', module: 'core', folder: 'reports/a', name: 'default-test' },
  { type: 'planned' },
];

async function read(events, cases, output = {}) {
  const files = new Map([['events.ndjson', Buffer.from(events.map((one) => `${JSON.stringify(one)}\n`).join(''))]]);
  if (cases) files.set('reports/a/TEST-FirstTest.xml', Buffer.from(`<testsuite>${cases}</testsuite>`));
  const result = await maven.read(request, {
    files,
    repoPath: '/repo',
    exitCode: 0,
    timedOut: false,
    outputTail: '',
    ...output,
  });
  return { ...result, states: result.files.filter(({ file }) => file !== 'app').map(({ state }) => state) };
}

it('keeps the classes that finished before a hang', async () => {
  const result = await read(STARTED, '<testcase classname="FirstTest" name="holds[Box@1b6d3586]"/>', {
    timedOut: true,
  });
  expect(result.states).toEqual(['ran', 'unanswered']);
  expect(result.cases).toEqual([{ file: FIRST, name: 'holds[Box]', status: 'passed' }]);
});

it('says that no class ran when the build skips its tests', async () => {
  const { states } = await read([...STARTED, { type: 'end', module: 'core' }], undefined);
  expect(states).toEqual(['not-collected', 'not-collected']);
});

it.each([
  ['', 'not-collected'],
  ['\nThe forked VM terminated without properly saying goodbye.', 'unanswered'],
])('tells a test that throws from a crash: %j', async (more, state) => {
  const message = `Failed to execute goal on project core: \n\nSee /reports/a for the individual test results.${more}`;
  const thrown = '<testcase classname="FirstTest" name="holds"><error message="no"/></testcase>';
  const { states } = await read([...STARTED, { type: 'end', module: 'core', failed: 'tests', message }], thrown);
  expect(states).toEqual(['ran', state]);
});

it('takes a report that was cut short for an error', async () => {
  const { errors } = await read([...STARTED, { type: 'end', module: 'core' }], '<testcase');
  expect(errors.join()).toContain('TEST-FirstTest.xml');
});

it('compiles the changed modules and their dependants, or all when the root changes', async () => {
  const compiled = async (changed) => {
    const { tools } = await maven.command({ ...request, changed });
    return Object.values(tools)
      .join('\n')
      .match(/(?<=^compile\t).*/gm);
  };
  expect(await compiled([FIRST])).toEqual(['app', 'core']);
  expect(await compiled(['pom.xml'])).toEqual(['app', 'mail', 'core']);
});
