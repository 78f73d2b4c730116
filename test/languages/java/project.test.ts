import { describe, expect, it } from 'vitest';
import { detectSuites } from '../../../src/config/detect.ts';
import { manifestsWithHarness } from '../../../src/config/harness.ts';
import { planSetup } from '../../../src/config/setup-plan.ts';
import { testSourcesIn } from '../../../src/languages/java/project/test-sources.ts';
import { installInputsOf } from '../../../src/sandbox/warm/install-inputs.ts';
import { layout, select } from '../../map/change.ts';
import { treeOf } from '../../support/repo.ts';

const pom = (name, rest = '') => `<project><artifactId>${name}</artifactId>${rest}</project>`;
const needs = (name) => `<dependencies><dependency><artifactId>${name}</artifactId></dependency></dependencies>`;
const source = (module, set, name, body = '') => ({
  [`${module}/src/${set}/java/shop/${name}.java`]: `package shop;\n// About ${name}.\nclass ${name} {\n  ${body}\n}\n`,
});
const workflow = (run, more = '') => ({
  '.github/workflows/ci.yml': `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${more}      - run: ${run}\n`,
});
const SOURCES = {
  ...source('core', 'main', 'Price', 'int of() { return 1; }'),
  ...source('core', 'main', 'Tax', 'static final int RATE = 1;'),
  ...source('core', 'test', 'PriceTest', '@Test void one() {}'),
  ...source('web', 'main', 'Cart', 'int size() { return 1; }'),
  ...source('web', 'test', 'CartTest', '@Test void one() {}'),
  ...source('web', 'test', 'PageTest', '@Test void one() { CartTest.class.getName(); }'),
  ...source('web', 'test', 'MenuTest', '@Test void one() {}'),
  ...source('web', 'test', 'Stock', 'int left = 1;'),
  ...source('mail', 'test', 'MailTest', '@Test void one() {}'),
};
const MAVEN = {
  ...SOURCES,
  'pom.xml': pom('shop', '<modules><module>core</module><module>web</module><module>mail</module></modules>'),
  'core/pom.xml': pom('shop-core'),
  'web/pom.xml': pom('shop-web', needs('shop-core')),
  'mail/pom.xml': pom('shop-mail'),
};
const GRADLE = {
  ...SOURCES,
  'settings.gradle.kts': 'include("core", "web", "mail")',
  'core/build.gradle.kts': '',
  'web/build.gradle.kts': 'dependencies { api(projects.core) }',
  'mail/build.gradle.kts': '',
};
const detect = (files) => detectSuites(treeOf(files), '', [], () => {});

