import { shellJoin } from '../../../core/shell.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import { inlineEntry, type Tree, type TreeEntry } from '../../../git/tree.ts';
import { entriesAt } from '../../../model/detection.ts';
import { readProject } from '../project/project.ts';
import { resolveRequirements } from './requirements.ts';
import {
  activateVenv,
  CREATE_VENV,
  installBuildBackends,
  installProjects,
  PIP_INSTALL,
  PRETEND_VERSION,
  type PythonPlan,
  UPGRADE_IF_NEW,
} from './venv.ts';

const OPTION = /^-(?!e|-editable)/;
/** These turn Python sources into extensions, which are imported in their place even from an editable install. */
const COMPILER = /cython|mypy|nuitka/i;
const BLAME_PINS =
  '{ echo "onus: if the pinned releases are too old for $(python --version), set environment.image in onus.yaml to an older one, such as python:3.9."; exit 1; }';

/** `lines` say what to install, as in a requirements file. `pins` are constraints on it. */
export async function planPip(
  tree: Tree,
  folder: string,
  lines: string[],
  { noDeps = false, pins = [] }: { noDeps?: boolean; pins?: string[] } = {},
): Promise<PythonPlan> {
  const found = await resolveRequirements(tree, folder, lines);
  const projects = [...found.projects.values()].map(({ project }) => project);
  // Tests import the folder's own code, whether or not pip is asked to install it.
  const here = found.projects.has(folder) ? [] : [{ ...(await readProject(tree, folder)), packaged: false }];
  const activate = activateVenv(tree, [...projects, ...here]);
  const pip = noDeps ? `${PIP_INSTALL} --no-deps` : PIP_INSTALL;
  if (!found.complete) {
    const words = lines.flatMap((line) => /^(-\S+) (.*)/s.exec(line)?.slice(1) ?? withoutHashes(line));
    const install = [
      `printf '%s\\n' ${shellJoin(pins)} >"$ONUS_SCRATCH/pins.txt"`,
      `${PRETEND_VERSION} ${pip} -c "$ONUS_SCRATCH/pins.txt" ${shellJoin(words)}`,
    ];
    const compiles = projects.some(({ buildRequirements }) => buildRequirements.some((line) => COMPILER.test(line)));
    const keepsNoCopy = !found.copies && !compiles;
    return { activate, obtain: CREATE_VENV, install, files: 'sources', keepsNoCopy, unlocked: true, build: [] };
  }
  const wanted = noDeps && projects.length > 0 && lines.length === 1 ? [] : found.lines;
  const backends = installBuildBackends(`${PIP_INSTALL} ${UPGRADE_IF_NEW}`, projects);
  const { commands, files } = installFromLists(pip, wanted, [...found.constraints, ...pins]);
  const isPinned = pins.length > 0 || wanted.some((line) => line.includes('=='));
  const install = [...backends, ...commands.map((command) => (isPinned ? `${command} || ${BLAME_PINS}` : command))];
  return {
    activate,
    obtain: install.length > 0 ? CREATE_VENV : [],
    install,
    files: new Map([...entriesAt(tree, found.archives), ...files]),
    unlocked: wanted.some((line) => !OPTION.test(line) && !line.includes('==')),
    build: installProjects(PIP_INSTALL, projects),
  };
}

/** pip never sees another installer's files, so an install from one that does not parse has to be made to fail. */
export function refusalOf(fault: string | undefined): Partial<PythonPlan> {
  return fault ? { install: [shellJoin(['echo', fault]), 'exit 1'] } : {};
}

function withoutHashes(line: string): string {
  return line.replace(/\s+--hash\S+/g, '');
}

/** Writes the resolved lists to files for setup. Each is named after its content, so that two installs never clash. */
function installFromLists(
  pip: string,
  wanted: string[],
  constraints: string[],
): { commands: string[]; files: Map<string, TreeEntry> } {
  const files = new Map<string, TreeEntry>();
  const listFile = (name: string, lines: string[]): string => {
    const entry = inlineEntry(`${lines.join('\n')}\n`);
    const path = `.onus-${name}-${entry.oid.slice(0, 12)}.txt`;
    files.set(path, entry);
    return repoPath(path);
  };
  const options = wanted.filter((line) => OPTION.test(line));
  // pip wants hashes for all of a file's requirements or for none.
  const hashed = wanted.filter((line) => line.includes('--hash'));
  const others = wanted.filter((line) => !line.includes('--hash') && !OPTION.test(line));
  const limits = constraints.map(withoutHashes);
  const flags = [
    ...(limits.length > 0 ? ['-c', listFile('constraints', limits)] : []),
    // An image's own pytest will do for a project that asks for nothing else, and then no network is needed.
    ...(wanted.join() === 'pytest' || hashed.length > 0 ? [] : [UPGRADE_IF_NEW]),
  ];
  const batches = [hashed, others].filter((batch) => batch.length > 0);
  const commands = batches.map((batch) =>
    [pip, ...flags, '-r', listFile('requirements', [...options, ...batch])].join(' '),
  );
  return { commands, files };
}
