import { expect, test } from 'vitest';
import { reportOn } from '../../changes/pull-request.ts';
import { invocationOf } from '../../runners/sandbox.ts';
import { findProgram } from '../../support/engine/machine.mjs';
import { hasEngine } from '../../support/engine.ts';
import { makeRepo } from '../../support/repo.ts';
import {
  ASKED,
  CASES,
  installed,
  MODULES,
  mavenImage,
  SOURCES,
  STATES,
  staysForBreaks,
  TELLING_SOURCES,
  testPath,
} from './builds.ts';

const coordinates = (name) =>
  name.replace(/(.*):(.*):(.*)/, '<groupId>$1</groupId><artifactId>$2</artifactId><version>$3</version>');
const plugin = (name, rest = '') =>
  `<plugin>${coordinates(name.replace(/^maven/, 'org.apache.maven.plugins:maven'))}${rest}</plugin>`;
const bound = (goal, rest = '') =>
  `<executions><execution><goals><goal>${goal}</goal></goals>${rest}</execution></executions>`;
const pom = (body) => `<project><modelVersion>4.0.0</modelVersion>${body}</project>`;
const JUPITER = 'org.junit.jupiter:junit-jupiter:5.14.4';
const NEEDS = {
  core: [JUPITER],
  web: [JUPITER, 'shop:core:1'],
  quits: [JUPITER, 'shop:core:1'],
  broken: [],
  legacy: ['junit:junit:4.13.2'],
  suites: ['org.testng:testng:7.10.2'],
};
const moduleOf = (name) =>
  pom(`<parent>${coordinates('shop:all:1')}</parent><artifactId>${name}</artifactId>
  <dependencies>${NEEDS[name].map((one) => `<dependency>${coordinates(one)}</dependency>`).join('')}</dependencies>`);

const FILES = {
  ...SOURCES,
  ...TELLING_SOURCES,
  ...Object.fromEntries(MODULES.map((name) => [`${name}/pom.xml`, moduleOf(name)])),
  mvnw: 'exit 1\n',
  'pom.xml': pom(`${coordinates('shop:all:1')}<packaging>pom</packaging>
  <modules>${MODULES.map((name) => `<module>${name}</module>`).join('')}</modules>
  <properties><maven.compiler.release>17</maven.compiler.release></properties>
  <build><plugins>
    ${plugin('maven-compiler-plugin:3.13.0')}
    ${plugin('maven-checkstyle-plugin:3.6.0', bound('check', '<phase>validate</phase>'))}
    ${plugin('org.jacoco:jacoco-maven-plugin:0.8.13', bound('prepare-agent'))}
    ${plugin(
      'maven-surefire-plugin:3.2.5',
      `<configuration><argLine>@{argLine} -XX:TieredStopAtLevel=1</argLine><testFailureIgnore>true</testFailureIgnore>
      <excludes><exclude>**/Excluded*</exclude></excludes></configuration>`,
    )}
  </plugins></build>`),
};

test.skipIf(!hasEngine || !findProgram('mvn'))(
  'Maven runs the classes asked for offline, past failures, an exit and code that does not compile',
  { timeout: 900_000 },
  async () => {
    const run = await installed('maven', 'mvn dependency:go-offline', FILES, mavenImage());
    const all = await run({ files: ASKED });
    expect(all.states).toEqual(STATES);
    expect(all.statuses).toEqual(CASES);
    expect(all.exitCode).toBe(1);
    expect(all.cases.find(({ status }) => status === 'failed')).toMatchObject({
      line: 6,
      message: 'org.opentest4j.AssertionFailedError: expected: <3> but was: <2>',
    });
    expect(all.messageOf(testPath('web', 'StaleTest'))).toContain('gone()');
    expect(all.messageOf('broken')).toContain('missing()');
    expect(all.notVerified.join()).toMatch(/maven-checkstyle-plugin.*wrapper could not fetch/);

    const stopped = await run({ files: [testPath('core', 'PriceTest'), testPath('web', 'CartTest')], bail: true });
    expect(stopped.statuses).toContain('failed: isThree');
    expect(stopped.states[testPath('web', 'CartTest')]).toBe('unanswered');

    const file = testPath('legacy', 'OldTest');
    const one = await run({ files: [file], cases: [{ file, name: 'works' }], coverage: true });
    expect(one).toMatchObject({ states: { [file]: 'ran' }, exitCode: 0, errors: [] });
    expect(one.coverage).toContain('Old.java');

    expect(await staysForBreaks(run)).toBe(true);
  },
);

