import { unique } from '../../../core/lists.ts';
import { inFolder, relativePath } from '../../../core/paths.ts';
import { leaves, pick, table } from '../../../formats/loose.ts';
import { pathsIn, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { uvLocals, uvRootOf } from '../install/locked.ts';
import { pdmGroups } from '../install/pdm.ts';
import { requirementName, resolveRequirements } from '../install/requirements.ts';
import { canonicalName, groupRequirements, type PythonProject, readProject } from './project.ts';
import { toxExtras, toxRequirements } from './tox.ts';

const TEST_NAME = /^(tests?|testing|unit-?tests?|test-(deps|core))$/;
const DEV_NAME = /^(dev|develop|development|ci)$/;
const REQUIREMENTS_FILE =
  /^(?:requirements[-_./]([\w-]+)|([\w-]+?)[-_./]requirements|(?:requirements\/)?requirements)\.txt$/;

/** An extra, a group or a requirements file. Its lines are unknown when setup.py computes them. */
type NamedSet = [name: string, lines: string[] | undefined];

export interface PythonInstall {
  words: string[];
  hasPytest: boolean;
  workdir?: string;
}

/** The command that installs a project with what its tests need. */
export async function installForTests(tree: Tree, project: PythonProject): Promise<PythonInstall> {
  for (const managed of [uvInstall, poetryInstall, pdmInstall, pipenvInstall]) {
    const install = await managed(tree, project);
    if (install) return install;
  }
  return pipInstall(tree, project);
}

function namesPytest(requirements: string[] = []): boolean {
  return requirements.some((line) => requirementName(line).startsWith('pytest'));
}

/** Of named sets of requirements: those for tests, else the one with pytest, else the one for development. */
function forTests(sets: NamedSet[]): string[] {
  const named = (pattern: RegExp): typeof sets => sets.filter(([name]) => pattern.test(canonicalName(name)));
  const withPytest = [...named(DEV_NAME), ...sets].filter(([, lines]) => namesPytest(lines)).slice(0, 1);
  const tests = named(TEST_NAME);
  const chosen = tests.some(([, lines]) => !lines || namesPytest(lines)) ? tests : [...tests, ...withPytest];
  return (chosen.length > 0 ? chosen : named(DEV_NAME).slice(0, 1)).map(([name]) => name);
}

/** Adds the extras that tox tests with, without which the tests of optional features would be skipped. */
async function withToxExtras(tree: Tree, { folder, extras }: PythonProject, chosen: string[]): Promise<string[]> {
  return unique([...chosen, ...(await toxExtras(tree, folder)).filter((name) => extras.has(name))]);
}

function groupsOf({ pyproject }: PythonProject): [string, string[]][] {
  return Object.keys(table(pyproject, 'dependency-groups')).map((name) => [name, groupRequirements(pyproject, name)]);
}

async function uvInstall(tree: Tree, project: PythonProject): Promise<PythonInstall | undefined> {
  const workdir = uvRootOf(tree, project.folder);
  const lock = workdir === undefined ? undefined : await tree.readText(inFolder(workdir, 'uv.lock'));
  if (workdir === undefined || lock === undefined) return undefined;
  const locals = await uvLocals(tree, workdir);
  if (workdir !== project.folder && !locals.some(({ path }) => path === project.folder)) return undefined;
  const top = await readProject(tree, workdir);
  const owners = workdir === project.folder ? [project] : [top, project];
  const groups = owners.flatMap(groupsOf);
  const chosen = new Set(forTests(groups));
  const extras = forTests([...project.extras]).filter((name) => chosen.size === 0 || TEST_NAME.test(name));
  const settings = table(top.pyproject, 'tool', 'uv');
  const lines = [
    ...groups.flatMap(([name, own]) => (chosen.has(name) ? own : [])),
    ...extras.flatMap((name) => project.extras.get(name) ?? []),
    ...(project.dependencies ?? []),
    ...leaves(settings['dev-dependencies']),
  ];
  // A group named for tests is complete in itself, so linters and the like stay out of the warm state.
  const onlyTests =
    !settings['dev-dependencies'] && [...chosen].some((name) => TEST_NAME.test(name)) && namesPytest(lines);
  const words = [
    ...['uv', 'sync', '--frozen'],
    ...(settings.workspace ? ['--all-packages'] : []),
    ...(onlyTests ? ['--no-default-groups'] : []),
    ...[...chosen].flatMap((name) => ['--group', name]),
    ...(await withToxExtras(tree, project, extras)).flatMap((name) => ['--extra', name]),
  ];
  return { words, workdir, hasPytest: namesPytest(lines) || (!onlyTests && lock.includes('\nname = "pytest"')) };
}

async function poetryInstall(tree: Tree, project: PythonProject): Promise<PythonInstall | undefined> {
  const poetry = table(project.pyproject, 'tool', 'poetry');
  const lock = await tree.readText(inFolder(project.folder, 'poetry.lock'));
  if (lock === undefined && !poetry.dependencies && !poetry.group) return undefined;
  const groups = Object.entries(table(poetry.group)).map(
    ([name, group]): NamedSet => [name, Object.keys(table(group, 'dependencies'))],
  );
  const optional = forTests([...groups, ...groupsOf(project)]).filter((name) => table(poetry, 'group', name).optional);
  const extras = forTests([
    ...project.extras,
    ...Object.entries(table(poetry.extras)).map(([name, lines]): NamedSet => [name, leaves(lines)]),
  ]);
  return {
    words: [
      'poetry',
      'install',
      ...optional.flatMap((name) => ['--with', name]),
      ...extras.flatMap((name) => ['--extras', name]),
    ],
    hasPytest: /"pytest\b/.test(
      lock ?? JSON.stringify([pick(poetry, ['group', 'dependencies', 'dev-dependencies']), groupsOf(project)]),
    ),
  };
}

