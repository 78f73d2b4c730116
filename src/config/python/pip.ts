import { sha256 } from '../../core/hash.ts';
import { shellJoin, shellQuote } from '../../core/shell.ts';
import { inlineEntry, type Tree } from '../../git/tree.ts';
import { entriesAt, type InstallPlan } from '../ecosystem.ts';
import { repoPath } from '../shell-steps.ts';
import { readProject } from './project.ts';
import { resolveRequirements } from './requirements.ts';
import {
  activateVenv,
  CREATE_VENV,
  installBuildBackends,
  installProjects,
  PIP_INSTALL,
  PRETEND_VERSION,
  UPGRADE_IF_NEW,
} from './venv.ts';

/** `lines` say what to install, as in a requirements file; `flags` are pip's other options. */
export async function planPip(tree: Tree, folder: string, lines: string[], flags: string[]): Promise<InstallPlan> {
  const found = await resolveRequirements(tree, folder, lines);
  const projects = [...found.projects.values()].map(({ project }) => project);
  const here = found.projects.has(folder) ? [] : [{ ...(await readProject(tree, folder)), packaged: false }];
  const pip = [PIP_INSTALL, shellJoin(flags)].join(' ').trim();
  const wanted = flags.includes('--no-deps') && projects.length > 0 && lines.length === 1 ? [] : found.lines;
  // pip wants hashes for all of a file's requirements or for none.
  const isHashed = (line: string): boolean => line.includes('--hash');
  const options = wanted.filter((line) => /^-(?!e|-editable)/.test(line));
  const batches = [wanted.filter(isHashed), wanted.filter((line) => !isHashed(line) && !options.includes(line))];
  const constraints = found.constraints.map((line) => line.replace(/\s+--hash\S+/g, ''));
  const files = entriesAt(tree, found.archives);
  const given = (name: string, content: string[]): string => {
    const path = `.onus-${name}-${sha256(content.join('\n')).slice(0, 12)}.txt`;
    files.set(path, inlineEntry(`${content.join('\n')}\n`));
    return repoPath(path);
  };
  const constrained = constraints.length > 0 ? `${pip} -c ${given('constraints', constraints)}` : pip;
  // An image's own pytest will do for a project that asks for nothing else, and then no network is needed.
  const upgrade = wanted.join() === 'pytest' || batches[0]?.length ? '' : ` ${UPGRADE_IF_NEW}`;
  const backends = installBuildBackends(`${pip} ${UPGRADE_IF_NEW}`, projects);
  const install = [
    ...backends,
    ...batches
      .filter((batch) => batch.length > 0)
      .map((batch) => `${constrained}${upgrade} -r ${given('requirements', [...options, ...batch])}`),
  ];
  const withSources = lines.map((line) =>
    line.startsWith('-')
      ? line.replace(/^(\S+) (.*)/s, (_, flag, value) => `${flag} ${shellQuote(value)}`)
      : shellQuote(line),
  );
  return {
    activate: activateVenv(tree, [...projects, ...here]),
    obtain: install.length > 0 || !found.complete ? CREATE_VENV : [],
    install: found.complete ? install : [`${PRETEND_VERSION} ${pip} ${withSources.join(' ')}`],
    files: found.complete ? files : 'sources',
    unlocked: !found.complete || wanted.some((line) => !options.includes(line) && !line.includes('==')),
    build: found.complete ? installProjects(PIP_INSTALL, projects) : [],
    trusted: [found.lines.filter((line) => /^-(?!-hash)|:\/\//.test(line)), backends, found.complete || tree.digest()],
  };
}
