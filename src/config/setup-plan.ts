import { sha256 } from '../core/hash.ts';
import { unique } from '../core/lists.ts';
import { isInside, resolvePath } from '../core/paths.ts';
import { globMatcher } from '../formats/globs.ts';
import { assignments, repoPath } from '../formats/shell-steps.ts';
import { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { InstallPlan } from '../model/detection.ts';
import type { EnvironmentSpec, SetupPlan } from '../model/project.ts';
import { recipeSteps } from './ci/recipes.ts';
import { isLockfile, matchesInstallPattern, readSetup, type Setup, type SetupStep } from './setup-steps.ts';

/** Programs that do what their words say, and run nothing that the repository holds. */
const INERT =
  /^(echo|printf|test|\[|true|false|exit|date|sleep|mkdir|touch|cat|cp|mv|rm|ln|chmod|export|set|env|printenv|base64|curl|wget|apt|apt-get|apk|git config)( |$)/;

interface PlannedStep extends SetupStep {
  plan?: InstallPlan;
}

/** `spec` is the base's, whichever commit `tree` is: what to install is read from the tree, but never how. */
export async function planSetup(spec: EnvironmentSpec, tree: Tree): Promise<SetupPlan> {
  const setup = readSetup(spec.setup ?? '', spec.workdir);
  const steps = await Promise.all(setup.steps.map(async (step) => ({ ...step, plan: await step.install?.plan(tree) })));
  const plans = steps.flatMap((step) => step.plan ?? []);
  const { lines, build, ...given } = setup.onlyInstalls
    ? planInstalls(steps, tree, listedFiles(spec, tree))
    : await planScript(spec, steps, tree);
  const activate = [
    ...LANGUAGES.flatMap(({ install }) => install.activate?.(tree, spec.workdir) ?? []),
    ...plans.flatMap((plan) => plan.activate),
    ...(setup.onlyInstalls
      ? []
      : LANGUAGES.flatMap(({ install }) => install.activateAfterScript?.(spec.workdir) ?? [])),
  ];
  const hints = plans.find((plan) => plan.hints)?.hints;
  const settings = tree
    .filter((path) => /(^|\/)\.netrc$/.test(path) || matchesInstallPattern('registrySettings', path))
    .digest();
  const code = runsRepositoryCode(setup, plans, given.wholeTree) ? await codeIn(given.files) : [];
  return {
    ...given,
    buildsSources: setup.onlyInstalls
      ? plans.some(({ files, keepsNoCopy }) => files === 'sources' && !keepsNoCopy)
      : given.wholeTree,
    command: scriptOf(lines),
    hints: hints && (async () => hints(await recipeSteps(tree))),
    activate: [spec.activate ?? [], unique(activate)].flat().join('\n') || undefined,
    build: build.length > 0 ? scriptOf([...build, ...asWritten(spec.workdir, spec.build)]) : spec.build,
    trustDigest: sha256(JSON.stringify([settings, code, plans.map((plan) => plan.trusted)])),
  };
}

type Planned = Pick<SetupPlan, 'files' | 'keyedAs' | 'wholeTree' | 'unlocked'> & { lines: string[]; build: string[] };

function planInstalls(steps: PlannedStep[], tree: Tree, listed: Tree | undefined): Planned {
  const plans = steps.flatMap((step) => step.plan ?? []);
  const wholeTree = plans.some((plan) => plan.files === 'sources');
  const needed = plans.flatMap(({ files }) => (files === 'sources' ? [] : [...files]));
  const files = wholeTree ? tree : (listed ?? new Tree(new Map())).with(needed);
  const standIns = wholeTree ? [] : plans.flatMap(({ keyedAs = [] }) => [...keyedAs]);
  return {
    lines: steps.flatMap((step) => inStep(step, step.plan ? [...step.plan.obtain, ...step.plan.install] : [step.text])),
    files,
    ...(standIns.length > 0 && { keyedAs: files.with(standIns) }),
    wholeTree,
    unlocked: plans.some((plan) => plan.unlocked) || plans.length < steps.length,
    build: steps.flatMap((step) => inStep(step, step.plan?.build ?? [])),
  };
}

/** A setup that does more than install runs as it is written, once the installers that it names are there. */
async function planScript(spec: EnvironmentSpec, steps: PlannedStep[], tree: Tree): Promise<Planned> {
  const listed = listedFiles(spec, tree);
  const obtain = steps.flatMap((step) => step.plan?.obtain ?? []);
  const deferred = listed ? steps.filter((step) => step.install?.language.install.withoutInstallScripts) : [];
  let files = listed ?? tree;
  for (const language of new Set(deferred.map((step) => step.install?.language)))
    files = (await language?.install.withoutInstallScripts?.(files)) ?? files;
  return {
    lines: [...obtain, ...asWritten(spec.workdir, spec.setup)],
    files,
    wholeTree: !listed,
    unlocked: steps.some((step) => step.plan?.unlocked) || (!listed && !tree.paths().some(isLockfile)),
    build: deferred.flatMap((step) => inStep(step, step.plan?.build ?? [])),
  };
}

function listedFiles({ lockfiles, workdir }: EnvironmentSpec, tree: Tree): Tree | undefined {
  if (!lockfiles) return undefined;
  const paths = lockfiles.flatMap((glob) => [workdir, ''].flatMap((folder) => resolvePath(folder, glob) || []));
  const matches = globMatcher(paths, { dot: true });
  return tree.filter((path) => matches(path) || paths.some((folder) => isInside(path, folder)));
}

/** Whether setup runs code of the repository, which could then read setup's variables. */
function runsRepositoryCode({ steps, onlyInstalls }: Setup, plans: InstallPlan[], wholeTree: boolean): boolean {
  if (onlyInstalls) return wholeTree;
  if (wholeTree && plans.some((plan) => plan.build.length > 0 || plan.files === 'sources')) return true;
  const isInert = (line: string): boolean => INERT.test(line) || matchesInstallPattern('configures', line);
  return steps.some(({ install, words }) => !install && words.length > 0 && !isInert(words.join(' ')));
}

/** Everything in the files that setup could run. Lists of dependencies are left out. */
async function codeIn(files: Tree): Promise<unknown[]> {
  const manifests = new Map(
    files.paths().flatMap((path) => {
      const code = LANGUAGES.map(({ install }) => install.codeIn?.(files, path)).find(Boolean);
      return code ? [[path, code] as const] : [];
    }),
  );
  const scripts = await Promise.all(manifests.values());
  return [scripts, files.filter((path) => !isLockfile(path) && !manifests.has(path)).digest()];
}

function inStep({ folder, env }: SetupStep, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return ['(', `cd ${repoPath(folder)}`, ...assignments(env).map((variable) => `export ${variable}`), ...lines, ')'];
}

function asWritten(folder: string, command: string | undefined): string[] {
  return command ? [`cd ${repoPath(folder)}`, command] : [];
}

function scriptOf(lines: string[]): string | undefined {
  return lines.length > 0 ? ['set -e', ...lines].join('\n') : undefined;
}
