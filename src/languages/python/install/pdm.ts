import { inFolder } from '../../../core/paths.ts';
import { list, strings, table, text } from '../../../formats/loose.ts';
import { faultIn, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { canonicalName, groupRequirements, type PythonProject, readProject } from '../project/project.ts';
import { planPip, refusalOf } from './pip.ts';
import type { PythonPlan } from './venv.ts';

/** The development groups, in either place that PDM keeps them, as lines of a requirements file. */
export function pdmGroups({ pyproject }: PythonProject): [name: string, lines: string[]][] {
  const own = table(pyproject, 'tool', 'pdm', 'dev-dependencies');
  return Object.keys({ ...own, ...table(pyproject, 'dependency-groups') }).map((name) => [
    name,
    [...strings(own[name]), ...groupRequirements(pyproject, name)].map((line) =>
      line.replace('file:///${PROJECT_ROOT}', 'file:.'),
    ),
  ]);
}

/** What PDM would install, with pip held to the releases in pdm.lock. With no `groups`, every development group. */
export async function planPdm(tree: Tree, folder: string, groups: string[]): Promise<PythonPlan> {
  const lockfile = inFolder(folder, 'pdm.lock');
  const project = await readProject(tree, folder);
  const isNamed = (name: string): boolean =>
    groups.some((group) => group === ':all' || canonicalName(group) === canonicalName(name));
  const sources = list(table(project.pyproject, 'tool', 'pdm').source).map((source) => {
    const { name, type, url } = table(source);
    return `--${type === 'find_links' ? 'find-links' : name === 'pypi' ? 'index-url' : 'extra-index-url'} ${text(url)}`;
  });
  const lines = [
    ...sources,
    `-e .[${[...project.extras.keys()].filter(isNamed).join(',')}]`,
    ...pdmGroups(project).flatMap(([name, own]) => (groups.length === 0 || isNamed(name) ? own : [])),
  ];
  const pins = list((await readToml(tree, lockfile))?.package).flatMap((entry) => {
    const { name, version, marker, path } = table(entry);
    return path || !version ? [] : `${text(name)}==${text(version)}${marker ? `; ${text(marker)}` : ''}`;
  });
  const plan = await planPip(tree, folder, lines, { pins });
  return { ...plan, unlocked: pins.length === 0, ...refusalOf(await faultIn(tree, lockfile, readToml)) };
}
