import { unique } from '../../../core/lists.ts';
import { isInside } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RunnerCall } from '../../../model/detection.ts';
import { commandIn } from '../../shared/project/invocations.ts';
import { RUNNER_ENTRIES } from '../runners/reporting/index.ts';
import { testFilesOf } from '../runners/reporting/runner.ts';
import { isBuildStep, unbuiltPackages, unlessRemoved } from './builds.ts';
import type { ScriptCall } from './script-calls.ts';
import { HOUSEKEEPING, PLAIN_TEST, withoutThresholds } from './step-kinds.ts';
import type { OtherStep, ScriptStep } from './test-script.ts';
import { inBuildOrder, type Package, packagesOf, type Workspace } from './workspace.ts';

export interface TestPlan {
  /** Each with the build that it needs, for the workspace's root. */
  calls: { call: RunnerCall; build: string }[];
  notRun: OtherStep[];
  elsewhere: ScriptCall[];
}

/** Gives each step of a test script its part: a call of its own, a build for later calls, or a step that is not run. */
export async function planSteps(
  tree: Tree,
  workspace: Workspace,
  installer: string,
  written: ScriptStep[],
): Promise<TestPlan> {
  const steps = await Promise.all(written.map((step) => unlessFilesAreUnknown(tree, step)));
  const others = steps.flatMap((step) => ('other' in step ? step.other : []));
  const builders = new Set<OtherStep>();
  for (const step of others) if (await isBuildStep(tree, step)) builders.add(step);
  const isTest = (step: ScriptStep): boolean =>
    'other' in step ? step.other.role === 'other' && !builders.has(step.other) : 'call' in step;
  const lastTest = steps.findLastIndex(isTest);
  const isBuild = (step: ScriptStep, at: number): boolean =>
    at < lastTest && 'other' in step && builders.has(step.other) && !HOUSEKEEPING.test(step.other.words.join(' '));
  const lastBuild = steps.findLastIndex(isBuild);
  const mayPrepare = ({ role, words }: OtherStep): boolean => role === 'other' && !PLAIN_TEST.test(words.join(' '));

  const builds: OtherStep[] = [];
  const preparing: OtherStep[] = [];
  const notRun: OtherStep[] = [];
  const calls: RunnerCall[] = [];
  const prepared = (call: RunnerCall): RunnerCall => {
    const before = preparing
      .filter(({ inOwnTests, script }) => !inOwnTests || isInside(call.cwd, script.folder))
      .map((step) => commandIn(call.cwd, step));
    return { ...call, script: call.script && { ...call.script, before: unique(before) } };
  };
  for (const [at, step] of steps.entries()) {
    if ('call' in step) calls.push(prepared(step.call));
    if (!('other' in step)) continue;
    const { other } = step;
    const followsCalls = calls.some(({ cwd }) => isInside(cwd, other.script.folder));
    // What a script clears away after one test must still be there for that test.
    if (followsCalls && at > lastBuild && HOUSEKEEPING.test(other.words.join(' '))) preparing.push(other);
    else if (at < lastTest && builders.has(other)) builds.push(other.mayFail ? lenientStep(other) : other);
    else if (other.role === 'not-run') notRun.push(other);
    else if (!HOUSEKEEPING.test(other.words.join(' '))) {
      // A failing test is a finding even where the script would go on.
      const isExcused = other.mayFail && mayPrepare(other) && !/test|spec/i.test(other.text);
      if (isExcused) notRun.push(other);
      else calls.push(prepared(wholeCall(other)));
      if (!mayPrepare(other) && !builders.has(other)) continue;
      // The step's own case reports its failure, so the build goes on without it.
      if (at < lastBuild) builds.push(lenientStep(other));
      else preparing.push(other);
    }
  }

  const needs = (cwd: string, step: OtherStep): boolean => isNeeded(workspace, cwd, step);
  // A build that no test waits for can still fail the script.
  const unneeded = builds.filter((step) => builders.has(step) && !calls.some(({ cwd }) => needs(cwd, step)));
  const byFolder = new Map<string, string>();
  const planned: TestPlan['calls'] = [];
  for (const call of [...calls, ...unneeded.map(wholeCall)]) {
    const wanted = builds.filter(
      (step) => needs(call.cwd, step) && !(unneeded.includes(step) && step.cwd === call.cwd),
    );
    const build = byFolder.get(call.cwd) ?? (await buildFor(tree, workspace, installer, call.cwd, wanted));
    byFolder.set(call.cwd, build);
    planned.push({ call, build });
  }
  return { calls: planned, notRun, elsewhere: steps.flatMap((step) => ('elsewhere' in step ? step.elsewhere : [])) };
}

/** These runners are handed the files that Onus finds. Where it finds none, as for generated tests, the step runs whole. */
async function unlessFilesAreUnknown(tree: Tree, step: ScriptStep): Promise<ScriptStep> {
  if (!('call' in step) || !step.whole) return step;
  const entry = RUNNER_ENTRIES.find(({ name }) => name === step.call.runner);
  return entry && (await testFilesOf(entry, step.call, tree)).collected.length === 0 ? { other: step.whole } : step;
}

function wholeCall({ cwd, env, text, file, script }: OtherStep): RunnerCall {
  return { runner: 'script', cwd, args: [], env, step: { command: withoutThresholds(text), file }, script };
}

function lenientStep(step: OtherStep): OtherStep {
  return { ...step, env: {}, text: leniently(commandIn(step.cwd, step)) };
}

function leniently(command: string): string {
  return `{ ${command} || true; }`;
}

function packageAt(workspace: Workspace, cwd: string): Package {
  return packagesOf(workspace).findLast(({ folder }) => isInside(cwd, folder)) ?? workspace.root;
}

/** Whether the tests in `cwd` may need a build step: it is their package's, the root's, or a dependency's. */
function isNeeded(workspace: Workspace, cwd: string, step: OtherStep): boolean {
  const tested = packageAt(workspace, cwd);
  if (step.shared || tested === workspace.root || isInside(step.cwd, cwd)) return true;
  return [workspace.root, ...inBuildOrder(workspace, [tested])].includes(packageAt(workspace, step.cwd));
}

async function buildFor(
  tree: Tree,
  workspace: Workspace,
  installer: string,
  cwd: string,
  scripted: OtherStep[],
): Promise<string> {
  const { root } = workspace;
  const tested = packageAt(workspace, cwd);
  const isScripted = ({ folder }: Package): boolean =>
    scripted.some((step) => step.script.folder === folder && step.role === 'build');
  const unbuilt = isScripted(root) ? [] : await unbuiltPackages(tree, workspace, tested);
  // Nobody asked for these builds, so the tests decide whether a failure in one matters.
  const implied = unbuilt
    .filter((one) => !isScripted(one))
    .map(({ folder }) => leniently(commandIn(root.folder, { cwd: folder, env: {}, text: `${installer} run build` })));
  const inOtherMember = ({ cwd }: OtherStep): boolean =>
    workspace.members.some(({ folder }) => folder === cwd && folder !== tested.folder);
  const asked = scripted.map((step) => (inOtherMember(step) ? unlessRemoved : commandIn)(root.folder, step));
  return unique([...implied, ...asked]).join(' && ');
}
