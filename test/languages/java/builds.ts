import { execFileSync } from 'node:child_process';
import { cpSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { planSetup } from '../../../src/config/setup-plan.ts';
import { EvidenceStore } from '../../../src/evidence/store.ts';
import { Tree } from '../../../src/git/tree.ts';
import { runTests, toolsFor } from '../../../src/runs/run-tests.ts';
import { openSandboxes } from '../../../src/sandbox/open.ts';
import { invocationOf } from '../../runners/sandbox.ts';
import { findProgram, succeeds } from '../../support/engine/machine.mjs';
import { IMAGES } from '../../support/engine.ts';
import { tempDir, treeOf, writeFiles } from '../../support/repo.ts';

export const testPath = (module, name) => `${module}/src/test/java/shop/${name}.java`;
const testClass = (module, name, body, header = `class ${name}`) => ({
  [testPath(module, name)]: `package shop;\nimport org.junit.jupiter.api.*;\n${header} {\n${body}\n}\n`,
});

/** `web` and `quits` depend on `core`, `legacy` uses JUnit 4, `suites` uses TestNG, and `broken` does not compile. */
export const SOURCES = {
  'core/src/main/java/shop/Price.java':
    'package shop;\npublic class Price {\n  public static int of() { return 2; }\n}\n',
  ...testClass(
    'core',
    'PriceTest',
    `@Test @DisplayName("Is two") void isTwo() { Assertions.assertEquals(2, Price.of()); }
@Test void isThree() {
  Assertions.assertEquals(3, Price.of());
}
@Test @Disabled void later() {}
@org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2}) void each(int n) {}
@Nested class Inner { @Test void deep() {} }`,
  ),
  ...testClass('core', 'UnaskedTest', '@Test void halts() { Runtime.getRuntime().halt(3); }'),
  ...testClass('core', 'ExcludedTest', '@Test void fails() { Assertions.fail(); }'),
  ...testClass('web', 'CartTest', '@Test void adds() { Assertions.assertEquals(2, Price.of()); }'),
  ...testClass('web', 'StaleTest', '@Test void old() { Price.gone(); }'),
  ...testClass('quits', 'ExitTest', '@Test void exits() { System.exit(0); }'),
  'broken/src/main/java/shop/Bad.java': 'package shop;\nclass Bad { int x = missing(); }\n',
  // The compiler needs a deep stack for this chain.
  'legacy/src/main/java/shop/Old.java': `package shop;\nclass Old { Object all = new StringBuilder()${'.reverse()'.repeat(1500)}; }\n`,
  [testPath('legacy', 'OldTest')]: 'package shop;\npublic class OldTest { @org.junit.Test public void works() {} }\n',
  [testPath('suites', 'NextTest')]:
    'package shop;\npublic class NextTest { @org.testng.annotations.Test public void works() {} }\n',
};
export const MODULES = ['core', 'web', 'quits', 'broken', 'legacy', 'suites'];
export const ASKED = Object.keys(SOURCES).filter((path) => /(?<!Unasked)Test\.java$/.test(path));

/** What both build tools must make of `ASKED`. */
export const STATES = {
  [testPath('core', 'PriceTest')]: 'ran',
  [testPath('core', 'ExcludedTest')]: 'not-collected',
  [testPath('web', 'CartTest')]: 'ran',
  [testPath('web', 'StaleTest')]: 'load-failed',
  [testPath('quits', 'ExitTest')]: 'unanswered',
  [testPath('legacy', 'OldTest')]: 'ran',
  [testPath('suites', 'NextTest')]: 'ran',
  broken: 'load-failed',
};
export const CASES = [
  'failed: isThree',
  'passed: Inner > deep',
  'passed: adds',
  'passed: each(int)[1]',
  'passed: each(int)[2]',
  'passed: isTwo',
  'passed: works',
  'passed: works',
  'skipped: later',
];

/** The tests' usual image, with this machine's JDK and Maven. */
export function mavenImage() {
  const image = IMAGES.toolchain.replace('toolchain', 'maven');
  if (succeeds('docker', ['image', 'inspect', image])) return image;
  const context = tempDir();
  const homeOf = (program) => dirname(dirname(realpathSync(findProgram(program))));
  const modules = 'java.se,jdk.compiler,jdk.zipfs,jdk.unsupported,jdk.crypto.ec,jdk.management';
  execFileSync(join(homeOf('javac'), 'bin/jlink'), ['--add-modules', modules, '--output', join(context, 'jdk')]);
  cpSync(realpathSync(join(homeOf('javac'), 'lib/security/cacerts')), join(context, 'jdk/lib/security/cacerts'));
  execFileSync('cp', ['-RL', homeOf('mvn'), join(context, 'maven')]);
  const path = 'ENV JAVA_HOME=/opt/jdk PATH=/opt/jdk/bin:/opt/maven/bin:$PATH';
  writeFiles(context, { Dockerfile: `FROM ${IMAGES.toolchain}\nCOPY . /opt\n${path}\n` });
  execFileSync('docker', ['build', '--quiet', '--network=none', '--tag', image, context], { stdio: 'pipe' });
  return image;
}

/** Sets up from the build files alone. Returns what runs one request in a fresh sandbox, which is local without `image`. */
export async function installed(runner, setup, files, image = undefined) {
  const origin = {
    commit: 'c'.repeat(40),
    treeId: '',
    missingSubmodules: new Map(),
    submodules: [],
    missingLfsFiles: [],
  };
  const tree = new Tree(treeOf(files).entries, origin);
  const store = new EvidenceStore(tempDir());
  const log = { info() {}, warn() {}, debug() {} };
  const sandboxes = await openSandboxes({ choice: image ? 'docker' : 'local', store, log });
  onTestFinished(() => sandboxes.close());
  const none = { setupEnv: [], env: {}, services: {}, evidence: [], traces: [], coverage: [], workdir: '' };
  const spec = {
    ...none,
    image: image ?? '',
    setup,
    egressImage: IMAGES.squid,
    setupNetwork: process.env.ONUS_SETUP_NETWORK,
  };
  const plan = await planSetup(spec, tree);
  const signal = AbortSignal.timeout(900_000);
  const warm = await sandboxes.warm({ spec, plan, tree, withSetupEnv: false, signal });
  const runIn = async (sandbox, request) => {
    const { recorded, result } = await runTests(sandbox, request, signal);
    if (process.env.ONUS_TEST_VERBOSE) console.log(recorded.output.outputTail, JSON.stringify(result).slice(0, 4000));
    const coverage = recorded.manifest.artifacts.filter(({ kind }) => kind === 'coverage');
    return {
      ...result,
      exitCode: recorded.output.exitCode,
      states: Object.fromEntries(result.files.map(({ file, state }) => [file, state])),
      statuses: result.cases.map(({ status, name }) => `${status}: ${name}`).sort(),
      messageOf: (file) => result.files.find((one) => one.file === file).message,
      coverage: (await Promise.all(coverage.map(({ sha256 }) => store.readObject(sha256)))).join(),
    };
  };
  const inOneSandbox = async (...asked) => {
    const requests = asked.map((each) => ({ invocation: invocationOf(runner), tree, ...each }));
    const tools = await toolsFor(requests);
    const sandbox = await sandboxes.open({ name: runner, spec, plan, warm, tree, tools, signal });
    const results = [];
    for (const request of requests) results.push(await runIn(sandbox, request));
    await sandbox.close();
    return results;
  };
  return Object.assign(async (asked) => (await inOneSandbox(asked))[0], { inOneSandbox });
}

const LAUNCHER = `ProcessHandle jvm = ProcessHandle.current().parent().get();
while (!jvm.info().command().orElse("").endsWith("/java")) jvm = jvm.parent().get();`;

/** Each class fails with the id of the build tool's process, and the folder that its results belong in. */
export const TELLING_SOURCES = Object.assign(
  {},
  ...['FirstTest', 'SecondTest'].map((name) =>
    testClass(
      'web',
      name,
      `@Test void tells() { ${LAUNCHER} Assertions.fail(" " + jvm.pid() + " " + System.getenv("ONUS_OUT")); }`,
    ),
  ),
);

/** Runs each of those classes as a break does, and then one that passes. Says whether one process served them. */
export async function staysForBreaks(run) {
  const files = [...Object.keys(TELLING_SOURCES), testPath('legacy', 'OldTest')];
  const results = await run.inOneSandbox(...files.map((file) => ({ files: [file], isForBreak: true, bail: true })));
  expect(results.map(({ statuses }) => statuses)).toEqual([['failed: tells'], ['failed: tells'], ['passed: works']]);
  expect(results.map(({ exitCode }) => exitCode)).toEqual([1, 1, 0]);
  const [first, second] = results.map(({ cases }) => cases[0].message?.split(' ').slice(-2));
  expect(second[1]).not.toBe(first[1]);
  return first[0] === second[0];
}
