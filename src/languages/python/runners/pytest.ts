import { folderOf, inFolder, isInside, joinPath, nameOf, selfAndParents } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { type Arguments, flagNames, parseArguments } from '../../../formats/arguments.ts';
import { type Table, table } from '../../../formats/loose.ts';
import { readIni, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { Invocation } from '../../../model/project.ts';
import type { Runner, TestLayout } from '../../../model/runner.ts';
import { filterByText } from '../../shared/runners/file-texts.ts';
import { readHookResults } from '../../shared/runners/results.ts';
import { expandGlobs, globsBelow, globsFrom } from '../../shared/runners/script-paths.ts';
import { DOCTEST_PROMPT, withDoctestsOf } from './doctests.ts';
import bytecode from './onus_bytecode.py?raw';
import plugin from './onus_pytest.py?raw';
import { conventions, pythonCommand, RUN_PYTHON } from './python.ts';

const SYNTAX = {
  valued:
    flagNames(`k m p c o W r n configFile overrideIni rootdir confcutdir basetemp ignore ignoreGlob deselect maxfail tb
    durations junitxml junitXml importMode capture color numprocesses dist timeout reruns splits group html cov
    cov(Report|Config|FailUnder|Context) log\\w*(Level|Format|File) doctestGlob asyncioMode ds inlineSnapshot`),
};
/** Flags that may belong to plugins that are not installed. Onus's plugin turns off the other unwanted options. */
const DROPPED = flagNames(
  'x exitfirst maxfail n numprocesses dist junitxml junitXml html (noC|c)ov(Report|FailUnder|Append)? snapshotUpdate inlineSnapshot splits group',
);
const CONFIGS = ['pytest.toml', '.pytest.toml', 'pytest.ini', '.pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
/** These files also declare dependencies, so only their pytest section belongs to the tests. */
const MANIFEST = /(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/;
const TOOLS = { 'onus_pytest.py': plugin, 'onus_bytecode.py': bytecode };

function argumentsOf({ args }: Invocation): Arguments {
  return parseArguments(args, SYNTAX).without(DROPPED);
}

async function settingsIn(tree: Tree, path: string): Promise<Table | undefined> {
  const document = await (path.endsWith('.toml') ? readToml : readIni)(tree, path);
  const section = document?.pytest ?? document?.['tool:pytest'] ?? table(document?.tool).pytest;
  return section === undefined ? undefined : table(table(section).ini_options ?? section);
}

async function configOf(
  tree: Tree,
  cwd: string,
  parsed: Arguments,
): Promise<{ path: string; settings: Table } | undefined> {
  const named = parsed.valuesOf('c', 'configFile').map((path) => joinPath(cwd, path));
  const nearest = selfAndParents(cwd).flatMap((folder) => CONFIGS.map((name) => inFolder(folder, name)));
  for (const path of [...named, ...nearest].filter((candidate) => tree.has(candidate))) {
    const settings = await settingsIn(tree, path);
    if (settings) return { path, settings };
  }
  return undefined;
}

function listOf(value: unknown): string[] {
  return [value ?? []].flat().flatMap((item) => String(item).match(/\S+/g) ?? []);
}

function namedLike(patterns: string[]): (path: string) => boolean {
  const globs = patterns.map((pattern) => `**/${pattern}`);
  return globsFrom('', globs);
}

async function layout(invocation: Invocation, tree: Tree): Promise<TestLayout> {
  const { cwd } = invocation;
  const own = argumentsOf(invocation);
  const config = await configOf(tree, cwd, own);
  const overrides = own.valuesOf('o', 'overrideIni').map((pair) => pair.split(/=(.*)/s, 2));
  const settings: Table = { ...config?.settings, ...Object.fromEntries(overrides) };
  const paths = tree.paths();
  const existing = (words: string[]): string[] => words.filter((word) => paths.some(globsBelow(cwd, [word])));
  const named = existing(own.positionals.map((word) => word.replace(/::.*/, '')));
  const configured = config && folderOf(config.path) === cwd ? existing(listOf(settings.testpaths)) : [];
  const roots = [named, configured, ['.']].find((candidates) => candidates.length > 0) ?? [];
  const rootGlobs = roots.flatMap((root) => (root.endsWith('.py') ? [root, `${root}/**`] : `${root}/**`));
  const isSearched = globsFrom(cwd, rootGlobs);
  const namedModules = roots.filter((root) => root.endsWith('.py'));
  const isNamed = globsFrom(cwd, namedModules);
  const hasTestName = namedLike(listOf(settings.python_files ?? 'test_*.py *_test.py'));
  const parsed = parseArguments([...own.words(), ...listOf(settings.addopts)], SYNTAX);
  const plugins = parsed
    .valuesOf('p')
    .flatMap((name) => ['', 'src/'].map((root) => joinPath(cwd, `${root}${name.replaceAll('.', '/')}.py`)));
  const conftests = paths.filter(
    (path) => nameOf(path) === 'conftest.py' && (isInside(path, cwd) || isInside(cwd, folderOf(path))),
  );
  const configs = config && !MANIFEST.test(config.path) ? [config.path] : [];
  const hasDoctests = parsed.isOn(/^doctestModules$/);
  const isTestModule = (path: string): boolean =>
    path.endsWith('.py') &&
    !/^(conftest|__init__)\.py$/.test(nameOf(path)) &&
    (isNamed(path) || (isSearched(path) && hasTestName(path)));
  const doctestGlobs = parsed.valuesOf('doctestGlob').map((glob) => glob.replace(/["']/g, ''));
  const isDoctestText = namedLike(doctestGlobs.length > 0 ? doctestGlobs : ['test*.txt']);
  const mayHoldDoctests = (path: string): boolean =>
    path.endsWith('.py')
      ? hasDoctests && !hasTestName(path) && !/^(conftest|setup|__main__)\.py$/.test(nameOf(path))
      : isDoctestText(path);
  const searched = paths.filter((path) => mayHoldDoctests(path) && isSearched(path));
  const withDoctests = new Set(await filterByText(tree, searched, (text) => text.includes(DOCTEST_PROMPT)));
  return {
    isTest: (path) => isTestModule(path) || withDoctests.has(path),
    inSource: (path) => path.endsWith('.py') && withDoctests.has(path),
    preloaded: [...configs, ...plugins.filter((path) => tree.has(path)), ...conftests],
    preloadScope: (path) => (conftests.includes(path) ? folderOf(path) : undefined),
  };
}

export const pytest: Runner = {
  name: 'pytest',
  conventions,
  coverageNeeds: 'pytest-cov',
  sharesProcess: () => true,
  adopts: true,
  compilerCache: {
    folders: ['bytecode'],
    leastSources: 10,
    needsBuild: true,
    async fill(invocation, tree) {
      const { command, tools } = await pytest.command({ invocation, tree, files: [], loadsAll: true });
      return { command: `export ONUS_FILLS_CACHE=1; ${command}`, tools };
    },
  },
  layout,
  withTestsOf: withDoctestsOf,
  async command(request) {
    const { invocation, tree, adoptable = [] } = request;
    const words = expandGlobs(argumentsOf(invocation), invocation.cwd, tree).words();
    const given = parseArguments(invocation.args, SYNTAX);
    const xdist = { numprocesses: given.valuesOf('n', 'numprocesses').at(-1), dist: given.valuesOf('dist').at(-1) };
    const command = shellJoin(['-m', 'pytest', '-p', 'onus_pytest', ...words]);
    return pythonCommand(request, [`${RUN_PYTHON} ${command}`], TOOLS, { xdist, adoptable });
  },
  read: readHookResults,
};
