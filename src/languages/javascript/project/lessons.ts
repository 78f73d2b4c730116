import { unique } from '../../../core/lists.ts';
import { inFolder, isInside } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { table, text } from '../../../formats/loose.ts';
import { readJson } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../../../model/detection.ts';
import { isKnown, type Learner, type RecipeStep } from '../../../model/recipe.ts';
import { installerOf, isInstallerName } from '../install/installers.ts';
import { runnerCall, unwrap } from './runner-call.ts';
import { CHECK } from './step-kinds.ts';
import { scriptFollower } from './test-script.ts';
import { packagesOf, workspaceOf } from './workspace.ts';

const INSTALL_FLAG =
  /^(--legacy-peer-deps|--force|--shamefully-hoist|--no-strict-peer-dependencies|--strict-peer-dependencies=false|--include=\w+)$/;
const RUNNER_FLAG =
  /^--(check-leaks|exit|forceExit|runInBand|typecheck|no-file-parallelism|forbid-pending|(testTimeout|test-timeout|timeout)=\d+)$/;
const VALUED =
  /^(-[crR]|--(config|project|selectProjects|require|import|loader|(test-)?reporters?(-\w+)?|outputFile\S*|coverage\S+|shard))$/;
/** A name that no package gives a script. */
const AS_SCRIPT = 'step of CI';
const TEST_SCRIPT = /^(t|tests?|unit|spec|ci|cover(age)?)($|[:._-](?!e2e|lint|types?|browser|size|format))/;
const BUILD_SCRIPT =
  /^(build|compile|bundle|transpile|generate|codegen|gen)($|[:._-](?!docs?|site|website|storybook|examples?|docker))/;
/** Commands that build a site, which takes minutes and often the network, and which no unit test imports. */
const BUILDS_SITE =
  /\b(next|nuxt|nuxi|astro|gatsby|docusaurus|vitepress|storybook|react-scripts|ng|remix|docker) (build|generate)\b/;

/** The script or program that an installer is asked to run. */
function scriptOf({ words: [program, ...args] }: RecipeStep): string {
  if (!isInstallerName(program) && !/^(npx|turbo|nx|lerna)$/.test(program ?? '')) return '';
  const isName = (word: string, index: number): boolean =>
    !/^(-.*|run|run-script|run-many|exec|turbo|nx|lerna|workspaces|foreach)$/.test(word) &&
    !/^(-F|-C|--(filter|prefix|dir|cwd|workspace))$/.test(args[index - 1] ?? '');
  const name = args.find(isName) ?? '';
  return name === 'ci' && args[0] === 'ci' && program === 'npm' ? '' : name;
}

/** A workflow's Playwright tests often need a deployment, and setup fetches browsers only for the test script's. */
function isLearnable(call: RunnerCall | undefined, own: readonly RunnerCall[]): boolean {
  return call !== undefined && (call.runner !== 'playwright' || own.some(({ runner }) => runner === call.runner));
}

/** The calls of built-in runners that a step comes to, through the package's scripts. */
async function callsOf(tree: Tree, { workdir, invocations }: DetectedSuite, step: RecipeStep): Promise<RunnerCall[]> {
  const workspace = await workspaceOf(tree, workdir);
  const follow = await scriptFollower(tree, workspace, await installerOf(tree, workspace.root));
  const owner = packagesOf(workspace).find(({ folder }) => folder === step.cwd);
  if (!owner || !step.words.every(isKnown)) return [];
  const target = { ...owner, scripts: { ...owner.scripts, [AS_SCRIPT]: shellJoin(step.words) } };
  const calls = follow([{ target, script: AS_SCRIPT, args: [] }]).flatMap((one) => ('call' in one ? one.call : []));
  return calls
    .filter((call) => call.runner !== 'script' && isLearnable(call, invocations))
    .map((call) => ({ ...call, env: { ...step.env, ...call.env } }));
}

