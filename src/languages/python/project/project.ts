import { inFolder, resolvePath } from '../../../core/paths.ts';
import { isTable, list, strings, type Table, table, text } from '../../../formats/loose.ts';
import { faultIn, readIni, readToml } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { readSetupPy } from '../install/setup-py.ts';

/** A local project, read without running any of it. */
export interface PythonProject {
  folder: string;
  name: string | undefined;
  pyproject: Table;
  /** Undefined when only running the project's build would tell. */
  dependencies: string[] | undefined;
  extras: Map<string, string[] | undefined>;
  requiresPython: string | undefined;
  /** Has a build of its own, rather than being imported from where it is. */
  packaged: boolean;
  buildRequirements: string[];
}

export function canonicalName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

export async function readProject(tree: Tree, folder: string): Promise<PythonProject> {
  const manifest = inFolder(folder, 'pyproject.toml');
  const pyproject = (await readToml(tree, manifest)) ?? {};
  const isBroken = (await faultIn(tree, manifest, readToml)) !== undefined;
  const cfg = await readIni(tree, inFolder(folder, 'setup.cfg'));
  const options = table(cfg, 'options');
  const script = await tree.readText(inFolder(folder, 'setup.py'));
  const setupPy = readSetupPy(script ?? '');
  const project = table(pyproject.project);
  const poetry = table(pyproject, 'tool', 'poetry');
  const dynamic = table(pyproject, 'tool', 'setuptools', 'dynamic');
  const fromFiles = (files: unknown): string[] | undefined =>
    files === undefined
      ? undefined
      : strings([files].flat()).flatMap((file) => `-r /${resolvePath(folder, file.trim())}`);
  const fromCfg = (lines: unknown): string[] =>
    strings(lines).flatMap((line) => (line.startsWith('file:') ? (fromFiles(line.slice(5).split(',')) ?? []) : line));
  const isStatic = (field: string): boolean => isTable(pyproject.project) && !strings(project.dynamic).includes(field);
  const fromBuild = (): string[] | undefined => {
    if (isBroken) return undefined;
    if (isTable(dynamic.dependencies)) return fromFiles(dynamic.dependencies.file);
    if (poetry.dependencies || (isTable(pyproject.project) && script === undefined && !cfg)) return undefined;
    return setupPy.dependencies && [...fromCfg(options.install_requires), ...setupPy.dependencies];
  };
  const extras = [
    ...setupPy.extras,
    ...Object.entries(table(cfg, 'options.extras_require')).map(([name, lines]) => [name, fromCfg(lines)] as const),
    ...Object.entries(table(dynamic, 'optional-dependencies')).map(
      ([name, from]) => [name, fromFiles(table(from).file)] as const,
    ),
    ...Object.entries(table(project, 'optional-dependencies')).map(([name, lines]) => [name, strings(lines)] as const),
  ];
  const system = table(pyproject, 'build-system');
  const metadata = table(cfg, 'metadata');
  const declaresBuild = [system.requires, script, metadata.name, project.scripts, project['entry-points'], poetry.name];
  return {
    folder,
    name: text(project.name) ?? text(poetry.name) ?? strings(metadata.name)[0] ?? setupPy.name,
    pyproject,
    dependencies: isStatic('dependencies') ? strings(project.dependencies) : fromBuild(),
    extras: new Map(extras.map(([name, lines]) => [canonicalName(name), lines])),
    requiresPython:
      text(project['requires-python']) ??
      text(table(poetry.dependencies).python) ??
      strings(options.python_requires)[0],
    packaged:
      declaresBuild.some(Boolean) &&
      poetry['package-mode'] !== false &&
      table(pyproject, 'tool', 'uv').package !== false,
    buildRequirements: buildRequirements(system, [...setupPy.buildRequirements, ...strings(options.setup_requires)]),
  };
}

/** With what the backend would only ask for once the build has begun, when there is no network. */
function buildRequirements(system: Table, setupRequires: string[]): string[] {
  const backend = text(system['build-backend']) ?? 'setuptools';
  const declared = strings(system.requires);
  if (backend.startsWith('setuptools')) return [...declared, ...setupRequires, 'setuptools', 'wheel'];
  return /^(hatchling|pdm)/.test(backend) ? [...declared, 'editables'] : declared;
}

/** A dependency group's requirements, with those of the groups it includes. */
export function groupRequirements(pyproject: Table, group: string, seen = new Set<string>()): string[] {
  if (seen.has(canonicalName(group))) return [];
  seen.add(canonicalName(group));
  const groups = Object.entries(table(pyproject, 'dependency-groups'));
  return list(groups.find(([name]) => canonicalName(name) === canonicalName(group))?.[1]).flatMap(
    (item) => text(item) ?? groupRequirements(pyproject, text(table(item)['include-group']) ?? '', seen),
  );
}
