import { unique } from '../../../core/lists.ts';
import { folderOf, inFolder, resolvePath } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { canonicalName, type PythonProject, readProject } from '../project/project.ts';

const INCLUDE = /^(-[rc]|--requirement|--constraint)[\s=]*(\S+)$/;
const LOCAL_INDEX = /^(-f|--find-links)[\s=]+(?!https?:)/;
const LOCAL =
  /^(?:(?:-e|--editable)[\s=]*)?(?:[\w.-]+\s*@\s*(?=file:))?(?:file:(?:\/\/(?=\.))?)?([^\s[#;:@]+)(?:#egg=[\w.-]+)?(?:\[([^\]]*)\])?$/;
const EDITABLE = /^(-e|--editable)/;
const NAMED = /^([\w.-]+)\s*(?:\[([^\]]*)\])?/;

/** A pip install, split into what comes from an index and what comes from the repository. */
export interface Requirements {
  /** Lines of a requirements file that name nothing in the repository but `archives`. */
  lines: string[];
  constraints: string[];
  archives: string[];
  projects: Map<string, { project: PythonProject; extras: Set<string> }>;
  /** False when a project's dependencies, or an included file, could not be read. */
  complete: boolean;
  /** One of `projects` is asked for without `-e`. */
  copies: boolean;
}

/** `lines` are as in a requirements file, for a pip that runs in `cwd`. An included path may start at the root, with `/`. */
export async function resolveRequirements(tree: Tree, cwd: string, lines: string[]): Promise<Requirements> {
  const found: Requirements = {
    lines: [],
    constraints: [],
    archives: [],
    projects: new Map(),
    complete: true,
    copies: false,
  };
  const included = new Set<string>();

  async function addAll(more: string[] | undefined, folder: string, into: string[]): Promise<void> {
    if (!more) found.complete = false;
    for (const line of more ?? []) await add(line, folder, into);
  }

  async function add(line: string, folder: string, into: string[]): Promise<void> {
    const [, flag = '', file] = INCLUDE.exec(line) ?? [];
    if (file && !file.includes('://')) {
      const path = file.startsWith('/') ? file.slice(1) : (resolvePath(folder, file) ?? '');
      return addFile(path, /^-+c/.test(flag) ? found.constraints : into);
    }
    const local = localRequirement(line, cwd);
    if (local && !tree.has(local.path)) {
      found.copies ||= !EDITABLE.test(line);
      return addProject(local.path, local.extras);
    }
    if (local) found.archives.push(local.path);
    if (LOCAL_INDEX.test(line)) found.complete = false;
    // An extra may name others of its own project.
    const own = projectNamedBy(line);
    if (own) return addProject(own.folder, NAMED.exec(line)?.[2]);
    into.push(line);
  }

  async function addFile(path: string, into: string[]): Promise<void> {
    const id = `${into === found.lines} ${path}`;
    if (included.has(id)) return;
    included.add(id);
    await addAll(linesOf(await tree.readText(path)), folderOf(path), into);
  }

  function projectNamedBy(line: string): PythonProject | undefined {
    const projects = [...found.projects.values()].map(({ project }) => project);
    return projects.find(({ name }) => name && canonicalName(name) === requirementName(line));
  }

  async function addProject(folder: string, extras = ''): Promise<void> {
    const known = found.projects.get(folder);
    const entry = known ?? { project: await readProject(tree, folder), extras: new Set<string>() };
    found.projects.set(folder, entry);
    if (!known) await addAll(entry.project.dependencies, folder, found.lines);
    for (const extra of extras.split(',').map((name) => canonicalName(name.trim()))) {
      if (extra === '' || entry.extras.has(extra)) continue;
      entry.extras.add(extra);
      const isComputed = tree.has(inFolder(folder, 'setup.py')) || entry.project.extras.has(extra);
      await addAll(entry.project.extras.get(extra) ?? (isComputed ? undefined : []), folder, found.lines);
    }
  }

  await addAll(lines, cwd, found.lines);
  // A release of a local project must not be installed beside it.
  found.lines = unique(found.lines).filter((line) => !projectNamedBy(line));
  return found;
}

function localRequirement(line: string, cwd: string): { path: string; extras?: string } | undefined {
  const [, place, extras] = LOCAL.exec(line) ?? [];
  const isPath = place !== undefined && (/^\.|\/|\.(whl|zip|tar\.gz)$/.test(place) || EDITABLE.test(line));
  const path = isPath ? resolvePath(cwd, place) : undefined;
  return path === undefined ? undefined : { path, extras };
}

export function requirementName(line: string): string {
  return canonicalName(NAMED.exec(line)?.[1] ?? '');
}

function linesOf(source: string | undefined): string[] | undefined {
  return source
    ?.replace(/\\(\r\n?|\n)/g, ' ')
    .split(/[\r\n]/)
    .map((line) => line.replace(/(^|\s)#.*/s, '').trim())
    .filter(Boolean);
}
