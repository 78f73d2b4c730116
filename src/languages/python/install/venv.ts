import { inFolder } from '../../../core/paths.ts';
import { shellJoin, shellQuote } from '../../../core/shell.ts';
import { table, text } from '../../../formats/loose.ts';
import { pathsIn } from '../../../formats/manifests.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import type { Tree } from '../../../git/tree.ts';
import type { InstallPlan } from '../../../model/detection.ts';
import type { PythonProject } from '../project/project.ts';

export type PythonPlan = Omit<InstallPlan, 'trusted'>;

export const PIP_INSTALL = 'python -m pip install --disable-pip-version-check --no-cache-dir';

/** A tree has no .git to take a version from. High, so that it meets the minimum any plugin asks for. */
export const PRETEND_VERSION = ['SETUPTOOLS_SCM_PRETEND_VERSION', 'PDM_BUILD_SCM_VERSION', 'PBR_VERSION']
  .concat('POETRY_DYNAMIC_VERSIONING_BYPASS', 'UV_DYNAMIC_VERSIONING_BYPASS')
  .map((name) => `${name}="\${${name}:-9999.0.0}"`)
  .join(' ');

/** Projects with no build of their own are imported from where they are. */
export function activateVenv(tree: Tree, projects: PythonProject[]): string[] {
  const folders = projects
    .filter((project) => !project.packaged)
    .flatMap(({ folder }) => {
      const src = inFolder(folder, 'src');
      return !tree.has(`${src}/__init__.py`) && pathsIn(tree, src).some((path) => path.endsWith('.py'))
        ? [folder, src]
        : folder;
    });
  return [
    'export VIRTUAL_ENV="$ONUS_STATE/venv" PATH="$ONUS_STATE/venv/bin:$ONUS_STATE/installer/bin:$PATH"',
    ...folders.map((folder) => `export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${repoPath(folder)}`),
  ];
}

/** The virtual environment sees the image's packages, as after a plain `pip install`. Their programs must see it too. */
export const CREATE_VENV = [
  'export PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1',
  'new_venv=',
  'if [ ! -d "$VIRTUAL_ENV" ]; then',
  'new_venv=1',
  'python3 -m venv --system-site-packages --without-pip "$VIRTUAL_ENV"',
  `for tool in pip pip3 pytest; do printf '#!/bin/sh\\nexec python -m %s "$@"\\n' "\${tool%3}" > "$VIRTUAL_ENV/bin/$tool"; chmod +x "$VIRTUAL_ENV/bin/$tool"; done`,
  'hash -r',
  'fi',
  `python -c 'import pip' 2>/dev/null || python -m ensurepip`,
];

/** The first install takes current releases over the image's. A later one must not undo what an earlier one pinned. */
export const UPGRADE_IF_NEW = '${new_venv:+--upgrade}';

/** In an environment of its own, so that its dependencies do not mix with the project's. */
export function obtainTool(name: string, requirement: string): string[] {
  return [
    `if ! command -v ${name} >/dev/null; then`,
    `python3 -m venv --without-pip "$ONUS_STATE/installer/${name}"`,
    // The new environment runs the image's pip from its folder, because `pip --python` needs pip 22.3.
    `"$ONUS_STATE/installer/${name}/bin/python" "$(python3 -c 'import pip; print(pip.__path__[0])')" install --ignore-installed --disable-pip-version-check --no-cache-dir ${shellQuote(requirement)}`,
    `mkdir -p "$ONUS_STATE/installer/bin" && ln -s ../${name}/bin/${name} "$ONUS_STATE/installer/bin/${name}"`,
    'fi',
  ];
}

export function installBuildBackends(installer: string, projects: PythonProject[]): string[] {
  const requirements = new Set(projects.flatMap((project) => (project.packaged ? project.buildRequirements : [])));
  return requirements.size > 0 ? [`${installer} -- ${shellJoin([...requirements])}`] : [];
}

/** Editable where the backend can, so that coverage and tracebacks name the repository's files. */
export function installProjects(installer: string, projects: PythonProject[]): string[] {
  const install = `${PRETEND_VERSION} ${installer} --quiet --no-deps --no-index --no-build-isolation`;
  return projects
    .filter((project) => project.packaged)
    .map((project) => {
      const [folder, backend] = [repoPath(project.folder), installedBackendOf(project)];
      const direct = installer === PIP_INSTALL && backend ? [withOneBackendCall(backend, folder, install)] : [];
      return [...direct, `${install} -e ${folder}`, `${install} ${folder}`].join(' || ');
    });
}

function installedBackendOf({ pyproject }: PythonProject): string | undefined {
  const system = table(pyproject, 'build-system');
  return system['backend-path'] ? undefined : text(system['build-backend']);
}

/** `pip install -e` starts the backend three times, which takes longer than most test runs. */
function withOneBackendCall(backend: string, folder: string, install: string): string {
  const call = 'import pkgutil, sys; del sys.path[0]; pkgutil.resolve_name(sys.argv[1]).build_editable(sys.argv[2])';
  const build = `${PRETEND_VERSION} ${shellJoin(['python', '-c', call, backend])} "$wheels" >/dev/null 2>&1`;
  return `(cd ${folder} && wheels=$(mktemp -d) && ${build} && ${install} --force-reinstall "$wheels"/*.whl)`;
}
