import { stringify } from 'smol-toml';
import { inFolder, resolvePath, selfAndParents } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { isTable, list, pick, strings, type Table, table, text } from '../../../formats/loose.ts';
import { readToml } from '../../../formats/manifests.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../../../git/tree.ts';
import { entriesAt } from '../../../model/detection.ts';
import { pinnedVersion } from '../../shared/project/toolchain.ts';
import { type PythonProject, readProject } from '../project/project.ts';
import {
  activateVenv,
  CREATE_VENV,
  installBuildBackends,
  installProjects,
  obtainTool,
  PIP_INSTALL,
  PRETEND_VERSION,
  type PythonPlan,
} from './venv.ts';

const UV_LOCAL_KINDS = ['editable', 'directory', 'virtual', 'path'];
const POETRY_FIELDS = ['name', 'package-mode', 'dependencies', 'dev-dependencies', 'group', 'source', 'extras'];

export function uvRootOf(tree: Tree, folder: string): string | undefined {
  return selfAndParents(folder).find((parent) => tree.has(inFolder(parent, 'uv.lock')));
}

/** The projects and archives of the repository that a uv.lock installs. */
export async function uvLocals(tree: Tree, root: string): Promise<{ name: string; kind: string; path: string }[]> {
  return (await lockedPackages(tree, inFolder(root, 'uv.lock'))).flatMap(({ name, source }) =>
    Object.entries(pick(table(source), UV_LOCAL_KINDS)).flatMap(([kind, relative]) => {
      const path = resolvePath(root, String(relative));
      return path === undefined ? [] : { name: String(name), kind, path };
    }),
  );
}

async function lockedPackages(tree: Tree, lockfile: string): Promise<Table[]> {
  return list((await readToml(tree, lockfile))?.package).filter(isTable);
}

export async function planUv(tree: Tree, folder: string, args: string[]): Promise<PythonPlan> {
  const root = uvRootOf(tree, folder) ?? folder;
  const lockfile = inFolder(root, 'uv.lock');
  const lock = await tree.readText(lockfile);
  const locals = lock === undefined ? [{ name: '', kind: 'editable', path: folder }] : await uvLocals(tree, root);
  const folders = locals.filter(({ kind }) => kind !== 'path');
  const projects = await Promise.all(
    folders.map(async ({ path, kind }) => {
      const project = await readProject(tree, path);
      return { ...project, packaged: project.packaged && kind !== 'virtual' };
    }),
  );
  const top = await readProject(tree, root);
  const files = new Map([
    ...entriesAt(tree, [inFolder(root, 'uv.toml'), ...locals.map(({ path }) => path)]),
    ...installManifests(tree, [top, ...projects]),
  ]);
  // A new version of a local project must not cause a new install. A lockfile that does not parse is left to uv.
  const parsed = await readToml(tree, lockfile);
  const packages = (await lockedPackages(tree, lockfile)).map((one) =>
    one.version && folders.some(({ name }) => name === one.name) && !table(one.source).registry
      ? { ...one, version: '0' }
      : one,
  );
  if (lock !== undefined) files.set(lockfile, inlineEntry(parsed ? stringify({ ...parsed, package: packages }) : lock));
  const settings = table(top.pyproject, 'tool', 'uv');
  const pinned = await pinnedVersion(tree, root, 'uv');
  const required = text(settings['required-version'])?.replace(/^(?=\d)/, '==') ?? (pinned ? `==${pinned}.*` : '');
  // `--locked` would build the projects to check the lockfile, and they are not there yet.
  const own = args.filter((arg) => arg !== '--locked' && arg !== '--frozen');
  const skipLocals = folders.flatMap(({ name }) => ['--no-install-package', name]);
  // The last two make uv trust the image's certificates. Its releases differ in which one they read.
  const scratch =
    'export UV_CACHE_DIR="$ONUS_SCRATCH/uv" UV_LINK_MODE=copy UV_COMPILE_BYTECODE=1 UV_NATIVE_TLS=1 UV_SYSTEM_CERTS=1';
  const sync = shellJoin(['uv', ...own, '--inexact', ...(lock === undefined ? [] : ['--frozen', ...skipLocals])]);
  return {
    activate: [
      ...activateVenv(tree, projects),
      'export UV_PROJECT_ENVIRONMENT="$VIRTUAL_ENV" UV_PYTHON_INSTALL_DIR="$ONUS_STATE/python" UV_PYTHON_PREFERENCE=system UV_NO_SYNC=1',
    ],
    obtain: [scratch, ...obtainTool('uv', `uv${required}`)],
    install: [
      `${lock === undefined ? `${PRETEND_VERSION} ` : ''}${sync}`,
      ...installBuildBackends('uv pip install', projects),
    ],
    files: lock === undefined ? 'sources' : files,
    keepsNoCopy: !args.includes('--no-editable') && Object.values(table(settings.sources)).every(isLinkedOrRemote),
    unlocked: lock === undefined,
    build: [
      ...installProjects('uv pip install --no-cache --offline', projects),
      `[ -e ${repoPath(inFolder(root, '.venv'))} ] || ln -s "$VIRTUAL_ENV" ${repoPath(inFolder(root, '.venv'))}`,
    ],
  };
}

