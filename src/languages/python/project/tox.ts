import { inFolder } from '../../../core/paths.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { strings, table } from '../../../formats/loose.ts';
import { readIni, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { UNKNOWN } from '../../../model/recipe.ts';
import { groupRequirements } from './project.ts';

/** What tox installs in every environment besides the project, as lines of a requirements file. */
export async function toxRequirements(tree: Tree, folder: string): Promise<string[]> {
  const pyproject = (await readToml(tree, inFolder(folder, 'pyproject.toml'))) ?? {};
  const settings = {
    ...table(pyproject, 'tool', 'tox', 'env_run_base'),
    ...table(await readToml(tree, inFolder(folder, 'tox.toml')), 'env_run_base'),
    ...table(await readIni(tree, inFolder(folder, 'tox.ini')), 'testenv'),
  };
  const unconditional = (key: string): string[] =>
    strings(settings[key])
      .map((line) => line.replace(/\{(toxinidir|tox_root)\}/g, '.').replace(/\{\/\}/g, '/'))
      .map((line) => line.replace(/^(tests?|![\w.]+(-![\w.]+)*):\s+/, ''))
      .filter((line) => !/^[\w!{},. -]+:\s|\{/.test(line));
  const names = (key: string): string[] => unconditional(key).flatMap((line) => line.split(/[\s,]+/));
  return [
    ...unconditional('deps'),
    ...names('extras').map((extra) => `.[${extra}]`),
    ...names('dependency_groups').flatMap((group) => groupRequirements(pyproject, group)),
  ];
}

/** The commands of tox's default environment, unless another one is asked for by name. */
export async function toxCommands(tree: Tree, cwd: string, args: string[]): Promise<string> {
  const ini = await readIni(tree, inFolder(cwd, 'tox.ini'));
  const asked = parseArguments(args, /^-e$/).valuesMatching(/^-e$/)[0];
  const settings = { ...table(ini, 'testenv'), ...table(ini, `testenv:${asked}`) };
  if (settings.changedir || settings.change_dir || args.includes('--notest')) return '';
  return strings(settings.commands)
    .join('\n')
    .replace(/\{(toxinidir|tox_root)\}/g, '.')
    .replace(/\{envpython\}|\{env_python\}/g, 'python')
    .replace(/\{posargs(?::([^{}]*))?\}/g, '$1')
    .replace(/\{[^\n]*\}/g, UNKNOWN);
}