describe('detection', () => {
  it('finds one suite for a build of several modules, with the flags of its workflow', async () => {
    const run = './mvnw -B -P fast -Dmode=strict -Dsonar.token=x -D level=${{ matrix.level }} test';
    expect(await detect({ ...MAVEN, ...workflow(run) })).toMatchObject([
      {
        root: '',
        setup: 'mvn dependency:go-offline',
        invocations: [{ runner: 'maven', args: ['-Pfast', '-Dmode=strict'] }],
        learned: { setup: 'mvn dependency:go-offline -Pfast -Dmode=strict' },
      },
    ]);
  });

  it('goes on to `verify` where that phase runs tests', async () => {
    const files = { ...MAVEN, ...workflow('mvn verify') };
    expect((await detect(files))[0].invocations[0].args).toEqual([]);
    expect((await detect({ ...files, ...source('web', 'test', 'CartIT') }))[0].invocations[0].args).toEqual(['verify']);
  });

  it('goes on to `verify` where the workflow makes the jars that Java modules find each other by', async () => {
    const files = { ...MAVEN, 'core/src/main/java9/module-info.java': 'module shop.core {}' };
    const argsWith = async (run) => (await detect({ ...files, ...workflow(run) }))[0].invocations[0].args;
    expect([await argsWith('mvn install'), await argsWith('mvn test')]).toEqual([['verify'], []]);
  });

  it('prefers Maven to Gradle, unless the workflow calls Gradle', async () => {
    expect(await detect({ ...MAVEN, ...GRADLE })).toMatchObject([{ installer: 'maven' }]);
    expect(await detect({ ...MAVEN, ...GRADLE, ...workflow('./gradlew build -x slowTest') })).toMatchObject([
      { installer: 'gradle', invocations: [{ args: ['-xslowTest', 'check'] }] },
    ]);
  });

  const setupJava = '      - uses: actions/setup-java@v4\n        with:\n          java-version: 11\n';
  it.each([
    [MAVEN, 'maven:3-eclipse-temurin-21'],
    [{ ...MAVEN, '.java-version': '17.0.9' }, 'maven:3-eclipse-temurin-17'],
    [{ ...MAVEN, ...workflow('mvn test', setupJava) }, 'maven:3-eclipse-temurin-11'],
    [{ ...MAVEN, 'core/pom.xml': pom('a', '<source>1.7</source>') }, 'maven:3-eclipse-temurin-17'],
    [{ ...MAVEN, 'core/pom.xml': pom('a', '<release>24</release>') }, 'maven:3-eclipse-temurin-25'],
    [{ ...GRADLE, 'core/build.gradle.kts': 'kotlin { jvmToolchain(17) }' }, 'gradle:9-jdk17'],
    [{ ...GRADLE, 'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=gradle-7.6-bin.zip' }, 'gradle:7-jdk17'],
  ])('chooses the image by the JDK that the project names (%#)', async (files, image) => {
    expect((await detect(files))[0].image).toBe(image);
  });

  it('tells the classes that may hold tests from their helpers', async () => {
    const tree = treeOf({
      ...source('a', 'main', 'TestRunner', '@Test void x() {}'),
      ...source('a', 'test', 'Checks', '@org.junit.Test public void x() {}'),
      ...source('a', 'test', 'Helper', 'String text = "@Test";'),
      'a/src/test/java/BaseTest.java': 'abstract class BaseTest { @Test void x() {} }',
      'a/src/test/java/Fast.java': 'class Fast extends BaseTest {}',
      'a/src/test/kotlin/Many.kt': 'package shop\nclass One { @Test fun x() {} }\nclass Two { class Inner }',
      'a/src/test/resources/InputTest.java': 'class InputTest { @Test void x() {} }',
    });
    const found = await testSourcesIn(tree, tree.paths());
    expect([...found.values()].map(({ classes }) => classes.join())).toEqual([
      'shop.Checks',
      'Fast',
      'shop.Many,shop.One,shop.Two',
    ]);
  });
});

it("gives the cross run the base's test settings with the head's dependencies", async () => {
  const surefire = (rest) =>
    `<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>${rest}</plugin></plugins></build>`;
  const base = pom('shop', needs('old') + surefire('<configuration><groups>a &amp; b</groups></configuration>'));
  const head = pom('shop', `${needs('new')}<properties><skipTests>true</skipTests><level>2</level></properties>`);
  const merge = (code, harness) => manifestsWithHarness(treeOf({ 'pom.xml': code }), treeOf({ 'pom.xml': harness }));
  const [[, entry]] = await merge(head, base);
  expect(String(await entry.read()).replaceAll('\n', '')).toBe(
    pom(
      'shop',
      `${needs('new')}<properties><level>2</level></properties>${surefire('<configuration><groups>a &#38; b</groups></configuration>')}`,
    ),
  );
  expect(await merge(base.replace('old', 'new'), base)).toEqual([]);
});

it("gives the cross run the base's Gradle test blocks, and none that the change adds", async () => {
  const merge = async (code, harness) => {
    const [merged] = await manifestsWithHarness(treeOf({ 'build.gradle': code }), treeOf({ 'build.gradle': harness }));
    return merged && String(await merged[1].read()).replace(/\s+/g, ' ');
  };
  const strict = "test { systemProperty 'limit', '}' }";
  const forAll = 'subprojects { tasks.withType(Test).configureEach { enableAssertions = true } }';
  const base = `version = 1 // test {\n${strict}\n${forAll}`;
  const head = "version = 2\ntest { filter { } }\ntasks.named('test') { environment 'LAX', '1' }\njar { }";
  expect(await merge(head, base)).toBe(`version = 2 ${strict} jar { } ${forAll} `);
  expect(await merge(base.replace('= 1', '= 2'), base)).toBeUndefined();
});