/** uv copies a folder that `tool.uv.sources` names, unless it is told not to. */
function isLinkedOrRemote(source: unknown): boolean {
  return [source].flat().every((one) => table(one).path === undefined || table(one).editable === true);
}

export async function planPoetry(tree: Tree, folder: string, args: string[]): Promise<PythonPlan> {
  const lockfile = inFolder(folder, 'poetry.lock');
  const lock = await tree.readText(lockfile);
  const locals = (await lockedPackages(tree, lockfile)).flatMap(({ source }) => {
    const { type, url } = table(source);
    return type === 'directory' || type === 'file' ? (resolvePath(folder, String(url)) ?? []) : [];
  });
  const projects = await Promise.all(
    [folder, ...locals.filter((path) => !tree.has(path))].map((path) => readProject(tree, path)),
  );
  const built = projects.slice(args.includes('--no-root') ? 1 : 0).map((project) => {
    const { 'build-system': system, tool } = project.pyproject;
    return { ...project, packaged: project.packaged && Boolean(system || !table(tool).poetry) };
  });
  const poetry = table(projects[0]?.pyproject, 'tool', 'poetry');
  const needsSources = lock === undefined && /"path":/.test(JSON.stringify(pick(poetry, POETRY_FIELDS)));
  const own = args
    .filter((arg) => arg !== '--sync' && arg !== '--no-root')
    .map((arg) => (arg === 'sync' ? 'install' : arg));
  return {
    activate: activateVenv(tree, built),
    obtain: [
      'export POETRY_CACHE_DIR="$ONUS_SCRATCH/poetry" POETRY_KEYRING_ENABLED=false POETRY_NO_INTERACTION=1',
      ...obtainTool('poetry', 'poetry'),
      ...CREATE_VENV,
    ],
    install: [
      shellJoin(['poetry', ...own, '--no-root', ...(needsSources ? [] : ['--no-directory'])]),
      ...installBuildBackends(PIP_INSTALL, built),
    ],
    files: needsSources
      ? 'sources'
      : new Map([
          ...entriesAt(tree, [lockfile, inFolder(folder, 'poetry.toml'), ...locals]),
          ...installManifests(tree, projects),
        ]),
    unlocked: lock === undefined,
    build: installProjects(PIP_INSTALL, built),
  };
}

/** Each pyproject.toml with only what decides the install. One that does not parse goes as it is, to fail there. */
function installManifests(tree: Tree, projects: PythonProject[]): Map<string, TreeEntry> {
  const paths = projects.map(({ folder }) => inFolder(folder, 'pyproject.toml'));
  const files = entriesAt(tree, paths);
  for (const { folder, pyproject } of projects) {
    if (Object.keys(pyproject).length === 0) continue;
    const { uv, poetry } = table(pyproject.tool);
    const project = table(pyproject.project);
    const manifest: Table = {
      ...pick(pyproject, ['build-system', 'dependency-groups']),
      project: isTable(pyproject.project)
        ? {
            ...pick(project, ['name', 'requires-python', 'dependencies', 'optional-dependencies']),
            version: '0',
            dynamic: strings(project.dynamic).filter((field) => field.endsWith('dependencies')),
          }
        : undefined,
      tool: { uv, poetry: isTable(poetry) ? { ...pick(poetry, POETRY_FIELDS), version: '0' } : undefined },
    };
    files.set(inFolder(folder, 'pyproject.toml'), inlineEntry(stringify(manifest)));
  }
  return files;
}
