import { unique } from '../../../core/lists.ts';
import { folderOf, inFolder, isInside, nameOf, relativePath, selfAndParents } from '../../../core/paths.ts';
import { table, text } from '../../../formats/loose.ts';
import { foldersWith, isSideFolder, mayBeProject, pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../../../model/detection.ts';
import { commandIn } from '../../shared/project/invocations.ts';
import { pinnedVersion, releaseFor } from '../../shared/project/toolchain.ts';
import { browserInstalls } from '../install/browsers.ts';
import { CURRENT_NODE, type Installer, installerOf } from '../install/installers.ts';
import { TEST_FILE } from './builds.ts';
import { bareCall } from './runner-call.ts';
import type { ScriptCall } from './script-calls.ts';
import { planSteps, type TestPlan } from './test-plan.ts';
import { type ScriptStep, scriptFollower } from './test-script.ts';
import {
  dependenciesOf,
  inBuildOrder,
  type Package,
  packagesOf,
  readPackage,
  type Workspace,
  workspaceOf,
} from './workspace.ts';

const NODE_RELEASES = [CURRENT_NODE, '26', '22', '20', '18', '16', '14', '12'] as const;
const NODE_PINS = { files: ['.nvmrc', '.node-version'], asdfName: 'nodejs' };
const TEST_SCRIPTS = ['test', 'test:unit', 'test-unit', 'unit', 'test:ci', 'test:run', 'test:node', 'tests', 'spec'];

export async function detectNode(tree: Tree, scope: string): Promise<DetectedSuite[]> {
  const suites: DetectedSuite[] = [];
  const covered = new Set<string>();
  const add = async (workspace: Workspace, entries?: ScriptCall[]): Promise<void> => {
    for (const one of packagesOf(workspace)) covered.add(one.folder);
    const installer = await installerOf(tree, workspace.root);
    const plan = await testPlan(tree, workspace, installer, scope, entries);
    suites.push(...(await suitesOf(tree, workspace, installer, plan)));
    for (const { target } of plan.elsewhere) {
      if (covered.has(target.folder) || !isInside(target.folder, scope)) continue;
      const other = await workspaceOf(tree, target.folder);
      const calls = packagesOf(other).flatMap((one) =>
        plan.elsewhere.filter((call) => call.target.folder === one.folder).map((call) => ({ ...call, target: one })),
      );
      await add(other, calls);
    }
  };
  for (const folder of foldersWith(tree, /^package\.json$/)) {
    if (covered.has(folder) || !(await isProject(tree, folder, scope, covered))) continue;
    await add(await workspaceOf(tree, folder));
  }
  return suites.length > 0 ? suites : suitesWithoutManifest(tree, scope);
}

/** A manifest inside another package, or in a folder such as `email-templates`, must say how it is tested. */
async function isProject(tree: Tree, folder: string, scope: string, covered: Set<string>): Promise<boolean> {
  if (folder === scope) return true;
  const isPlain = mayBeProject(folder, scope);
  if (!isPlain && !(/^[^._].*[-_]/.test(nameOf(folder)) && mayBeProject(inFolder(folderOf(folder), 'package'), scope)))
    return false;
  const isNested = selfAndParents(folder).some((parent) => covered.has(parent));
  return (isPlain && !isNested) || (await readPackage(tree, folder)).scripts.test !== undefined;
}

async function suitesWithoutManifest(tree: Tree, scope: string): Promise<DetectedSuite[]> {
  if (!(await testsImport(tree, scope, 'node:test'))) return [];
  const image = `node:${(await pinnedVersion(tree, scope, 'node', NODE_PINS)) ?? CURRENT_NODE}`;
  const invocations = [bareCall('node:test', scope)];
  return [{ root: scope, workdir: scope, installer: 'npm', image, installs: [], invocations }];
}

/** Packages whose tests need the same build share a suite. All share one install. */
async function suitesOf(
  tree: Tree,
  workspace: Workspace,
  installer: Installer,
  { calls: planned, notRun }: TestPlan,
): Promise<DetectedSuite[]> {
  const { root } = workspace;
  const calls = planned.map(({ call }) => call);
  const byBuild = new Map<string, RunnerCall[]>(calls.length > 0 ? [] : [['', []]]);
  for (const { call, build } of planned) byBuild.set(build, [...(byBuild.get(build) ?? []), call]);
  const common: Omit<DetectedSuite, 'root' | 'invocations' | 'stepsNotRun'> = {
    workdir: root.folder,
    installer: installer.name,
    image: `node:${await nodeVersion(tree, root)}`,
    installs: [
      await installCommand(tree, workspace, installer, calls),
      ...(await browserInstalls(tree, root.folder, calls)),
    ],
  };
  const testsIn = (some: RunnerCall[], folder: string): boolean => some.some(({ cwd }) => cwd === folder);
  const notRunWith = (own: RunnerCall[]): string[] =>
    notRun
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

/** From `entries`, else the top package's script, else those of the members, else the dependencies. */
async function testPlan(
  tree: Tree,
  workspace: Workspace,
  installer: Installer,
  scope: string,
  entries?: ScriptCall[],
): Promise<TestPlan> {
  const follow = await scriptFollower(tree, workspace, installer);
  const planOf = (steps: ScriptStep[]): Promise<TestPlan> => planSteps(tree, workspace, installer.name, steps);
  if (entries) return planOf(follow(entries));
  const isTest = (step: ScriptStep): boolean => !('other' in step) || step.other.role === 'other';
  const stepsOf = (target: Package): ScriptStep[] => {
    const scripts = TEST_SCRIPTS.filter((script) => target.scripts[script]);
    const each = scripts.map((script) => follow([{ target, script, args: [] }]));
    return each.find((steps) => steps.some(isTest)) ?? each[0] ?? [];
  };
  const inScope = packagesOf(workspace).filter(({ folder }) => isInside(folder, scope));
  const top = inScope.includes(workspace.root) ? workspace.root : inScope.find(({ folder }) => folder === scope);
  const own = top ? stepsOf(top) : [];
  if (own.some(isTest)) return planOf(own);
  const steps = [...own, ...inScope.filter((one) => one !== top).flatMap(stepsOf)];
  const runner = top && !steps.some(isTest) ? await impliedRunner(tree, top) : undefined;
  const plan = await planOf(top && runner ? [...steps, { call: bareCall(runner, top.folder) }] : steps);
  return { ...plan, calls: plan.calls.map((one) => ({ ...one, call: { ...one.call, inferred: true } })) };
}

async function impliedRunner(tree: Tree, { folder, manifest }: Package): Promise<RunnerCall['runner'] | undefined> {
  const dependencies = dependenciesOf(manifest);
  const runner = (['vitest', 'jest', 'mocha', 'ava', 'jasmine', 'tap'] as const).find((name) => name in dependencies);
  if (runner) return runner;
  for (const builtIn of ['node', 'bun'])
    if (await testsImport(tree, folder, `${builtIn}:test`)) return builtIn === 'node' ? 'node:test' : builtIn;
  return '@playwright/test' in dependencies ? 'playwright' : undefined;
}

async function testsImport(tree: Tree, folder: string, module: string): Promise<boolean> {
  const tests = pathsIn(tree, folder).filter((path) => TEST_FILE.test(path) && !isSideFolder(path, folder));
  const sources = await Promise.all(tests.slice(0, 10).map((path) => tree.readText(path)));
  return sources.some((source) => new RegExp(`['"]${module}['"]`).test(source ?? ''));
}

async function installCommand(
  tree: Tree,
  workspace: Workspace,
  installer: Installer,
  calls: RunnerCall[],
): Promise<string[]> {
  const { name, lockfile, berry } = installer;
  if (name === 'npm') {
    // npm 6 wrote the first format, and did not install peer dependencies.
    const isOld = /"lockfileVersion":\s*1\b/.test((await tree.readText(lockfile ?? '')) ?? '');
    return lockfile ? ['npm', 'ci', ...(isOld ? ['--legacy-peer-deps'] : [])] : ['npm', 'install'];
  }
  const frozen = lockfile ? [berry ? '--immutable' : '--frozen-lockfile'] : [];
  const filters = name === 'pnpm' ? unusedMembers(workspace, calls).flatMap((path) => ['--filter', `!./${path}`]) : [];
  return [name, 'install', ...frozen, ...filters];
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
    (await pinnedVersion(tree, folder, 'node', NODE_PINS)) ??
    volta ??
    releaseFor(text(table(manifest.engines).node), NODE_RELEASES)
  );
}
