import { folderOf, inFolder, isInside, selfAndParents } from '../../core/paths.ts';
import { shellJoin } from '../../core/shell.ts';
import { leaves, pick, table } from '../../formats/loose.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite } from '../ecosystem.ts';
import { plainCall } from '../invocations.ts';
import { isSideFolder, pathsIn, projectFolders, relativePath } from '../manifests.ts';
import { pinnedVersion, releaseFor } from '../toolchain.ts';
import { uvLocals, uvRootOf } from './locked.ts';
import { canonicalName, groupRequirements, type PythonProject, readProject } from './project.ts';
import { requirementName, resolveRequirements } from './requirements.ts';
import { toxRequirements } from './tox.ts';

const PYTHON_RELEASES = ['3.13', '3.14', '3.12', '3.11', '3.10', '3.9', '3.8'] as const;
const MANIFEST = /^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|pytest\.ini|tox\.ini)$/;
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;
const TEST_NAME = /^(tests?|testing|unit-?tests?|test-(deps|core))$/;
const DEV_NAME = /^(dev|develop|development|ci)$/;
const REQUIREMENTS_FILE =
  /^(?:requirements[-_./]([\w-]+)|([\w-]+?)[-_./]requirements|(?:requirements\/)?requirements)\.txt$/;

export async function detectPython(tree: Tree, scope: string): Promise<DetectedSuite[]> {
  const tests = pathsIn(tree, scope).filter(
    (path) => TEST_FILE.test(path) && !/(^|\/)(node_modules|testdata|fixtures?)\//.test(path),
  );
  const folders = projectFolders(tree, MANIFEST, scope).filter(
    (folder) => folder === scope || !/(^|\/)tests?$/.test(folder),
  );
  // A setup.py inside a package is one of its modules.
  const roots = new Set(folders.filter((folder) => folder === scope || !tree.has(inFolder(folder, '__init__.py'))));
  const byRoot = new Map<string, string[]>(roots.has(scope) ? [[scope, []]] : []);
  const hasAny = (names: string[]): boolean => names.some((name) => tree.has(inFolder(scope, name)));
  const hasOtherManifest = hasAny(['package.json', 'go.mod']);
  const isToolingOnly =
    hasOtherManifest && !hasAny(['pyproject.toml', 'setup.py', 'pytest.ini', 'tox.ini', 'manage.py']);
  for (const path of tests.filter((test) => !isSideFolder(folderOf(test), scope))) {
    const root = selfAndParents(folderOf(path)).find((folder) => roots.has(folder)) ?? scope;
    if (root === scope && isToolingOnly && !/^(tests?\/|test_[^/]*$)/.test(relativePath(scope, path))) continue;
    if (!byRoot.has(root)) byRoot.set(root, []);
    byRoot.get(root)?.push(path);
  }
  const isTested = ([root, own]: [string, string[]]): boolean =>
    own.length > 0 || (root === scope && !hasOtherManifest && byRoot.size === 1);
  return Promise.all([...byRoot].filter(isTested).map(([root, own]) => suiteOf(tree, root, own)));
}

async function suiteOf(tree: Tree, root: string, tests: string[]): Promise<DetectedSuite> {
  const project = await readProject(tree, root);
  const install =
    (await uvInstall(tree, project)) ?? (await poetryInstall(tree, project)) ?? (await pipInstall(tree, project));
  const usesPytest = install.hasPytest || (await needsPytest(tree, root, tests));
  const addPytest = usesPytest && !install.hasPytest;
  const [installer = 'pip'] = install.words;
  const isPip = installer === 'pip';
  const commands = [
    shellJoin([...install.words, ...(addPytest && isPip ? ['pytest'] : [])]),
    ...(addPytest && !isPip ? ['pip install pytest'] : []),
  ];
  const workdir = install.workdir ?? root;
  const range = project.requiresPython
    ?.replace(/,/g, ' ')
    .replace(/!=\s*\S+/g, '')
    .replace(/~=\s*(\d+\.\d+)(?![.\d])/g, '^$1')
    .replace('~=', '~')
    .replace('==', '');
  return {
    language: 'python',
    root,
    workdir,
    installer: installer === 'tox' ? 'pip' : installer,
    image: `python:${(await pinnedVersion(tree, root, 'python')) ?? releaseFor(range, PYTHON_RELEASES)}`,
    setup: commands.join(' && '),
    invocations: [plainCall(usesPytest ? 'pytest' : 'unittest', root)],
    stepsNotRun: [],
    notes: [],
  };
}

interface PythonInstall {
  words: string[];
  hasPytest: boolean;
  workdir?: string;
}

function namesPytest(requirements: string[] = []): boolean {
  return requirements.some((line) => requirementName(line).startsWith('pytest'));
}

/** Of named sets of requirements: those for tests, else the one with pytest, else the one for development. */
function forTests(sets: [string, string[] | undefined][]): string[] {
  const named = (pattern: RegExp): typeof sets => sets.filter(([name]) => pattern.test(canonicalName(name)));
  const withPytest = [...named(DEV_NAME), ...sets].filter(([, lines]) => namesPytest(lines)).slice(0, 1);
  const tests = named(TEST_NAME);
  const chosen = tests.some(([, lines]) => !lines || namesPytest(lines)) ? tests : [...tests, ...withPytest];
  return (chosen.length > 0 ? chosen : named(DEV_NAME).slice(0, 1)).map(([name]) => name);
}

