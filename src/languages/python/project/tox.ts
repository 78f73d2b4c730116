import { inFolder } from '../../../core/paths.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { strings, type Table, table, text } from '../../../formats/loose.ts';
import { parseIni, readIni, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { UNKNOWN } from '../../../model/recipe.ts';
import { groupRequirements } from './project.ts';

const REFERENCE = /\{\[([^\]]+)\](\w+)\}/g;
const DEEPEST_REFERENCE = 4;
/** A line may start with the environments that it is for. */
const FOR_SOME = /^[\w!{},. -]+:\s+/;

/** What tox installs in every environment besides the project, as lines of a requirements file. */
export async function toxRequirements(tree: Tree, folder: string): Promise<string[]> {
  const pyproject = (await readToml(tree, inFolder(folder, 'pyproject.toml'))) ?? {};
  const settings = await sharedSettings(tree, folder);
  return [
    ...unconditional(settings.deps),
    ...namesIn(settings.extras).map((extra) => `.[${extra}]`),
    ...namesIn(settings.dependency_groups).flatMap((group) => groupRequirements(pyproject, group)),
  ];
}

/** The extras that tox tests with. Of those that only some environments have, several may be rivals, so only a lone one counts. */
export async function toxExtras(tree: Tree, folder: string): Promise<string[]> {
  const { extras } = await sharedSettings(tree, folder);
  const switched = strings(extras).flatMap((line) => /^([\w.-]+):\s+\1$/.exec(line)?.[1] ?? []);
  return [...namesIn(extras), ...(switched.length === 1 ? switched : [])];
}

async function sharedSettings(tree: Tree, folder: string): Promise<Table> {
  return {
    ...table(await readToml(tree, inFolder(folder, 'pyproject.toml')), 'tool', 'tox', 'env_run_base'),
    ...table(await readToml(tree, inFolder(folder, 'tox.toml')), 'env_run_base'),
    ...(await iniSettings(tree, folder, ['testenv'])),
  };
}

/** The settings of these sections, from the first place where tox looks for INI, with `{[section]key}` filled in. */
async function iniSettings(tree: Tree, folder: string, sections: string[]): Promise<Table> {
  const setup = await readIni(tree, inFolder(folder, 'setup.cfg'));
  const inPyproject = table(await readToml(tree, inFolder(folder, 'pyproject.toml')), 'tool', 'tox').legacy_tox_ini;
  const ini =
    (await readIni(tree, inFolder(folder, 'tox.ini'))) ??
    (setup?.['tox:tox'] ? setup : parseIni(unindented(text(inPyproject) ?? '')));
  const filled = (setting: unknown, depth: number): string[] =>
    strings(setting).flatMap((line) => {
      const [condition = ''] = FOR_SOME.exec(line) ?? [];
      const fill = (written: string, section: string, key: string): string =>
        depth < DEEPEST_REFERENCE ? filled(table(ini, section)[key], depth + 1).join(`\n${condition}`) : written;
      return line.replace(REFERENCE, fill).split('\n').filter(Boolean);
    });
  const settings = sections.flatMap((section) => Object.entries(table(ini, section)));
  return Object.fromEntries(settings.map(([key, setting]) => [key, filled(setting, 0)]));
}

function unindented(ini: string): string {
  const [, indent = ''] = /^([ \t]*)\[/m.exec(ini) ?? [];
  return ini.replace(new RegExp(`^${indent}`, 'gm'), '');
}

/** Of lines for some environments, those for the one named `tests`, or for all but some, are kept. */
function linesForTests(setting: unknown): string[] {
  return strings(setting)
    .map((line) => line.replace(/\{(toxinidir|tox_root)\}/g, '.').replace(/\{\/\}/g, '/'))
    .map((line) => line.replace(/^(tests?|![\w.]+(-![\w.]+)*):\s+/, ''))
    .filter((line) => !FOR_SOME.test(line));
}

function unconditional(setting: unknown): string[] {
  return linesForTests(setting).filter((line) => !line.includes('{'));
}

function namesIn(setting: unknown): string[] {
  return unconditional(setting).flatMap((line) => line.split(/[\s,]+/));
}

/** The commands of tox's default environment, unless another one is asked for by name. */
export async function toxCommands(tree: Tree, cwd: string, args: string[]): Promise<string> {
  const asked = parseArguments(args, /^-e$/).valuesMatching(/^-e$/)[0];
  const settings = await iniSettings(tree, cwd, ['testenv', `testenv:${asked}`]);
  if (settings.changedir || settings.change_dir || args.includes('--notest')) return '';
  return linesForTests(settings.commands)
    .map((line) => line.replace(/^-\s+(.*)/, '$1 || true'))
    .join('\n')
    .replace(/\{envpython\}|\{env_python\}/g, 'python')
    .replace(/\{posargs(?::([^{}]*))?\}/g, '$1')
    .replace(/\{[^\n]*\}/g, UNKNOWN);
}
