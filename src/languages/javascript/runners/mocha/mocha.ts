import { unique } from '../../../../core/lists.ts';
import { folderOf, inFolder, isInside, joinPath } from '../../../../core/paths.ts';
import { shellJoin } from '../../../../core/shell.ts';
import { type Argument, Arguments, flagNames, parseArguments } from '../../../../formats/arguments.ts';
import { readYaml } from '../../../../formats/manifests.ts';
import type { Tree } from '../../../../git/tree.ts';
import type { Invocation } from '../../../../model/project.ts';
import type { Runner, TestLayout } from '../../../../model/runner.ts';
import { readHookResults } from '../../../shared/runners/results.ts';
import { globsFrom } from '../../../shared/runners/script-paths.ts';
import { type BuiltFiles, builtAs, builtFiles, sourcesOf } from '../built-tests.ts';
import { literalsIn, readRunnerSettings } from '../config-literals.ts';
import {
  actingOnOthers,
  CONVENTIONAL_TEST,
  conventions,
  isOwnFile,
  modulesAt,
  nodeCommand,
  SCRIPT_FILE,
  transformConfigs,
  withoutTests,
} from '../javascript.ts';
import sharedState from '../shared-state.cjs?raw';
import hook from './mocha-hook.cjs?raw';
import reporter from './mocha-reporter.cjs?raw';

const SYNTAX = {
  valued:
    flagNames(`r require R reporter O reporterOptions? t timeouts? s slow u ui g grep f fgrep j jobs n nodeOption config
    opts compilers package file ignore exclude extension spec retries globals? watchFiles watchIgnore loader experimentalLoader import`),
};
const DROPPED = flagNames('w watch watch(Files|Ignore) b bail R reporter O reporterOptions? failZero inspect(Brk)?');
const RC_FILES = ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json'].map((ending) => `.mocharc.${ending}`);

function argumentsOf({ args }: Invocation): Arguments {
  return parseArguments(args, SYNTAX).without(DROPPED);
}

/** A config's keys are the flags' names, so it is read as more arguments. */
async function settingsIn(tree: Tree, path: string): Promise<Argument[]> {
  if (path.endsWith('.opts')) {
    const words = (await tree.readText(path))?.replace(/^#.*/gm, '').match(/\S+/g);
    return [...parseArguments(words ?? [], SYNTAX).list];
  }
  const literals = /\.ya?ml$/.test(path)
    ? literalsIn(await readYaml(tree, path))
    : await readRunnerSettings(tree, path, 'mocha');
  return literals.flatMap(({ keys, value }) => keys.slice(-1).map((flag) => ({ flag, values: [value], words: [] })));
}

function collectedBy(settings: Arguments, cwd: string): (path: string) => boolean {
  const named = settings.valuesOf('', 'spec');
  const specs = named.length > 0 ? named : ['test'];
  const paths = specs.map((spec) => joinPath(cwd, spec));
  const listed = settings.valuesOf('extension').flatMap((value) => value.split(','));
  const endings = (listed.length > 0 ? listed : ['js', 'cjs', 'mjs']).map((ending) => `.${ending.replace(/^\./, '')}`);
  const isRecursive = settings.isOn(/^recursive$/);
  const matchesGlob = globsFrom(cwd, specs);
  const isIgnored = globsFrom(cwd, settings.valuesOf('ignore', 'exclude'));
  const isInNamedFolder = (path: string): boolean =>
    paths.some(
      (spec) => (isRecursive ? isInside(path, spec) : folderOf(path) === spec) || path.replace(/\.\w+$/, '') === spec,
    );
  return (path) =>
    isOwnFile(path, '') &&
    !isIgnored(path) &&
    ((matchesGlob(path) && SCRIPT_FILE.test(path)) ||
      (endings.some((ending) => path.endsWith(ending)) && isInNamedFolder(path)));
}

async function layout(
  invocation: Invocation,
  tree: Tree,
): Promise<TestLayout & { built: BuiltFiles; watches: boolean }> {
  const { cwd } = invocation;
  const parsed = argumentsOf(invocation);
  const candidates = [...parsed.valuesOf('config', 'opts'), ...RC_FILES, 'test/mocha.opts'];
  const configs = modulesAt(tree, cwd, candidates).slice(0, 1);
  const configured = await Promise.all(
    [...configs, inFolder(cwd, 'package.json')].map((path) => settingsIn(tree, path)),
  );
  const settings = new Arguments([...parsed.list, ...configured.flat()]);
  const isNamed = collectedBy(settings, cwd);
  const outputs = await builtFiles(tree, cwd);
  const built = builtAs(outputs, isNamed);
  const isCollected = (path: string): boolean => isNamed(path) || built.has(path);
  // Mocha loads its files into one process, so one without tests is there for its root hooks or globals.
  const collected = tree.paths().filter(isCollected);
  const unconventional = collected.filter((path) => !CONVENTIONAL_TEST.test(path));
  const support = unique([...(await withoutTests(tree, unconventional)), ...(await actingOnOthers(tree, collected))]);
  const specifiers = settings.valuesOf('r', 'require', 'file', 'import', 'loader');
  const required = [...modulesAt(tree, cwd, specifiers), ...sourcesOf(outputs, cwd, specifiers)];
  const hasSpec = settings.valuesOf('', 'spec').length > 0;
  // Mocha loads these as it does test files, and runs any tests in them.
  const loadedFirst = modulesAt(tree, cwd, settings.valuesOf('file'));
  return {
    isTest: (path) =>
      loadedFirst.includes(path) ||
      (isCollected(path) && !required.includes(path)) ||
      (!hasSpec && isOwnFile(path, cwd) && CONVENTIONAL_TEST.test(path)),
    checksTypes: (path) => /\.[cm]?tsx?$/.test(path) && settings.valuesOf('r', 'require').includes('ts-node/register'),
    preloaded: [...configs, ...required, ...support, ...transformConfigs(tree, cwd)],
    built,
    watches: settings.isOn(/^watch$/),
  };
}

export const mocha: Runner = {
  name: 'mocha',
  conventions,
  hidesUnfocused: true,
  sharesProcess: () => true,
  layout,
  async command(request) {
    const { invocation, tree } = request;
    const { preloaded, built, watches } = await layout(invocation, tree);
    // Mocha 5 and 6.0 refuse `--no-watch`.
    const own = `${watches ? '--no-watch ' : ''}--reporter=spec "--require=$ONUS_TOOLS/mocha-hook.cjs"`;
    const scriptArguments = argumentsOf(invocation).words();
    const step = `onus_exec ${shellJoin(['mocha', ...scriptArguments])} ${own}`;
    const tools = { 'mocha-hook.cjs': hook, 'mocha-reporter.cjs': reporter, 'shared-state.cjs': sharedState };
    return nodeCommand(request, [step], tools, { support: preloaded, built: [...built], scriptArguments });
  },
  read: readHookResults,
};
