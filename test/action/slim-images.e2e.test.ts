import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasEngine } from '../support/engine.ts';
import { forgetWarmState, runAction } from '../support/github/runner.mjs';
import { githubForTest } from '../support/github/with-github.ts';
import { startRegistry } from '../support/registry.ts';
import { makeRepo } from '../support/repo.ts';

const BUILD = { version: 1, release: 'first' };
/** Only the full image has /etc/tool. */
const NEEDS_TOOL = '[ -e /etc/tool ] || ending="<failure/>"';
const SKIPS_WITHOUT_TOOL = 'ending="<skipped/>"; [ ! -e /etc/tool ] || ending="<failure/>"';
const PASSES = '[ -e installed ] || ending="<failure/>"';

async function project(code) {
  const [github, registry] = await Promise.all([githubForTest(), startRegistry('node')]);
  onTestFinished(() => forgetWarmState(github));
  await registry.rebuild('1', { ...BUILD, files: { tool: '' } });
  await registry.rebuild('1-slim', BUILD);
  const repo = makeRepo({
    'onus.yaml': `environment:
  image: ${registry.nameOf('1')}
  setup: cp /etc/tool installed
  build: . ./build.sh
  lockfiles: [lock]
  behavior: { command: "sh all.test.sh {files} > junit.xml", junit: [junit.xml], retries: 0 }
tests: { globs: ["*.test.sh"] }
`,
    lock: randomUUID(),
    'build.sh': 'true',
    'code.sh': code,
    'all.test.sh': `. ./code.sh; echo "<testsuite><testcase file='all.test.sh' name='works'>$ending</testcase></testsuite>"`,
  });
  const onFreshRunner = async (event) => {
    forgetWarmState(github);
    registry.forget();
    const { report, warnings, log } = await runAction(github, event);
    expect(warnings).toEqual([]);
    return { log, pulled: [...registry.pulled].sort(), failed: report?.verdict === 'fail', report };
  };
  let number = 0;
  return {
    registry,
    push: () => onFreshRunner(github.push(repo.dir, 'main')),
    propose(files) {
      repo.git('checkout', '-q', 'main');
      repo.branch(`change-${++number}`, files);
      return onFreshRunner(github.pullRequest(repo.dir, `change-${number}`, { number }));
    },
  };
}

describe.skipIf(!hasEngine)('a slim image', () => {
  test('stands in until a change may need the declared one', async () => {
    const { registry, push, propose } = await project(PASSES);
    expect((await push()).log).toContain(`Pull requests use ${registry.nameOf('1-slim')}.`);

    const harmless = { 'code.sh': `true; ${PASSES}` };
    const quick = await propose(harmless);
    expect(quick).toMatchObject({ pulled: ['1-slim'], failed: false, report: { behavior: { status: 'complete' } } });
    expect(JSON.stringify(quick.report)).toContain(`Tests ran in ${registry.nameOf('1-slim')}`);

    const both = ['1', '1-slim'];
    const complete = { pulled: both, failed: false, report: { behavior: { status: 'complete' } } };
    expect(await propose({ 'code.sh': NEEDS_TOOL })).toMatchObject(complete);
    expect(await propose({ 'build.sh': 'cat /etc/tool' })).toMatchObject(complete);
    expect(await propose({ 'code.sh': SKIPS_WITHOUT_TOOL })).toMatchObject({ pulled: both, failed: true });
    expect(await propose({ lock: 'another install' })).toMatchObject({
      ...complete,
      pulled: expect.arrayContaining(['1']),
    });

    expect((await push()).pulled).toEqual(['1']);
    await registry.rebuild('1-slim', { ...BUILD, version: 2 });
    expect(await propose(harmless)).toMatchObject(complete);
  }, 240_000);

  test("is refused where the default branch's tests need more", async () => {
    const { push, propose } = await project('[ -e /etc/tool ] || ending="<skipped/>"');
    expect((await push()).log).toMatch(/cannot use \S+:1-slim: the tests of \S+ give other results there/);
    expect((await propose({ 'code.sh': PASSES })).pulled).toEqual(['1']);
  });
});
