import { unique } from '../../core/lists.ts';
import { inFolder, isInside, selfAndParents } from '../../core/paths.ts';
import { shellJoin } from '../../core/shell.ts';
import { table, text } from '../../formats/loose.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../ecosystem.ts';
import { DECLARE_A_COMMAND, plainCall } from '../invocations.ts';
import { isSideFolder, pathsIn, projectFolders, relativePath } from '../manifests.ts';
import { pinnedVersion, releaseFor } from '../toolchain.ts';
import { commandIn, isBuildStep, TEST_FILE, unbuiltPackages, unlessRemoved } from './builds.ts';
import { CURRENT_NODE, type Installer, installerNameOf, installerOf } from './installers.ts';
import { followScripts, type OtherStep, type ScriptStep } from './test-script.ts';
import { dependenciesOf, inBuildOrder, type Package, packagesOf, type Workspace, workspaceOf } from './workspace.ts';

const NODE_RELEASES = [CURRENT_NODE, '26', '22', '20', '18', '16', '14', '12'] as const;
const TEST_SCRIPTS = ['test', 'test:unit', 'test-unit', 'unit', 'test:ci', 'test:run', 'test:node', 'tests', 'spec'];
const OTHER_RUNNER = /^(ava|tape?|uvu|jasmine|karma|qunit|lab|(bun|deno|playwright|react-scripts|ng|craco) test)( |$)/;

export async function detectNode(tree: Tree, scope: string): Promise<DetectedSuite[]> {
  const suites: DetectedSuite[] = [];
  const covered = new Set<string>();
  for (const folder of projectFolders(tree, /^package\.json$/, scope)) {
    if (covered.has(folder)) continue;
    const workspace = await workspaceOf(tree, folder);
    for (const one of packagesOf(workspace)) covered.add(one.folder);
    // A manifest inside another package is a project only if it says how it is tested.
    const isNested =
      folder !== scope &&
      selfAndParents(folder)
        .slice(1)
        .some((parent) => covered.has(parent));
    if (!isNested || workspace.root.scripts.test) suites.push(...(await suitesOf(tree, workspace, scope)));
  }
  return suites.length > 0 ? suites : suitesWithoutManifest(tree, scope);
}

async function suitesWithoutManifest(tree: Tree, scope: string): Promise<DetectedSuite[]> {
  if (!(await usesNodeTest(tree, scope))) return [];
  const image = `node:${(await pinnedVersion(tree, scope, 'node')) ?? CURRENT_NODE}`;
  const invocations = [plainCall('node:test', scope)];
  return [
    {
      language: 'node',
      root: scope,
      workdir: scope,
      installer: 'npm',
      image,
      setup: '',
      invocations,
      stepsNotRun: [],
      notes: [],
    },
  ];
}

/** Packages whose tests need the same build share a suite. All share one install. */
async function suitesOf(tree: Tree, workspace: Workspace, scope: string): Promise<DetectedSuite[]> {
  const { root } = workspace;
  const installer = await installerOf(tree, root, installerNameOf(tree, root));
  const { steps, notes } = await testSteps(tree, workspace, installer.name, scope);
  const calls = steps.flatMap((step) => ('call' in step ? step.call : []));
  const lastCall = steps.findLastIndex((step) => 'call' in step);
  const builds: OtherStep[] = [];
  const skipped: OtherStep[] = [];
  for (const [index, step] of steps.entries()) {
    if ('call' in step) continue;
    if (index < lastCall && (await isBuildStep(tree, step.other))) builds.push(step.other);
    else skipped.push(step.other);
  }
  const byBuild = new Map<string, RunnerCall[]>(calls.length > 0 ? [] : [['', []]]);
  for (const cwd of new Set(calls.map((call) => call.cwd))) {
    const build = await buildFor(tree, workspace, installer.name, cwd, builds);
    byBuild.set(build, [...(byBuild.get(build) ?? []), ...calls.filter((call) => call.cwd === cwd)]);
  }
  const common = {
    language: 'node',
    workdir: root.folder,
    installer: installer.name,
    image: `node:${await nodeVersion(tree, root)}`,
    setup: await installCommand(tree, workspace, installer, calls),

    notes,
  } as const;
  const testsIn = (some: RunnerCall[], folder: string): boolean => some.some(({ cwd }) => cwd === folder);
  const notRunWith = (own: RunnerCall[]): string[] =>
    skipped
      .filter(({ cwd }) => testsIn(own, cwd) || !testsIn(calls, cwd))
      .map((step) => commandIn(root.folder, { ...step, env: {} }));
  return [...byBuild].map(([build, invocations]) => ({
    ...common,
    stepsNotRun: unique(notRunWith(invocations)),
    root:
      selfAndParents(invocations[0]?.cwd ?? root.folder).find((folder) =>
        invocations.every(({ cwd }) => isInside(cwd, folder)),
      ) ?? '',
    build: build || undefined,
    invocations,
  }));
}

