import { folderOf, inFolder, isInside, selfAndParents } from '../../core/paths.ts';
import { shellJoin } from '../../core/shell.ts';
import type { Tree } from '../../git/tree.ts';
import type { DetectedSuite } from '../ecosystem.ts';
import { plainCall } from '../invocations.ts';
import { isSideFolder, pathsIn, projectFolders, relativePath } from '../manifests.ts';
import { pinnedVersion, releaseFor } from '../toolchain.ts';
import { readProject } from './project.ts';
import { installForTests } from './test-dependencies.ts';

const PYTHON_RELEASES = ['3.13', '3.14', '3.12', '3.11', '3.10', '3.9', '3.8'] as const;
const MANIFEST = /^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|pytest\.ini|tox\.ini)$/;
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;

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
  const install = await installForTests(tree, project);
  const usesPytest = install.hasPytest || (await needsPytest(tree, root, tests));
  const addPytest = usesPytest && !install.hasPytest;
  const [installer = 'pip'] = install.words;
  const isPip = installer === 'pip';
  const commands = [
    shellJoin([...install.words, ...(addPytest && isPip ? ['pytest'] : [])]),
    ...(addPytest && !isPip ? ['pip install pytest'] : []),
  ];
  const workdir = install.workdir ?? root;
  return {
    language: 'python',
    root,
    workdir,
    installer: installer === 'tox' ? 'pip' : installer,
    image: `python:${(await pinnedVersion(tree, root, 'python')) ?? releaseFor(asSemverRange(project.requiresPython), PYTHON_RELEASES)}`,
    setup: commands.join(' && '),
    invocations: [plainCall(usesPytest ? 'pytest' : 'unittest', root)],
    stepsNotRun: [],
    notes: [],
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
