import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../support/engine/machine.mjs';
import {
  ASKED,
  CASES,
  installed,
  MODULES,
  SOURCES,
  STATES,
  staysForBreaks,
  TELLING_SOURCES,
  testPath,
} from './builds.ts';

const JUPITER = `dependencies {
  testImplementation 'org.junit.jupiter:junit-jupiter:5.14.4'
  testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
}
test { useJUnitPlatform() }
`;
const WITH_CORE = `${JUPITER}dependencies { implementation project(':core') }`;

const FILES = {
  ...SOURCES,
  ...TELLING_SOURCES,
  gradlew: 'exit 1\n',
  'settings.gradle': `include ${MODULES.map((name) => `'${name}'`)}`,
  'gradle.properties': 'org.gradle.configuration-cache=true\norg.gradle.caching=true\n',
  'build.gradle': `subprojects {
  apply plugin: 'java'
  apply plugin: 'checkstyle'
  apply plugin: 'jacoco'
  repositories { mavenCentral() }
  test { exclude '**/Excluded*'; ignoreFailures = true; jvmArgs '-XX:TieredStopAtLevel=1' }
}`,
  'core/build.gradle': JUPITER,
  'web/build.gradle': WITH_CORE,
  'quits/build.gradle': WITH_CORE,
  'broken/build.gradle': '',
  'legacy/build.gradle': "dependencies { testImplementation 'junit:junit:4.13.2' }",
  'suites/build.gradle': "dependencies { testImplementation 'org.testng:testng:7.10.2' }\ntest { useTestNG() }",
};

test.skipIf(!findProgram('gradle'))(
  'Gradle runs the classes asked for offline, past failures, an exit and code that does not compile',
  { timeout: 900_000 },
  async () => {
    vi.stubEnv('PATH', `${process.env.PATH}:${dirname(findProgram('gradle'))}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const run = await installed('gradle', 'gradle dependencies', FILES);
    const all = await run({ files: ASKED, coverage: true });
    expect(all.states).toEqual(STATES);
    expect(all.statuses).toEqual(CASES);
    expect(all.exitCode).toBe(1);
    expect(all.cases.find(({ name }) => name === 'isThree')).toMatchObject({ line: 6 });
    expect(all.messageOf(testPath('web', 'StaleTest'))).toContain('gone()');
    expect(all.messageOf('broken')).toContain('missing()');
    expect(all.notVerified.join()).toContain('wrapper could not fetch');
    expect(all.coverage).toContain('Old.java');

    expect(await staysForBreaks(run)).toBe(true);
  },
);
