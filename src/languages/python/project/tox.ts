import { inFolder } from '../../../core/paths.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { strings, type Table, table } from '../../../formats/loose.ts';
import { readIni, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { UNKNOWN } from '../../../model/recipe.ts';
import { groupRequirements } from './project.ts';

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
    ...table(await readIni(tree, inFolder(folder, 'tox.ini')), 'testenv'),
  };
}

/** A line may start with the environments that it is for. Those for the one named `tests`, or for all but some, are kept. */
function linesForTests(setting: unknown): string[] {
  return strings(setting)
    .map((line) => line.replace(/\{(toxinidir|tox_root)\}/g, '.').replace(/\{\/\}/g, '/'))
    .map((line) => line.replace(/^(tests?|![\w.]+(-![\w.]+)*):\s+/, ''))
    .filter((line) => !/^[\w!{},. -]+:\s/.test(line));
}

function unconditional(setting: unknown): string[] {
  return linesForTests(setting).filter((line) => !line.includes('{'));
}

function namesIn(setting: unknown): string[] {
  return unconditional(setting).flatMap((line) => line.split(/[\s,]+/));
}

/** The commands of tox's default environment, unless another one is asked for by name. */
export async function toxCommands(tree: Tree, cwd: string, args: string[]): Promise<string> {
  const ini = await readIni(tree, inFolder(cwd, 'tox.ini'));
  const asked = parseArguments(args, /^-e$/).valuesMatching(/^-e$/)[0];
  const settings = { ...table(ini, 'testenv'), ...table(ini, `testenv:${asked}`) };
  if (settings.changedir || settings.change_dir || args.includes('--notest')) return '';
  return linesForTests(settings.commands)
    .join('\n')
    .replace(/\{envpython\}|\{env_python\}/g, 'python')
    .replace(/\{posargs(?::([^{}]*))?\}/g, '$1')
    .replace(/\{[^\n]*\}/g, UNKNOWN);
}
