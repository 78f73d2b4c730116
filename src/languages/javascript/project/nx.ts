import { unique } from '../../../core/lists.ts';
import { folderOf, inFolder, isInside, nameOf, relativePath, resolvePath } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { globMatcher } from '../../../formats/globs.ts';
import { leaves, list, strings, stringTable, type Table, table, text } from '../../../formats/loose.ts';
import { foldersWith, readJsonc } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { ScriptCall } from './script-calls.ts';
import type { Prerequisite, TaskGraph } from './task-runners.ts';
import { dependenciesOf, type Package, readPackage, type Workspace } from './workspace.ts';

/** Plugins that give a target to each project with such a config file. `option` renames the target. */
const INFERRED = [
  { plugin: /^@nx\/jest\/plugin$/, config: /^jest\.config\.[cm]?[jt]s$/, option: 'targetName', command: 'jest' },
  {
    plugin: /^@nx\/(vite\/plugin|vitest)$/,
    config: /^vite(st)?\.config\.[cm]?[jt]s$/,
    option: 'testTargetName',
    command: 'vitest run',
  },
];

/** Nx's projects and targets, from nx.json, project.json and package.json. */
export async function nxGraph(tree: Tree, workspace: Workspace): Promise<TaskGraph> {
  const { root } = workspace;
  const config = await readJsonc(tree, inFolder(root.folder, 'nx.json'));
  const declared = config ? foldersWith(tree, /^project\.json$/).filter((folder) => isInside(folder, root.folder)) : [];
  const folders = [
    ...workspace.members.map(({ folder }) => folder),
    ...declared,
    ...(root.manifest.nx ? [root.folder] : []),
  ];
  const settings = new Map<Package, Table>();
  for (const folder of unique(folders)) {
    const one = await readPackage(tree, folder);
    const own = { ...table(one.manifest.nx), ...(await readJsonc(tree, inFolder(folder, 'project.json'))) };
    const implicit = strings(own.implicitDependencies).map((name) => [name, '*']);
    const dependencies = { ...dependenciesOf(one.manifest), ...Object.fromEntries(implicit) };
    const name = text(own.name) ?? one.name ?? nameOf(folder);
    settings.set({ ...one, name, manifest: { ...one.manifest, dependencies } }, own);
  }
  const plugins = list(config?.plugins).map((entry) => (typeof entry === 'string' ? { plugin: entry } : table(entry)));

  const targetOf = (project: Package, task: string): Table => {
    const own = table(settings.get(project), 'targets', task);
    const byKey = table(config?.targetDefaults);
    const defaults = table(byKey[text(own.executor) ?? ''] ?? byKey[task]);
    return { ...defaults, ...own, options: { ...table(defaults.options), ...table(own.options) } };
  };

  const inferredCommand = ({ folder }: Package, task: string): string | undefined =>
    INFERRED.find(({ plugin, config: file, option }) => {
      const path = tree.paths().find((one) => file.test(nameOf(one)) && folderOf(one) === folder);
      const own = plugins.filter((entry) => plugin.test(text(entry.plugin) ?? ''));
      const naming = own.filter((entry) => (text(table(entry, 'options')[option]) ?? 'test') === task);
      return path !== undefined && naming.some((entry) => covers(entry, relativePath(root.folder, path)));
    })?.command;

  const callOf = (project: Package, script: string): ScriptCall | undefined => {
    const call = { target: project, script, args: [] };
    const target = targetOf(project, script);
    const isDeclared = script in table(settings.get(project), 'targets');
    const byNx = (words: string[]): ScriptCall => ({
      ...call,
      task: { command: shellJoin(['nx', ...words]), cwd: root.folder, env: { NX_DAEMON: 'false' }, opaque: true },
    });
    if (isDeclared && (target.executor || target.command)) {
      if (target.executor === 'nx:noop') return undefined;
      const task = executorTask(target, project, root.folder);
      return task ? { ...call, task } : byNx(['run', `${project.name}:${script}`]);
    }
    const included = settings.get(project)?.includedScripts;
    const isTarget = included === undefined || strings(included).includes(script);
    const body = project.scripts[script];
    if (isTarget && body !== undefined && !/^nx (?!exec)/.test(body)) return call;
    const command = inferredCommand(project, script);
    if (command) {
      const { args, env } = table(target.options);
      const task = { command: [command, ...leaves(args)].join(' '), cwd: project.folder, env: stringTable(env) };
      return { ...call, task };
    }
    // Another plugin may give the project this target. `run-many` does nothing where it does not.
    const mayBeInferred = plugins.some(
      (entry) => leaves(table(entry, 'options')).includes(script) && !(script === 'test' && isKnown(entry)),
    );
    if (!mayBeInferred) return undefined;
    return /^(lint|typecheck)$/.test(script)
      ? { ...call, task: { command: script === 'lint' ? 'eslint .' : 'tsc --noEmit', cwd: project.folder, env: {} } }
      : byNx(['run-many', '-t', script, '-p', project.name ?? '']);
  };

  return {
    workspace: { ...workspace, members: [...settings.keys()] },
    callOf,
    prerequisitesOf: (project, task) => list(targetOf(project, task).dependsOn).map(prerequisiteOf),
  };
}