/** From the top package's script; failing that, from those of the members. */
async function testSteps(
  tree: Tree,
  workspace: Workspace,
  installer: string,
  scope: string,
): Promise<{ steps: ScriptStep[]; notes: string[] }> {
  const hasCall = (steps: ScriptStep[]): boolean => steps.some((step) => 'call' in step);
  const stepsOf = (target: Package): ScriptStep[] => {
    const scripts = TEST_SCRIPTS.filter((script) => target.scripts[script]);
    const each = scripts.map((script) => followScripts(workspace, installer, [{ target, script, args: [] }]));
    return each.find(hasCall) ?? each[0] ?? [];
  };
  const inScope = packagesOf(workspace).filter(({ folder }) => isInside(folder, scope));
  const top = inScope.includes(workspace.root) ? workspace.root : inScope.find(({ folder }) => folder === scope);
  const members = inScope.filter((one) => one !== top && !isSideFolder(one.folder, scope));
  const own = top ? stepsOf(top) : [];
  const steps = hasCall(own) ? own : [...own, ...members.flatMap(stepsOf)];
  const others = steps.flatMap((step) => ('other' in step ? step.other : []));
  const unknown = others.find(({ words }) => OTHER_RUNNER.test(words.join(' ')));
  if (hasCall(steps) || !top) return { steps, notes: [] };
  const manifest = inFolder(top.folder, 'package.json');
  const runner = unknown ? undefined : await impliedRunner(tree, top);
  if (runner) {
    const notes =
      others.length > 0
        ? [`The test script in ${manifest} calls no runner directly, so ${runner} is run with no flags.`]
        : [];
    return { steps: [...steps, { call: plainCall(runner, top.folder) }], notes };
  }
  const step = unknown ?? others.at(-1);
  const note = `The test script in ${manifest} runs \`${step?.text}\`, which is not a built-in runner. In onus.yaml, set ${DECLARE_A_COMMAND}`;
  return { steps, notes: step ? [note] : [] };
}

async function impliedRunner(tree: Tree, { folder, manifest }: Package): Promise<RunnerCall['runner'] | undefined> {
  const dependencies = dependenciesOf(manifest);
  const runner = (['vitest', 'jest', 'mocha'] as const).find((name) => name in dependencies);
  return runner ?? ((await usesNodeTest(tree, folder)) ? 'node:test' : undefined);
}

async function usesNodeTest(tree: Tree, folder: string): Promise<boolean> {
  const tests = pathsIn(tree, folder).filter((path) => TEST_FILE.test(path) && !isSideFolder(path, folder));
  const sources = await Promise.all(tests.slice(0, 10).map((path) => tree.readText(path)));
  return sources.some((source) => /['"]node:test['"]/.test(source ?? ''));
}

async function buildFor(
  tree: Tree,
  workspace: Workspace,
  installer: string,
  cwd: string,
  steps: OtherStep[],
): Promise<string> {
  const { root } = workspace;
  const tested = packagesOf(workspace).findLast(({ folder }) => isInside(cwd, folder)) ?? root;
  const reachable = [root, ...inBuildOrder(workspace, [tested])].map(({ folder }) => folder);
  const scripted = steps.filter((step) => tested === root || reachable.includes(step.cwd) || isInside(step.cwd, cwd));
  const isScripted = ({ folder }: Package): boolean =>
    scripted.some((step) => step.cwd === folder && step.role === 'build');
  const unbuilt = isScripted(root) ? [] : await unbuiltPackages(tree, workspace, tested);
  // Nobody asked for these builds, so the tests decide whether a failure in one matters.
  const implied = unbuilt
    .filter((one) => !isScripted(one))
    .map(
      ({ folder }) =>
        `{ ${commandIn(root.folder, { cwd: folder, env: {}, text: `${installer} run build` })} || true; }`,
    );
  const inOtherMember = ({ cwd }: OtherStep): boolean =>
    workspace.members.some(({ folder }) => folder === cwd && folder !== tested.folder);
  const asked = scripted.map((step) => (inOtherMember(step) ? unlessRemoved : commandIn)(root.folder, step));
  return unique([...implied, ...asked]).join(' && ');
}

async function installCommand(
  tree: Tree,
  workspace: Workspace,
  installer: Installer,
  calls: RunnerCall[],
): Promise<string> {
  const { name, lockfile, berry } = installer;
  if (name === 'npm') {
    // npm 6 wrote the first format, and did not install peer dependencies.
    const isOld = /"lockfileVersion":\s*1\b/.test((await tree.readText(lockfile ?? '')) ?? '');
    return lockfile ? `npm ci${isOld ? ' --legacy-peer-deps' : ''}` : 'npm install';
  }
  const frozen = lockfile ? [berry ? '--immutable' : '--frozen-lockfile'] : [];
  const filters = name === 'pnpm' ? unusedMembers(workspace, calls).flatMap((path) => ['--filter', `!./${path}`]) : [];
  return shellJoin([name, 'install', ...frozen, ...filters]);
}

/** Websites and examples often weigh more than the rest together. pnpm can leave them out without affecting others. */
function unusedMembers(workspace: Workspace, calls: RunnerCall[]): string[] {
  const { root, members } = workspace;
  if (calls.some(({ cwd }) => cwd === root.folder)) return [];
  const kept = members.filter(
    ({ folder }) => !isSideFolder(folder, root.folder) || calls.some(({ cwd }) => isInside(folder, cwd)),
  );
  const needed = inBuildOrder(workspace, [root, ...kept]);
  const patterns = members
    .filter((member) => !needed.includes(member))
    .map(({ folder }) => {
      const unused = selfAndParents(folder).findLast(
        (parent) => isSideFolder(parent, root.folder) && !needed.some((one) => isInside(one.folder, parent)),
      );
      return unused && unused !== folder
        ? `${relativePath(root.folder, unused)}/**`
        : relativePath(root.folder, folder);
    });
  return unique(patterns);
}

async function nodeVersion(tree: Tree, { folder, manifest }: Package): Promise<string> {
  const volta = /^\d+(\.\d+){0,2}$/.exec(text(table(manifest.volta).node) ?? '')?.[0];
  return (
    (await pinnedVersion(tree, folder, 'node')) ??
    volta ??
    releaseFor(text(table(manifest.engines).node), NODE_RELEASES)
  );
}
