import { folderOf, inFolder, isInside, relativePath, selfAndParents } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { foldersWith, isSideFolder, pathsIn, projectFolders } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, DetectionContext } from '../../../model/detection.ts';
import type { RecipeStep } from '../../../model/recipe.ts';
import { plainCall } from '../../shared/project/invocations.ts';
import { pinnedVersion, releaseFor } from '../../shared/project/toolchain.ts';
import { pipfilePython } from '../install/pipenv.ts';
import { DJANGO_TESTS, djangoCall } from './django.ts';
import { isPythonTest, testedPaths } from './lessons.ts';
import { readProject } from './project.ts';
import { installForTests } from './test-dependencies.ts';
import { pythonTestsIn } from './test-files.ts';

const PYTHON_RELEASES = ['3.13', '3.14', '3.12', '3.11', '3.10', '3.9', '3.8'] as const;
const MANIFEST = /^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|Pipfile|pytest\.ini|tox\.ini)$/;
/** The names that each runner collects when it is given no pattern. */
const PYTEST_NAME = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const UNITTEST_NAME = /(^|\/)test[^/]*\.py$/;

export async function detectPython(tree: Tree, scope: string, context: DetectionContext): Promise<DetectedSuite[]> {
  const tests = pythonTestsIn(tree, scope);
  const steps = context.steps.filter(isPythonTest);
  const named = steps.flatMap(testedPaths);
  const manifests = foldersWith(tree, MANIFEST);
  const owners = named.flatMap((path) => selfAndParents(path).find((folder) => manifests.includes(folder)) ?? []);
  const despiteName = context.projectsDespiteName(manifests, owners);
  const folders = [...projectFolders(tree, MANIFEST, scope), ...despiteName].filter(
    (folder) => folder === scope || !/(^|\/)tests?$/.test(folder),
  );
  // A setup.py inside a package is one of its modules.
  const roots = new Set(folders.filter((folder) => folder === scope || !tree.has(inFolder(folder, '__init__.py'))));
  const byRoot = new Map<string, string[]>(roots.has(scope) ? [[scope, []]] : []);
  const hasAny = (names: string[]): boolean => names.some((name) => tree.has(inFolder(scope, name)));
  const hasOtherManifest = hasAny(['package.json', 'go.mod']);
  const isToolingOnly =
    hasOtherManifest && !hasAny(['pyproject.toml', 'setup.py', 'pytest.ini', 'tox.ini', 'Pipfile', 'manage.py']);
  for (const path of tests) {
    const root = selfAndParents(folderOf(path)).find((folder) => roots.has(folder)) ?? scope;
    const isNamed = named.some((one) => isInside(path, one) && isInside(one, root));
    const isTooling = root === scope && isToolingOnly && !/^(tests?\/|test_[^/]*$)/.test(relativePath(scope, path));
    if (!isNamed && (isTooling || isSideFolder(folderOf(path), root))) continue;
    if (!byRoot.has(root)) byRoot.set(root, []);
    byRoot.get(root)?.push(path);
  }
  const isTested = ([root, own]: [string, string[]]): boolean =>
    own.length > 0 || (root === scope && !hasOtherManifest && byRoot.size === 1);
  return Promise.all([...byRoot].filter(isTested).map(([root, own]) => suiteOf(tree, root, own, steps)));
}

async function suiteOf(tree: Tree, root: string, tests: string[], steps: RecipeStep[]): Promise<DetectedSuite> {
  const project = await readProject(tree, root);
  const install = await installForTests(tree, project);
  const sources = await readAll(tree, tests);
  const runners = steps.filter(({ cwd }) => cwd === root).map(({ words }) => words[0]);
  const hiddenFrom = async (name: RegExp): Promise<boolean> => {
    const others = tests.filter((path) => !name.test(path));
    return /^\s+(async )?def test/m.test(await readAll(tree, others));
  };
  const isPytest =
    runners.includes('pytest') ||
    (await needsPytest(tree, root, sources)) ||
    (!runners.includes('unittest') && (await hiddenFrom(UNITTEST_NAME)) && !(await hiddenFrom(PYTEST_NAME)));
  // An installed pytest is not used if the project's CI runs unittest, or if only unittest would find some tests.
  const prefersPytest = install.hasPytest && !runners.includes('unittest') && !(await hiddenFrom(PYTEST_NAME));
  const django = !isPytest && DJANGO_TESTS.test(sources) ? await djangoCall(tree, root, tests) : undefined;
  const call = django?.call ?? plainCall(isPytest || prefersPytest ? 'pytest' : 'unittest', root);
  const added = django ? ['pytest-django'] : isPytest && !install.hasPytest ? ['pytest'] : [];
  const [installer = 'pip'] = install.words;
  const commands =
    installer === 'pip' || added.length === 0
      ? [[...install.words, ...added]]
      : [install.words, ['pip', 'install', ...added]];
  const workdir = install.workdir ?? root;
  return {
    root,
    workdir,
    installer: installer === 'tox' ? 'pip' : installer,
    image: `python:${(await pinnedVersion(tree, root, 'python', { files: ['.python-version'] })) ?? (await pipfilePython(tree, root)) ?? releaseFor(asSemverRange(project.requiresPython), PYTHON_RELEASES)}`,
    installs: commands,
    // Nobody asked for this build, so the tests decide whether a failure in it matters.
    build:
      django?.collectsStatic &&
      `{ ${shellJoin(['python', relativePath(workdir, django.collectsStatic), 'collectstatic', '--noinput'])} || true; }`,
    invocations: [call],
    notesUnlessSet: django?.notesUnlessSet,
  };
}

/** Exclusions only ever name old releases, so they are dropped. */
function asSemverRange(specifiers = ''): string {
  return specifiers
    .replaceAll(',', ' ')
    .replace(/!=\s*\S+/g, '')
    .replace(/~=\s*(\d+\.\d+)(?![.\d])/g, '^$1')
    .replace('~=', '~')
    .replace('==', '');
}

/** unittest only runs `TestCase` classes, so anything else in the tests or the settings means pytest. */
async function needsPytest(tree: Tree, root: string, sources: string): Promise<boolean> {
  const hasConftest = pathsIn(tree, root).some((path) => path.endsWith('conftest.py'));
  if (hasConftest || tree.has(inFolder(root, 'pytest.ini'))) return true;
  const manifests = ['pyproject.toml', 'setup.cfg', 'tox.ini'].map((name) => inFolder(root, name));
  const settings = await readAll(tree, manifests);
  return (
    /^\[(tool[.:])?pytest/m.test(settings) ||
    /\bpytest\b|^(async )?def test|^class Test\w*(\(\))?:\s+(async )?def test\w*\(self\):\s+assert\b/m.test(sources) ||
    !/TestCase|unittest/.test(sources)
  );
}

async function readAll(tree: Tree, paths: string[]): Promise<string> {
  return (await Promise.all(paths.map((path) => tree.readText(path)))).join('\n');
}