async function pdmInstall(tree: Tree, project: PythonProject): Promise<PythonInstall | undefined> {
  if (!tree.has(inFolder(project.folder, 'pdm.lock'))) return undefined;
  const sets = [...pdmGroups(project), ...project.extras];
  const chosen = unique(forTests(sets));
  const installed = chosen.length > 0 ? sets.filter(([name]) => chosen.includes(name)) : pdmGroups(project);
  return {
    words: ['pdm', 'sync', ...chosen.flatMap((name) => ['-G', name])],
    hasPytest: installed.some(([, lines]) => namesPytest(lines)),
  };
}

async function pipenvInstall(tree: Tree, { folder }: PythonProject): Promise<PythonInstall | undefined> {
  const path = inFolder(folder, 'Pipfile');
  const pipfile = await readToml(tree, path);
  if (!pipfile) return undefined;
  return {
    words: ['pipenv', tree.has(`${path}.lock`) ? 'sync' : 'install', '--dev'],
    hasPytest: namesPytest(['packages', 'dev-packages'].flatMap((category) => Object.keys(table(pipfile, category)))),
  };
}

async function pipInstall(tree: Tree, project: PythonProject): Promise<PythonInstall> {
  const { folder, pyproject } = project;
  const requirementsOf = async (lines: string[]): Promise<string[]> =>
    (await resolveRequirements(tree, folder, lines)).lines;
  const paths = requirementsFiles(tree, folder);
  const files: NamedSet[] = [];
  for (const [name, path] of paths) if (name) files.push([name, await requirementsOf([`-r ${path}`])]);
  const extras = forTests([...project.extras]);
  const groups = forTests(groupsOf(project));
  const isDeclared = extras.length + groups.length > 0;
  const testFiles = forTests(files).filter((name) => !isDeclared || TEST_NAME.test(name));
  const runtimeFiles = ['', 'base'].filter((name) => paths.has(name)).slice(0, 1);
  const loose = isDeclared || testFiles.length > 0 ? [] : toolRequirements(project);
  const isProject = project.packaged || pyproject.project !== undefined;
  const selfWith = (names: string[]): string[] => (isProject ? [names.length > 0 ? `.[${names.join(',')}]` : '.'] : []);
  const included = [...runtimeFiles, ...testFiles].map((name) => paths.get(name) ?? '');
  const lines = await requirementsOf([
    ...selfWith(extras),
    ...included.map((path) => `-r ${path}`),
    ...groups.flatMap((name) => groupRequirements(pyproject, name)),
    ...loose,
  ]);
  const tox = await requirementsOf(await toxRequirements(tree, folder));
  // A plugin depends on pytest itself, which says nothing of what its tests need.
  const isComplete = namesPytest(lines) && (isDeclared || included.length + loose.length > 0);
  if (isProject && !isComplete && namesPytest(tox)) return { words: ['tox', '--notest'], hasPytest: true };
  // A list without pytest may be incomplete, so tox's requirements are added to it.
  const named = new Set(lines.map(requirementName));
  const fromTox = isProject && isComplete ? [] : tox.filter((line) => !named.has(requirementName(line)));
  const words = [
    ...['pip', 'install'],
    ...selfWith(await withToxExtras(tree, project, extras)).flatMap((path) => ['-e', path]),
    ...included.flatMap((path) => ['-r', path]),
    ...groups.flatMap((name) => ['--group', name]),
    ...loose,
    ...fromTox,
  ];
  return { words, hasPytest: namesPytest([...lines, ...fromTox]) };
}

/** By the name that each has for its purpose, which is empty for requirements.txt. */
function requirementsFiles(tree: Tree, folder: string): Map<string, string> {
  const texts = pathsIn(tree, folder).filter((path) => path.endsWith('.txt'));
  const matches = texts
    .map((path) => REQUIREMENTS_FILE.exec(relativePath(folder, path)))
    .filter((match) => match !== null);
  return new Map(matches.map(([path, suffix, prefix]) => [suffix ?? prefix ?? '', path]));
}

function toolRequirements(project: PythonProject): string[] {
  const tool = table(project.pyproject.tool);
  const hatch = table(tool, 'hatch', 'envs');
  const pdm = pdmGroups(project);
  return leaves([
    table(hatch['hatch-test'] ?? hatch.test ?? hatch.default).dependencies,
    table(hatch['hatch-test'])['extra-dependencies'],
    pick(Object.fromEntries(pdm), forTests(pdm)),
    table(tool.uv)['dev-dependencies'],
  ]);
}
