import { inFolder } from '../../../core/paths.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { strings, type Table, table } from '../../../formats/loose.ts';
import { readJsonc } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { nxGraph } from './nx.ts';
import { type ScriptCall, selectMembers, splitAtDashes, VALUED } from './script-calls.ts';
import { inBuildOrder, type Package, packagesOf, type Workspace } from './workspace.ts';

const TASK_VALUED = new RegExp(
  `${VALUED.source}|^(-[tpc]|--(targets?|parallel|configuration|base|head|output-style|outputStyle|output-logs|log-order|cache-dir|env-mode|ui))$`,
);

/** A task that must run before another. */
export interface Prerequisite {
  task: string;
  /** The project's own task, that of its dependencies, or that of the projects with these names. */
  of: 'self' | 'dependencies' | string[];
}

/** A task runner's view of a workspace. */
export interface TaskGraph {
  /** The workspace's members are the task runner's projects. */
  workspace: Workspace;
  /** How a project runs a task; nothing when it has no such task. */
  callOf(project: Package, task: string): ScriptCall | undefined;
  prerequisitesOf(project: Package, task: string): Prerequisite[];
}

export type TaskRunners = Record<'turbo' | 'nx' | 'lerna', TaskGraph>;

export async function taskRunnersOf(tree: Tree, workspace: Workspace): Promise<TaskRunners> {
  const nx = await nxGraph(tree, workspace);
  // Lerna runs package scripts, in the order that nx.json gives.
  return { turbo: await turboGraph(tree, workspace), nx, lerna: { ...nx, callOf: packageScript } };
}

function packageScript(target: Package, script: string): ScriptCall | undefined {
  return target.scripts[script] === undefined ? undefined : { target, script, args: [] };
}

async function turboGraph(tree: Tree, workspace: Workspace): Promise<TaskGraph> {
  const { root } = workspace;
  const tasks = new Map<Package, Table>();
  for (const one of packagesOf(workspace)) {
    const path = inFolder(one.folder, 'turbo.json');
    const config = (await readJsonc(tree, path)) ?? (await readJsonc(tree, `${path}c`));
    tasks.set(one, table(config?.tasks ?? config?.pipeline));
  }
  const shared = tasks.get(root) ?? {};
  const isSinglePackage = workspace.members.length === 0;
  return {
    workspace: { ...workspace, members: packagesOf(workspace) },
    callOf: (project, task) =>
      project !== root || isSinglePackage || `//#${task}` in shared ? packageScript(project, task) : undefined,
    prerequisitesOf(project, task) {
      const inherited = strings(
        table(shared[`${project === root ? '//' : project.name}#${task}`] ?? shared[task]).dependsOn,
      );
      const own = project === root ? undefined : table(tasks.get(project)?.[task]).dependsOn;
      const entries = own
        ? strings(own).flatMap((entry) => (entry === '$TURBO_EXTENDS$' ? inherited : entry))
        : inherited;
      return entries.map((entry): Prerequisite => {
        const [name = '', named] = entry.split('#');
        if (named !== undefined) return { task: named, of: [name] };
        return { task: entry.replace(/^\^/, ''), of: entry.startsWith('^') ? 'dependencies' : 'self' };
      });
    },
  };
}

/** The tasks that a command of Turborepo, Nx or Lerna runs, each after its prerequisites. Nothing for any other command. */
export function taskCalls([program = '', ...rest]: string[], runners: TaskRunners): ScriptCall[] | undefined {
  if (program !== 'turbo' && program !== 'nx' && program !== 'lerna') return undefined;
  const graph = runners[program];
  const [own, args] = splitAtDashes(rest);
  const valued = program === 'nx' ? TASK_VALUED : new RegExp(`(?!^--parallel$)(${TASK_VALUED.source})`);
  const parsed = parseArguments(own, valued);
  const [verb = '', ...operands] = parsed.positionals;
  const listed = (option: RegExp): string[] =>
    [...parsed.valuesMatching(option), ...operands].flatMap((word) => word.split(','));
  const selected = selectMembers(graph.workspace, parsed, /^(-F|-p|--filter|--scope|--projects?)$/);
  const inEach = (task: string): [Package, string][] => selected.map((project) => [project, task]);
  const inNamed = (name: string, task: string): [Package, string][] =>
    projectsNamed(graph, [name]).map((project) => [project, task]);
  const wanted = (): [Package, string][] => {
    if (program === 'lerna') return verb === 'run' ? listed(/^$/).flatMap(inEach) : [];
    if (program === 'turbo') {
      return (verb === 'run' ? operands : parsed.positionals).flatMap((word) => {
        const [name = '', task] = word.split('#');
        return task === undefined ? inEach(name) : inNamed(name, task);
      });
    }
    // Only Nx knows what a configuration or a tag stands for, so such a command runs whole.
    if (parsed.options.some(([option, value]) => /^(-c|--configuration)$/.test(option) || value.includes('tag:')))
      return [];
    if (verb === 'run-many' || verb === 'affected') return listed(/^(-t|--targets?)$/).flatMap(inEach);
    const atRoot = graph.workspace.members.find(({ folder }) => folder === graph.workspace.root.folder);
    if (operands.length === 0) return atRoot ? [[atRoot, verb]] : [];
    const [name = '', task = ''] = (operands[0] ?? '').split(/:(.*)/);
    return verb === 'run' ? inNamed(name, task) : inNamed(name, verb);
  };
  const calls = inTaskOrder(graph, wanted(), args);
  return calls.some(({ prerequisite }) => !prerequisite) ? calls : undefined;
}

function projectsNamed({ workspace: { root, members } }: TaskGraph, names: string[]): Package[] {
  return members.filter((one) => names.includes(one.name ?? '') || (one === root && names.includes('//')));
}

function inTaskOrder(graph: TaskGraph, wanted: [Package, string][], args: string[]): ScriptCall[] {
  const calls = new Map<string, ScriptCall | undefined>();
  const seen = new Set<string>();
  const visit = (project: Package, task: string, isShared: boolean): void => {
    const id = `${project.folder}\0${task}`;
    if (seen.has(`${id}\0${isShared}`)) return;
    seen.add(`${id}\0${isShared}`);
    for (const { task: earlier, of } of graph.prerequisitesOf(project, task)) {
      const dependencies = (): Package[] => inBuildOrder(graph.workspace, [project]).filter((one) => one !== project);
      const projects = of === 'self' ? [project] : of === 'dependencies' ? dependencies() : projectsNamed(graph, of);
      for (const one of projects) visit(one, earlier, isShared || Array.isArray(of));
    }
    const call = graph.callOf(project, task);
    const isWanted = wanted.some(([one, name]) => one === project && name === task);
    const prerequisite = isShared || calls.get(id)?.prerequisite === 'any' ? 'any' : 'dependants';
    calls.set(id, call && (isWanted ? { ...call, args } : { ...call, prerequisite }));
  };
  for (const [project, task] of wanted) visit(project, task, false);
  return [...calls.values()].flatMap((call) => call ?? []);
}
