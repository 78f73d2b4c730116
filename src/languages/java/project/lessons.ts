import { unique } from '../../../core/lists.ts';
import { inFolder, nameOf } from '../../../core/paths.ts';
import { pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../../../model/detection.ts';
import type { Learner, RecipeStep } from '../../../model/recipe.ts';
import { buildStepOf, installFor } from './commands.ts';
import { reactorOf } from './poms.ts';

const FAILSAFE_TEST = /\/src\/(test|it)\/.*(\/IT[^/]*|IT|ITCase)\.(java|kt|groovy)$/;

function runsTests(step: RecipeStep, { installer, workdir }: DetectedSuite): boolean {
  const build = buildStepOf(step);
  return build?.tool === installer && build.folder === workdir;
}

/** One call stands for the job's steps, since a build tool's later steps repeat what its earlier ones did. */
async function callsFor(tree: Tree, suite: DetectedSuite, steps: RecipeStep[]): Promise<RunnerCall[]> {
  const tests = steps.filter((step) => runsTests(step, suite));
  const builds = tests.flatMap((step) => buildStepOf(step) ?? []);
  const [first] = builds;
  if (!first) return suite.invocations;
  const named = builds.flatMap(({ tasks }) => tasks);
  const tasks = first.tool === 'maven' ? await mavenPhase(tree, suite.workdir, named) : gradleTasks(named);
  return suite.invocations.map((call) => ({ ...call, args: [...first.flags, ...tasks], env: tests[0]?.env ?? {} }));
}

/** The phases after `test` matter where they run tests, or make jars that other modules may need. */
async function mavenPhase(tree: Tree, folder: string, goals: string[]): Promise<string[]> {
  if (!goals.some((goal) => /^(package|integration-test|verify|install|deploy)$/.test(goal))) return [];
  const poms = await reactorOf(tree, inFolder(folder, 'pom.xml'));
  const paths = pathsIn(tree, folder);
  const build = (await Promise.all(poms.map((path) => tree.readText(path)))).join();
  // A Java module's name or descriptor may be found only through its jar's manifest.
  const needsJars =
    /maven-(shade|plugin)-plugin|moditect|<goal>(unpack|copy)/.test(build) ||
    paths.some((path) => nameOf(path) === 'module-info.java');
  const runsMore = goals.some((goal) => /^(integration-test|verify|install|deploy)$/.test(goal));
  const hasIntegrationTests =
    build.includes('maven-failsafe-plugin') || paths.some((path) => FAILSAFE_TEST.test(`/${path}`));
  return (poms.length > 1 && needsJars) || (runsMore && hasIntegrationTests) ? ['verify'] : [];
}

/** Of `check`, only the test tasks run. */
function gradleTasks(named: string[]): string[] {
  const tasks = unique(named.flatMap((task) => /(?:^|:)(test|check|build|\w+Test)$/.exec(task)?.[1] ?? []));
  const distinct = unique(tasks.map((task) => (task === 'build' ? 'check' : task)));
  return distinct.join() === 'test' ? [] : distinct;
}

export const javaLearner: Learner = {
  runsTests,
  calls: callsFor,
  installs: async (tree, suite, steps) => (await callsFor(tree, suite, steps)).map(installFor),
  builds: async () => false,
  interpreter: /^java \S+\.java\b/,
  vocabulary: {
    worthFollowing: /\b(mvn|gradle)w?\b/,
    startsTests: /^(\S*\/)?(mvn|gradle)w? (.* )?(\S*:)?(test|check|build|package|verify|install)( |$)/,
    housekeeping:
      /^((\S*\/)?(mvn|gradle)w? (.* )?(-v|--version|--stop|dependency:\S+|dependencies)|java -+version|chmod \S+ (\S*\/)?(mvn|gradle)w)( |$)/,
    machineVariable: /^(JAVA_HOME\w*|JDK_\w*VERSION|JAVA_VERSION|M2_HOME|MAVEN_\w+|GRADLE_\w+|(DEVELOCITY|SONAR)_\w+)$/,
  },
  withoutLauncher: ([shell = '', ...rest]) =>
    /^(ba)?sh$/.test(shell) && /(mvn|gradle)w$/.test(rest[0] ?? '') ? rest : undefined,
  scriptIn: ([program, script]) => (program === 'java' ? script : undefined),
  isLinter: (_, line) => /\b(mvn|gradle)w?\b.*\b(spotless|checkstyle|pmd|spotbugs|detekt|ktlint|javadoc)/i.test(line),
};
