import { unique } from '../../core/lists.ts';
import { inFolder, isInside } from '../../core/paths.ts';
import { table, text } from '../../formats/loose.ts';
import type { Learner } from '../ci/lessons.ts';
import type { RecipeStep } from '../ci/recipe.ts';
import { readJson } from '../manifests.ts';
import { isInstallerName } from './installers.ts';
import { runnerCall, unwrap } from './runner-call.ts';

const INSTALL_FLAG =
  /^(--legacy-peer-deps|--force|--shamefully-hoist|--no-strict-peer-dependencies|--strict-peer-dependencies=false|--include=\w+)$/;
const TEST_SCRIPT = /^(t|tests?|unit|spec|ci|cover(age)?)($|[:._-](?!e2e|lint|types?|browser|size|format))/;
const BUILD_SCRIPT =
  /^(build|compile|bundle|transpile|generate|codegen|gen)($|[:._-](?!docs?|site|website|storybook|examples?|docker))/;
/** These build a site, which takes minutes and often the network, and which no unit test imports. */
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

export const nodeLearner: Learner = {
  runsTests: (step, { root, workdir }) =>
    isInside(step.cwd, workdir) &&
    isInside(root, step.cwd) &&
    (TEST_SCRIPT.test(scriptOf(step)) || runnerCall(unwrap(step), step.cwd) !== undefined),
  async calls(_, { invocations }, tests) {
    const direct = tests.filter(({ command }) => command).flatMap((step) => runnerCall(unwrap(step), step.cwd) ?? []);
    if (invocations.length === 0) return direct;
    return invocations.map((call) => ({ ...call, env: { ...tests[0]?.env, ...call.env } }));
  },
  async setup(_, { setup, installer, workdir }, steps) {
    const installs = steps.filter(
      ({ words, cwd }) =>
        cwd === workdir && words[0] === installer && /^(ci|i|install)$/.test(words[1] ?? '') && !words.includes('-g'),
    );
    const flags = installs.flatMap(({ words }) =>
      words.filter((word) => INSTALL_FLAG.test(word) && !setup.includes(word)),
    );
    return setup && [setup, ...unique(flags)].join(' ');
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
};
