import { irreversibleEdits } from '../config/harness.ts';
import type { Project, Suite } from '../config/project.ts';
import { planSetup } from '../config/setup-plan.ts';
import { LIMITS } from '../core/limits.ts';
import { unique } from '../core/lists.ts';
import { decodeText } from '../core/text.ts';
import { diffText } from '../git/diff.ts';
import { gapsOfTree } from '../git/gaps.ts';
import type { Tree } from '../git/tree.ts';
import type { Selection } from '../map/selection.ts';
import type { ProjectLayout } from '../runners/layout.ts';
import type { EditHunk, Lane, PlanEvent } from './events.ts';
import type { MixedTree } from './mixed-trees.ts';

export interface PlanInput {
  project: Project;
  layout: Pick<ProjectLayout, 'targetsFor'>;
  selection: Selection;
  base: Tree;
  head: Tree;
  cross: MixedTree;
  /** What the head's own files declare, where they can be read. It never decides how anything runs. */
  headProject: Project | undefined;
  inShard(file: string): boolean;
  flakedBefore: PlanEvent['flakedBefore'];
}

export function planWithoutRuns(selection: Selection): PlanEvent {
  return {
    type: 'plan',
    selection,
    lanes: [],
    retries: 0,
    codeChanged: true,
    harness: [],
    irreversible: [],
    withoutRunner: [],
    notVerified: [],
    flakedBefore: [],
  };
}

export async function planRuns(input: PlanInput): Promise<PlanEvent> {
  const { project, layout, selection, base, head, cross } = input;
  const testsByChange = new Map(selection.changes.map(({ path, tests }) => [path, tests]));
  const harness = await Promise.all(
    cross.overlay.paths.map(async (file) => ({
      file,
      tests: testsByChange.get(file) ?? [],
      hunks: await hunksOf(base, head, file),
    })),
  );
  const crossed = new Set(harness.flatMap(({ file, tests }) => [file, ...tests]));
  const selected = selection.selected.filter(({ file }) => input.inShard(file));

  const lanes: Lane[] = [];
  const notVerified: string[] = [];
  for (const suite of project.suites) {
    const ownLanes = suite.invocations.flatMap((invocation) => {
      const tests = selected.filter(({ file }) =>
        layout.targetsFor(file).some((target) => target.invocation === invocation),
      );
      const on = (side: 'base' | 'head'): string[] => tests.filter((test) => test[side]).map(({ file }) => file);
      const files = { head: on('head'), base: on('base'), cross: on('base').filter((file) => crossed.has(file)) };
      return tests.length > 0 ? [{ suite: suite.name, invocation, files }] : [];
    });
    if (ownLanes.length === 0) continue;
    const moved = movedTools(suite, input.headProject);
    if (moved) notVerified.push(moved);
    const mayNotStart = moved ?? (await withheldSetupEnv(suite, base, head));
    lanes.push(...ownLanes.map((lane) => ({ ...lane, mayNotStart })));
    if (suite.stepsNotRun.length > 0)
      notVerified.push(`Steps of the test script that Onus does not run: ${suite.stepsNotRun.join('; ')}`);
  }
  if (lanes.length > 0) notVerified.push(...(await gapsOfTree(head)));
  const newFolders = foldersWithNewTestCommand(project, input.headProject);
  notVerified.push(
    ...newFolders.map(
      (folder) => `The change adds a test command for ${folder || 'the repository'}. It runs once it is merged.`,
    ),
  );
  const components = selection.components.map((each) => ({
    ...each,
    hasTests: each.hasTests || newFolders.includes(each.path),
  }));
  return {
    type: 'plan',
    selection: { ...selection, components },
    lanes,
    retries: project.behavior.retries,
    codeChanged: selection.changes.some(({ role }) => role === 'code' || role === 'other'),
    harness,
    irreversible: selection.selected.length > 0 ? await irreversibleEdits(base, head) : [],
    withoutRunner: selected.map(({ file }) => file).filter((file) => layout.targetsFor(file).length === 0),
    notVerified,
    flakedBefore: input.flakedBefore,
  };
}

async function hunksOf(base: Tree, head: Tree, file: string): Promise<EditHunk[] | undefined> {
  const [before = Buffer.of(), after = Buffer.of()] = await Promise.all([base.read(file), head.read(file)]);
  if ([before, after].some((bytes) => bytes.length > LIMITS.parsedSourceBytes || bytes.includes(0))) return undefined;
  const [oldText, newText] = [decodeText(before), decodeText(after)];
  const [oldLines, newLines] = [oldText.split(/\r?\n/), newText.split(/\r?\n/)];
  return diffText(oldText, newText).map(({ oldStart, oldCount, newStart, newCount }) => ({
    oldStart,
    newStart,
    removed: oldLines.slice(oldStart - 1, oldStart - 1 + oldCount),
    added: newLines.slice(newStart - 1, newStart - 1 + newCount),
  }));
}

function foldersWithNewTestCommand(project: Project, headProject: Project | undefined): string[] {
  const foldersOf = (suites: Suite[] = []): string[] =>
    suites.flatMap(({ invocations }) => invocations.map(({ cwd }) => cwd));
  const known = new Set(foldersOf(project.suites));
  return unique(foldersOf(headProject?.suites)).filter((folder) => !known.has(folder));
}

export function movedTools(suite: Suite, headProject: Project | undefined): string | undefined {
  const runnersOf = ({ invocations }: Suite): string =>
    unique(invocations.map(({ runner }) => runner))
      .sort()
      .join(' and ');
  const atRoot =
    headProject?.suites.filter(({ root, invocations }) => root === suite.root && invocations.length > 0) ?? [];
  const successor = atRoot.find(({ name }) => name === suite.name) ?? atRoot[0];
  if (!successor) return undefined;
  const moves = [
    [suite.installer, successor.installer],
    [runnersOf(suite), runnersOf(successor)],
    [suite, successor].map(({ environment: { setup } }) => setup && `\`${setup}\``),
  ];
  const [from, to] = moves.find(([before, after]) => before && after && before !== after) ?? [];
  return (
    from &&
    `The change moves from ${from} to ${to}, but is installed and run with the base's commands until it is merged.`
  );
}

async function withheldSetupEnv({ environment }: Suite, base: Tree, head: Tree): Promise<string | undefined> {
  if (environment.setupEnv.length === 0) return undefined;
  const [before, after] = await Promise.all([planSetup(environment, base), planSetup(environment, head)]);
  if (before.trustDigest === after.trustDigest) return undefined;
  return `The change edits what setup may run or where it downloads from, so its setup was not given ${environment.setupEnv.join(', ')}, and its tests could not start.`;
}