function groupsOf({ pyproject }: PythonProject): [string, string[]][] {
  return Object.keys(table(pyproject, 'dependency-groups')).map((name) => [name, groupRequirements(pyproject, name)]);
}

async function uvInstall(tree: Tree, project: PythonProject): Promise<PythonInstall | undefined> {
  const workdir = uvRootOf(tree, project.folder);
  const lock = workdir === undefined ? undefined : await tree.readText(inFolder(workdir, 'uv.lock'));
  if (workdir === undefined || lock === undefined) return undefined;
  const locals = uvLocals(lock, workdir);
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
    ...extras.flatMap((name) => ['--extra', name]),
  ];
  return { words, workdir, hasPytest: namesPytest(lines) || (!onlyTests && lock.includes('\nname = "pytest"')) };
}

async function poetryInstall(tree: Tree, project: PythonProject): Promise<PythonInstall | undefined> {
  const poetry = table(project.pyproject, 'tool', 'poetry');
  const lock = await tree.readText(inFolder(project.folder, 'poetry.lock'));
  if (lock === undefined && !poetry.dependencies && !poetry.group) return undefined;
  const groups = Object.entries(table(poetry.group)).map(([name, group]): [string, string[]] => [
    name,
    Object.keys(table(group, 'dependencies')),
  ]);
  const optional = forTests([...groups, ...groupsOf(project)]).filter((name) => table(poetry, 'group', name).optional);
  const extras = forTests([
    ...project.extras,
    ...Object.entries(table(poetry.extras)).map(([name, lines]): [string, string[]] => [name, leaves(lines)]),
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

async function pipInstall(tree: Tree, project: PythonProject): Promise<PythonInstall> {
  const { folder, pyproject } = project;
  const requirementsOf = async (lines: string[]): Promise<string[]> =>
    (await resolveRequirements(tree, folder, lines)).lines;
  const files: [string, string[]][] = [];
  const paths = new Map<string, string>();
  for (const path of pathsIn(tree, folder)
    .filter((one) => one.endsWith('.txt'))
    .map((one) => relativePath(folder, one))) {
    const match = REQUIREMENTS_FILE.exec(path);
    if (!match) continue;
    const name = match[1] ?? match[2] ?? '';
    paths.set(name, path);
    if (name) files.push([name, await requirementsOf([`-r ${path}`])]);
  }
  const extras = forTests([...project.extras]);
  const groups = forTests(groupsOf(project));
  const tool = table(pyproject.tool);
  const hatch = table(tool, 'hatch', 'envs');
  const isDeclared = extras.length + groups.length > 0;
  const testFiles = forTests(files).filter((name) => !isDeclared || TEST_NAME.test(name));
  const runtimeFiles = ['', 'base'].filter((name) => paths.has(name)).slice(0, 1);
  const loose =
    isDeclared || testFiles.length > 0
      ? []
      : leaves([
          table(hatch['hatch-test'] ?? hatch.test ?? hatch.default).dependencies,
          table(hatch['hatch-test'])['extra-dependencies'],
          table(tool, 'pdm', 'dev-dependencies').test,
          table(tool.uv)['dev-dependencies'],
        ]);
  const isProject = project.packaged || pyproject.project !== undefined;
  const self = isProject ? [`.${extras.length > 0 ? `[${extras.join(',')}]` : ''}`] : [];
  const included = [...runtimeFiles, ...testFiles].map((name) => paths.get(name) ?? '');
  const lines = await requirementsOf([
    ...self,
    ...included.map((path) => `-r ${path}`),
    ...groups.flatMap((name) => groupRequirements(pyproject, name)),
    ...loose,
  ]);
  const tox = await requirementsOf(await toxRequirements(tree, folder));
  if (isProject && !namesPytest(lines) && namesPytest(tox)) return { words: ['tox', '--notest'], hasPytest: true };
  const words = [
    ...['pip', 'install'],
    ...self.flatMap((path) => ['-e', path]),
    ...included.flatMap((path) => ['-r', path]),
    ...groups.flatMap((name) => ['--group', name]),
    ...loose,
    ...(isProject ? [] : tox),
  ];
  return { words, hasPytest: namesPytest([...lines, ...(isProject ? [] : tox)]) };
}

/** unittest only runs `TestCase` classes, so anything else in the tests or the settings means pytest. */
async function needsPytest(tree: Tree, root: string, tests: string[]): Promise<boolean> {
  if (
    tree.has(inFolder(root, 'pytest.ini')) ||
    tree.paths().some((path) => path.endsWith('conftest.py') && isInside(path, root))
  )
    return true;
  const read = async (paths: string[]): Promise<string> =>
    (await Promise.all(paths.map((path) => tree.readText(path)))).join('\n');
  const settings = await read(['pyproject.toml', 'setup.cfg', 'tox.ini'].map((name) => inFolder(root, name)));
  const sources = await read(tests.slice(0, 50));
  return (
    /^\[(tool[.:])?pytest/m.test(settings) ||
    /\bpytest\b|^(async )?def test/m.test(sources) ||
    !/TestCase|unittest/.test(sources)
  );
}