function isKnown(entry: Table): boolean {
  return INFERRED.some(({ plugin }) => plugin.test(text(entry.plugin) ?? ''));
}

function covers({ include, exclude }: Table, path: string): boolean {
  const matches = (globs: unknown): boolean => strings(globs).length > 0 && globMatcher(strings(globs))(path);
  return (include === undefined || matches(include)) && !matches(exclude);
}

function prerequisiteOf(entry: unknown): Prerequisite {
  if (typeof entry === 'string')
    return { task: entry.replace(/^\^/, ''), of: entry.startsWith('^') ? 'dependencies' : 'self' };
  const { target, projects = 'self', dependencies } = table(entry);
  const task = text(target) ?? '';
  if (dependencies || projects === 'dependencies') return { task, of: 'dependencies' };
  return { task, of: projects === 'self' ? 'self' : leaves(projects) };
}

/** The command that an executor stands for; nothing when only Nx can run it. */
function executorTask(target: Table, project: Package, root: string): ScriptCall['task'] {
  const folder = relativePath(root, project.folder) || '.';
  const filled = (value: string): string =>
    value
      .replaceAll('{workspaceRoot}/', '')
      .replaceAll('{projectRoot}', folder)
      .replaceAll('{projectName}', project.name ?? '');
  const options = table(target.options);
  const option = (name: string): string | undefined => text(options[name]) && filled(String(options[name]));
  const executor = text(target.executor)?.replace(/^(@nx\/|@nrwl\/)/, '') ?? 'nx:run-commands';
  const env = stringTable(options.env);
  const jestConfig = option('jestConfig');
  if (executor === 'jest:jest' && jestConfig) {
    // The executor runs in the workspace's root. The folder keeps other projects' tests from being offered to it.
    const command = shellJoin(['jest', '--config', jestConfig, ...(folder === '.' ? [] : [`${folder}/`])]);
    return { command, cwd: root, env };
  }
  if (executor === 'vite:test' || executor === 'vitest:test') {
    const file = option('configFile') ?? option('config');
    const flags = file ? ['--config', relativePath(folder, file)] : [];
    return { command: shellJoin(['vitest', 'run', ...flags]), cwd: project.folder, env };
  }
  if (/^(eslint:lint|linter:eslint)$/.test(executor)) return { command: 'eslint .', cwd: project.folder, env };
  if (executor === 'nx:run-script') return { command: `npm run ${option('script')}`, cwd: project.folder, env };
  if (!executor.endsWith(':run-commands') || options.envFile || options.readyWhen || options.args) return undefined;
  const commands = [target.command, options.command, ...list(options.commands)]
    .flatMap((entry) => text(entry) ?? text(table(entry).command) ?? [])
    .map((command) => `(${filled(command)})`);
  const cwd = resolvePath(root, option('cwd') ?? '') ?? root;
  return commands.length === 0 || /\{args/.test(commands.join())
    ? undefined
    : { command: commands.join(' && '), cwd, env };
}
