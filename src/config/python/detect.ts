import { folderOf, inFolder, isInside, selfAndParents } from '../../core/paths.ts';
import { shellJoin } from '../../core/shell.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite } from '../ecosystem.ts';
import { plainCall } from '../invocations.ts';
import { isSideFolder, pathsIn, projectFolders, relativePath } from '../manifests.ts';
import { pinnedVersion, releaseFor } from '../toolchain.ts';
import { djangoCall, usesDjangoTests } from './django.ts';
import { pipfilePython } from './pipenv.ts';
import { readProject } from './project.ts';
import { installForTests } from './test-dependencies.ts';

const PYTHON_RELEASES = ['3.13', '3.14', '3.12', '3.11', '3.10', '3.9', '3.8'] as const;
const MANIFEST = /^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|Pipfile|pytest\.ini|tox\.ini)$/;
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;
const SAMPLED_TESTS = 50;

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
    hasOtherManifest && !hasAny(['pyproject.toml', 'setup.py', 'pytest.ini', 'tox.ini', 'Pipfile', 'manage.py']);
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
  const install = await installForTests(tree, project);
  const sources = await readAll(tree, tests.slice(0, SAMPLED_TESTS));
  const isPytest = await needsPytest(tree, root, sources);
  const django = !isPytest && usesDjangoTests(sources) ? await djangoCall(tree, root, tests) : undefined;
  const call = django?.call ?? plainCall(isPytest || install.hasPytest ? 'pytest' : 'unittest', root);
  const added = django ? ['pytest-django'] : isPytest && !install.hasPytest ? ['pytest'] : [];
  const [installer = 'pip'] = install.words;
  const commands =
    installer === 'pip' || added.length === 0
      ? [[...install.words, ...added]]
      : [install.words, ['pip', 'install', ...added]];
  const workdir = install.workdir ?? root;
  return {
    language: 'python',
    root,
    workdir,
    installer: installer === 'tox' ? 'pip' : installer,
    image: `python:${(await pinnedVersion(tree, root, 'python')) ?? (await pipfilePython(tree, root)) ?? releaseFor(asSemverRange(project.requiresPython), PYTHON_RELEASES)}`,
    setup: commands.map(shellJoin).join(' && '),
    // Nobody asked for this build, so the tests decide whether a failure in it matters.
    build:
      django?.collectsStatic &&
      `{ ${shellJoin(['python', relativePath(workdir, django.collectsStatic), 'collectstatic', '--noinput'])} || true; }`,
    invocations: [call],
    stepsNotRun: [],
    notes: [],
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
  if (
    tree.has(inFolder(root, 'pytest.ini')) ||
    tree.paths().some((path) => path.endsWith('conftest.py') && isInside(path, root))
  )
    return true;
  const settings = await readAll(
    tree,
    ['pyproject.toml', 'setup.cfg', 'tox.ini'].map((name) => inFolder(root, name)),
  );
  return (
    /^\[(tool[.:])?pytest/m.test(settings) ||
    /\bpytest\b|^(async )?def test/m.test(sources) ||
    !/TestCase|unittest/.test(sources)
  );
}

async function readAll(tree: Tree, paths: string[]): Promise<string> {
  return (await Promise.all(paths.map((path) => tree.readText(path)))).join('\n');
}
