import { irreversibleEdits } from '../../config/irreversible.ts';
import { planSetup } from '../../config/setup-plan.ts';
import { LIMITS } from '../../core/limits.ts';
import { unique } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import { decodeText } from '../../core/text.ts';
import { globMatcher } from '../../formats/globs.ts';
import { diffText } from '../../git/diff.ts';
import { gapsOfTree } from '../../git/gaps.ts';
import type { Tree } from '../../git/tree.ts';
import { isProse } from '../../map/graph/file-kinds.ts';
import type { ProjectLayout } from '../../map/selection/project-layout.ts';
import type { EditHunk, Lane, PlanEvent } from '../../model/events.ts';
import type { Project, Suite } from '../../model/project.ts';
import type { ChangedFile, Selection } from '../../model/selection.ts';
import { laneOf } from './lanes.ts';
import type { MixedTree } from './mixed-trees.ts';

export interface PlanInput {
  project: Project;
  layout: Pick<ProjectLayout, 'targets' | 'targetsFor' | 'compilersOf'>;
  selection: Selection;
  base: Tree;
  head: Tree;
  cross: MixedTree;
  /** What the head's own files declare, where they can be read. It only explains a head that cannot start. */
  headProject: Project | undefined;
  inShard(file: string): boolean;
  isFirstShard: boolean;
  reproduceFlags: string[];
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
      tests: cross.selfContained.has(file) ? [file] : (testsByChange.get(file) ?? []),
      hunks: await hunksOf(base, head, file),
    })),
  );
  const crossed = new Set([...cross.overlay.paths, ...unique(harness.map(({ tests }) => tests)).flat()]);
  const selected = selection.selected.filter(({ file }) => input.inShard(file));
  const isIgnored = globMatcher(project.behavior.ignore, { dot: true });
  const changes = selection.changes.filter(({ path }) => !isIgnored(path));

  const lanes: Lane[] = [];
  const notVerified: string[] = [];
  for (const suite of project.suites) {
    const ownLanes = layout.targets
      .filter((target) => target.suite === suite)
      .flatMap((target) => laneOf(target, { ...input, changes, selected, crossed }) ?? []);
    const touched = ownLanes.length > 0 || changes.some(({ path }) => isInside(path, suite.root));
    if (touched && suite.stepsNotRun.length > 0)
      notVerified.push(`Steps of the test script that Onus does not run: ${suite.stepsNotRun.join('; ')}`);
    if (ownLanes.length === 0) continue;
    const moved = movedTools(suite, input.headProject);
    if (moved) notVerified.push(moved);
    const mayNotStart = await whyHeadMayNotStart(suite, input);
    lanes.push(...ownLanes.map((lane) => ({ ...lane, mayNotStart })));
  }
  if (lanes.length > 0) notVerified.push(...unique([...(await gapsOfTree(head)), ...(await gapsOfTree(base))]));
  return {
    type: 'plan',
    selection,
    lanes,
    retries: project.behavior.retries,
    // A whole step may depend on files that the map takes for inert.
    codeChanged: changes.some(
      ({ role }) =>
        role === 'code' || role === 'other' || (role === 'inert' && lanes.some(({ invocation }) => invocation.step)),
    ),
    harness,
    irreversible: lanes.length + selection.selected.length > 0 ? await irreversibleEdits(base, head) : [],
    withoutRunner: selected.map(({ file }) => file).filter((file) => layout.targetsFor(file).length === 0),
    notVerified,
    gaps: unrunnableChanges(project, changes),
    knownFailing: project.behavior.knownFailing,
    reproduceFlags: input.reproduceFlags,
    flakedBefore: input.flakedBefore,
  };
}

function unrunnableChanges({ unrunnable }: Project, changes: readonly ChangedFile[]): string[] {
  const paths = changes.filter(({ path, role }) => role !== 'inert' || !isProse(path)).map(({ path }) => path);
  return unique(
    unrunnable.filter(({ globs }) => paths.some(globMatcher(globs, { dot: true }))).map(({ reason }) => reason),
  );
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

export async function whyHeadMayNotStart(
  suite: Suite,
  { base, head, headProject }: Pick<PlanInput, 'base' | 'head' | 'headProject'>,
): Promise<string | undefined> {
  return movedTools(suite, headProject) ?? withheldSetupEnv(suite, base, head);
}

function movedTools(suite: Suite, headProject: Project | undefined): string | undefined {
  const runnersOf = ({ invocations }: Suite): string =>
    unique(invocations.flatMap(({ runner, step }) => (step ? [] : [runner])))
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
    `The change moves from ${from} to ${to}, and the base's install and test commands may not work on it. Its own apply in full once it is merged.`
  );
}

async function withheldSetupEnv({ environment }: Suite, base: Tree, head: Tree): Promise<string | undefined> {
  if (environment.setupEnv.length === 0) return undefined;
  const [before, after] = await Promise.all([planSetup(environment, base), planSetup(environment, head)]);
  if (before.trustDigest === after.trustDigest) return undefined;
  return `The change edits what setup may run or where it downloads from, so its setup was not given ${environment.setupEnv.join(', ')}, and its tests could not start.`;
}