test.skipIf(!hasEngine || !findProgram('mvn'))(
  "Failsafe's tests still run after a unit test has failed",
  { timeout: 900_000 },
  async () => {
    const [unit, whole] = ['PriceTest', 'ShopIT'].map((name) => `src/test/java/${name}.java`);
    const failsafe = bound('integration-test</goal><goal>verify');
    const files = {
      'pom.xml':
        pom(`${coordinates('shop:all:1')}<properties><maven.compiler.release>17</maven.compiler.release></properties>
      <dependencies><dependency>${coordinates('org.junit.jupiter:junit-jupiter:6.0.1')}</dependency></dependencies>
      <build><plugins>${plugin('maven-compiler-plugin:3.13.0')}${plugin('maven-surefire-plugin:3.5.4')}
      ${plugin('maven-failsafe-plugin:3.5.4', failsafe)}</plugins></build>`),
      [unit]: 'class PriceTest { @org.junit.jupiter.api.Test void fails() { throw new Error(); } }',
      [whole]: 'class ShopIT { @org.junit.jupiter.api.Test void opens() {} }',
    };
    const run = await installed('maven', 'mvn dependency:go-offline -Donus.phase=verify', files, mavenImage());
    expect(await run({ invocation: invocationOf('maven', ['verify']), files: [unit, whole] })).toMatchObject({
      states: { [unit]: 'ran', [whole]: 'ran' },
      statuses: ['failed: fails', 'passed: opens'],
      errors: [],
      exitCode: 1,
    });
  },
);

test.skipIf(!hasEngine || !findProgram('mvn'))(
  'setup fetches what a run needs where the compiler refuses or leaves out the placeholders',
  { timeout: 900_000 },
  async () => {
    // Setup does not have this folder, and the compiler warns of a missing one.
    const args = ['-Xlint:path', '-Werror', '-processorpath', `\${project.basedir}/../tools`];
    const strict = `<configuration><testIncludes><include>Cart*</include></testIncludes></configuration>
    <executions><execution><id>default-compile</id><configuration><fork>true</fork>
    <compilerArgs><arg>${args.join('</arg><arg>')}</arg></compilerArgs></configuration></execution></executions>`;
    const file = 'web/src/test/java/CartTest.java';
    const files = {
      'pom.xml': pom(`${coordinates('shop:all:1')}<packaging>pom</packaging>
      <modules><module>core</module><module>web</module></modules>
      <properties><maven.compiler.release>17</maven.compiler.release></properties>
      <build><plugins>${plugin('maven-compiler-plugin:3.13.0', strict)}${plugin('maven-surefire-plugin:3.5.4')}</plugins></build>`),
      'core/pom.xml': moduleOf('core'),
      'web/pom.xml': moduleOf('web'),
      'core/src/main/java/Price.java': 'class Price { static int each = 2; }',
      'tools/README': '',
      [file]: 'class CartTest { @org.junit.jupiter.api.Test void adds() { Price.each++; } }',
    };
    const run = await installed('maven', 'mvn dependency:go-offline', files, mavenImage());
    expect(await run({ files: [file] })).toMatchObject({ statuses: ['passed: adds'], errors: [], exitCode: 0 });
  },
);

test.skipIf(!hasEngine || !findProgram('mvn')).each([0, 1])(
  'tests see each break, also of a constant that other classes copy, with forkCount %i',
  { timeout: 900_000 },
  async (forks) => {
    const sources = (result, value) => ({
      'src/main/java/Price.java': `class Price {\n  static int of(int n) {\n    return ${result};\n  }\n}\n`,
      'src/main/java/Tax.java': `interface Tax {\n  int RATE = ${value};\n}\n`,
      'src/main/java/Tip.java': `interface Tip {\n  int RATE = ${value};\n}\n`,
    });
    const tests = (name, body) => ({
      [`src/test/java/${name}.java`]: `class ${name} { @org.junit.jupiter.api.Test void runs() { ${body} } }`,
    });
    const repo = makeRepo({
      'pom.xml': pom(`${coordinates('shop:all:1')}
      <properties><maven.compiler.release>17</maven.compiler.release><forkCount>${forks}</forkCount></properties>
      <dependencies><dependency>${coordinates(JUPITER)}</dependency></dependencies>
      <build><plugins>${plugin('maven-compiler-plugin:3.13.0')}${plugin('maven-surefire-plugin:3.5.4')}</plugins></build>`),
      ...tests('PriceTest', 'Price.of(Tip.RATE); Price.of(20);'),
      ...sources('n', 2),
    });
    repo.branch('change', { ...sources('Math.min(n, 9)', 3), ...tests('TaxTest', 'assert Tax.RATE == 3;') });
    const { changes, strength } = await reportOn(repo, ['--sandbox-image', mavenImage()]);
    const names = (list) => list.map(({ file }) => file.split('/').at(-1)).sort();
    expect(changes.map(({ subkind, cases }) => [subkind, names(cases)])).toEqual([
      ['behavior-unchecked', ['Price.java', 'Tip.java']],
    ]);
    expect(names(strength.breaks.filter(({ noticedBy }) => noticedBy))).toEqual(['Tax.java']);
  },
);
