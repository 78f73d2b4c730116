import { inFolder, nameOf } from '../../../core/paths.ts';
import { anyOf } from '../../../core/text.ts';
import { table } from '../../../formats/loose.ts';
import { readToml } from '../../../formats/manifests.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import type { InstallSupport } from '../../../model/detection.ts';
import { recognisePythonInstall } from './install.ts';

const INSTALLS_FILE = /^[^#\n]*\bpip3? install [^\n]*-r +(\w[\w./-]*)(?=\s|$)/gm;

const PROGRESS = anyOf([
  /^\s*(Collecting|Downloading|Downloaded|Using cached|Obtaining|Processing|Looking in|Requirement already satisfied)\b/,
  /^\s*(Installing collected|Successfully (installed|built)|Created wheel|Stored in directory|Building wheels for)\b/,
  /: (started|still running\.\.\.|finished with status '\w+')$|^\s*━|^\[notice\]|^(WARNING: Running pip|INFO: pip is)/,
  /^\s*(Using C?Python|Creating virtual environment|(Resolved|Prepared|Installed|Audited) \d+ package|Buil(ding|t) \S+( @ |==))/,
  /^ [+-] \S+==|^\s*[-•] Installing \S+ \(/,
]);

export const install: InstallSupport = {
  recognise: recognisePythonInstall,
  patterns: {
    runnerPackage: /(?<![a-z])(pytest|pluggy)(?![a-z])/,
    progress: PROGRESS,
    registrySettings: /(^|\/)(pip\.conf|uv\.toml|poetry\.toml)$/,
    // The official images ship no bytecode, so merely starting Python writes some.
    systemCache: /(^|\/)__pycache__(\/|$)/,
    configures: /^pip config( |$)/,
  },
  activateAfterScript: (workdir) => [`export PATH=${repoPath(inFolder(workdir, '.venv/bin'))}:"$PATH"`],
  filesNamedBy: (script) => [...script.matchAll(INSTALLS_FILE)].flatMap(([, file]) => file ?? []),
  async packageSources(tree, path) {
    if (nameOf(path) !== 'pyproject.toml') return {};
    const sources = Object.entries(table(await readToml(tree, path), 'tool', 'uv', 'sources'));
    return Object.fromEntries(sources.map(([dependency, source]) => [dependency, JSON.stringify(source)]));
  },
};