it('keys setup on the names of files that may activate a profile, and not on their content', async () => {
  const plan = (files) =>
    planSetup({ setup: 'mvn dependency:go-offline', workdir: '' } as never, treeOf({ ...MAVEN, ...files }));
  const path = 'core/src/site/resources/profile.slow';
  const { command, files } = await plan({ [path]: 'a' });
  expect([command.includes(path), files.has(path)]).toEqual([true, false]);
  expect((await plan({ [path]: 'b', ...source('core', 'main', 'Added'), 'NOTES.md': '' })).command).toBe(command);
});

it("keeps Maven's key through a release, unless a library's version changes with it", async () => {
  const coordinates = (group, name, version) =>
    `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`;
  const keyOf = async (own, library, libraryName = 'money') => {
    const parent = `<parent>${coordinates('shop', 'shop', own)}</parent>`;
    const used = [coordinates('${project.groupId}', 'shop-core', own), coordinates('bank', libraryName, library)];
    const files = {
      'pom.xml': `<project>${coordinates('shop', 'shop', own)}<scm><tag>v${own}</tag></scm><modules><module>core</module><module>web</module></modules></project>`,
      'core/pom.xml': pom('shop-core', parent),
      'web/pom.xml': pom(
        'shop-web',
        `${parent}<dependencies>${used.map((one) => `<dependency>${one}</dependency>`).join('')}</dependencies>`,
      ),
    };
    const spec = { setup: 'mvn dependency:go-offline', workdir: '', env: {} } as never;
    return installInputsOf({ spec, plan: await planSetup(spec, treeOf(files)) });
  };
  expect(await keyOf('2.0', '1.0')).toBe(await keyOf('2.1-SNAPSHOT', '1.0'));
  expect(await keyOf('2.0', '1.0')).not.toBe(await keyOf('2.0', '1.1'));
  expect(await keyOf('2.0', '2.0', 'shop-core')).not.toBe(await keyOf('2.1', '2.1', 'shop-core'));
  expect(await keyOf('2.0', '${project.version}')).not.toBe(await keyOf('2.1', '${project.version}'));
});

describe.each([
  ['mvn dependency:go-offline', MAVEN],
  ['gradle dependencies', GRADLE],
])('%s', (setup, files) => {
  it('is given the build files and no source', async () => {
    const plan = await planSetup({ setup, workdir: '' } as never, treeOf(files));
    expect(plan.files.paths().toSorted()).toEqual(
      Object.keys(files)
        .filter((path) => !path.endsWith('.java'))
        .sort(),
    );
  });

  const WEB = ['CartTest', 'MenuTest', 'PageTest'];
  it.each([
    ['a constant', 'core/src/main/java/shop/Tax.java', ['1', '2'], 'code', ['PriceTest', ...WEB]],
    ['a module that nothing uses', 'web/src/main/java/shop/Cart.java', ['1', '2'], 'code', WEB],
    ['a comment', 'core/src/main/java/shop/Price.java', ['About', 'On'], 'inert', []],
    ['a resource', 'web/src/main/resources/menu.properties', 'a=1', 'other', WEB],
    ['a test helper', 'web/src/test/java/shop/Stock.java', ['1', '2'], 'harness', WEB],
    ['a test', 'web/src/test/java/shop/CartTest.java', ['one', 'two'], 'test', ['CartTest', 'PageTest']],
  ])('selects by module for an edit to %s', async (_, path, edit, role, tests) => {
    const isTest = (file) => file.endsWith('Test.java');
    const selection = await select(files, { [path]: edit }, { layout: { ...layout, isTest } });
    expect(selection.files.map((file) => /\w+(?=\.java)/.exec(file)[0])).toEqual(tests);
    expect(selection.roles[path]).toBe(role);
  });
});