/** What decides which tests a call runs. */
function selectionOf({ args }: RunnerCall): string {
  const parsed = parseArguments(args, VALUED);
  const paths = parsed.positionals.filter((word) => /[/*]|^(tests?|spec|src)$|\.[cm]?[jt]sx?$/.test(word));
  return [...parsed.valuesMatching(/^(-c|--(config|project|selectProjects))$/), ...paths].join(' ');
}

/** The test script's calls stay. CI adds flags to them, and calls that run other tests. */
async function calls(tree: Tree, suite: DetectedSuite, tests: RecipeStep[]): Promise<RunnerCall[]> {
  const all = (await Promise.all(tests.map((step) => callsOf(tree, suite, step)))).flat();
  const inCi = all.filter(
    ({ cwd }) => suite.invocations.length === 0 || suite.invocations.some((call) => call.cwd === cwd),
  );
  const isSame = (a: RunnerCall, b: RunnerCall): boolean =>
    a.runner === b.runner && a.cwd === b.cwd && selectionOf(a) === selectionOf(b);
  const own = suite.invocations.map((call) => {
    const added = inCi.find((one) => isSame(one, call))?.args.filter((word) => RUNNER_FLAG.test(word)) ?? [];
    const args = [...call.args, ...added.filter((word) => !call.args.includes(word))];
    return { ...call, args, env: { ...tests[0]?.env, ...call.env } };
  });
  const isFurther = (call: RunnerCall): boolean =>
    own.length === 0 || (/^(?!.*(browser|e2e|cov))./i.test(selectionOf(call)) && !own.some((one) => isSame(one, call)));
  return [...own, ...inCi.filter(isFurther)];
}

export const nodeLearner: Learner = {
  runsTests: (step, { root, workdir, invocations }) =>
    isInside(step.cwd, workdir) &&
    isInside(root, step.cwd) &&
    (TEST_SCRIPT.test(scriptOf(step)) || isLearnable(runnerCall(unwrap(step), step.cwd), invocations)),
  calls,
  async installs(_, { installs: detected, installer, workdir }, steps) {
    const installs = steps.filter(
      ({ words, cwd }) =>
        cwd === workdir && words[0] === installer && /^(ci|i|install)$/.test(words[1] ?? '') && !words.includes('-g'),
    );
    const flags = unique(installs.flatMap(({ words }) => words.filter((word) => INSTALL_FLAG.test(word))));
    return detected.map((words) =>
      words[0] === installer ? [...words, ...flags.filter((flag) => !words.includes(flag))] : words,
    );
  },
  async builds(tree, { installer }, step) {
    const { words, cwd } = step;
    const script = scriptOf(step);
    if (script === 'tsc') return !words.includes('--noEmit');
    if (!BUILD_SCRIPT.test(script) || (words[0] !== installer && !/^np[mx]$/.test(words[0] ?? ''))) return false;
    const body = text(table(await readJson(tree, inFolder(cwd, 'package.json')), 'scripts')[script]);
    return body === undefined ? !words.includes('--if-present') : !BUILDS_SITE.test(body);
  },
  interpreter: /^node \S+\.[cm]?[jt]s\b/,
  vocabulary: {
    worthFollowing: /\b(vitest|jest|mocha|(npm|pnpm|yarn)( run)? test)\b/,
    startsTests: /^((npm|pnpm|yarn)( run)? (t|test\S*)|(npx |\S*\/)?(vitest|jest|_?mocha)|node .*--test)( |$)/,
    housekeeping: /^(npm|pnpm|yarn) (ci|i|install)\b/,
    machineVariable: /^(NPM|YARN|PNPM|COREPACK|HUSKY|TURBO|NX)|NODE_VERSION/i,
    installedProgram: /node_modules/,
  },
  scriptIn: ([program, script]) => (program === 'node' ? script : undefined),
  isLinter: (step) => CHECK.test(unwrap(step).words.join(' ')),
};
