import { parseArguments } from '../../../formats/arguments.ts';
import { Tree } from '../../../git/tree.ts';
import type { InstallPlan, RecognisedInstall } from '../../../model/detection.ts';
import { groupRequirements, readProject } from '../project/project.ts';
import { toxRequirements } from '../project/tox.ts';
import { planPoetry, planUv } from './locked.ts';
import { planPdm } from './pdm.ts';
import { planPip } from './pip.ts';
import { planPipenv } from './pipenv.ts';
import type { PythonPlan } from './venv.ts';

const PIP = /^(?:python3? -m |uv )?pip3? install( |$)/;
const PIP_SOURCE = /^(-[rce]|--(requirement|constraint|editable))$/;
const PIP_INDEX = /^(-[if]|--(index-url|extra-index-url|find-links|trusted-host|only-binary|no-binary|pre|no-index))$/;
const PIP_VALUED =
  /^(-[rceif]|--(requirement|constraint|editable|group|(extra-)?index-url|find-links|trusted-host|(only|no)-binary))$/;
/** Options that make no difference in a new virtual environment. */
const PIP_MOOT =
  /^(-q+|-U|-v|--(quiet|upgrade|user|system|no-cache-dir|break-system-packages|disable-pip-version-check|no-build-isolation|require-hashes|prefer-binary|root-user-action))$/;
const PDM = /^pdm (install|sync)( (-d|-v|--dev|--frozen-lockfile|--no-lock|(-d?G ?|--(group|with)[ =])[\w:,.-]+))*$/;
const PIPENV = /^pipenv (install|sync)( (-d|--(dev|system|deploy|ignore-pipfile)))*$/;

export function recognisePythonInstall(words: string[], folder: string): RecognisedInstall | undefined {
  const line = words.join(' ');
  const install = (installer: string, plan: (tree: Tree) => Promise<PythonPlan>): RecognisedInstall => ({
    installer,
    plan: async (tree) => distrustingDependencies(await plan(tree), tree),
  });
  if (/ (-[CP]|--(directory|project|script|target|prefix))\b(?!-)/.test(line)) return undefined;
  if (/^uv sync( |$)/.test(line)) return install('uv', (tree) => planUv(tree, folder, words.slice(1)));
  if (/^poetry (install|sync)( |$)/.test(line))
    return install('poetry', (tree) => planPoetry(tree, folder, words.slice(1)));
  if (PDM.test(line)) {
    const groups = [...line.matchAll(/(?:G|--group|--with)[ =]?([^ ]+)/g)].flatMap(([, names = '']) =>
      names.split(','),
    );
    return install('pdm', (tree) => planPdm(tree, folder, groups));
  }
  if (PIPENV.test(line))
    return install('pipenv', (tree) => planPipenv(tree, folder, { dev: / (-d|--dev)\b/.test(line) }));
  if (line === 'tox --notest') {
    return install('pip', async (tree) => planPip(tree, folder, ['-e .', ...(await toxRequirements(tree, folder))]));
  }
  const prefix = PIP.exec(line)?.[0].trim();
  if (!prefix) return undefined;
  const parsed = parseArguments(words.slice(prefix.split(' ').length), PIP_VALUED);
  const kept = parsed.options.filter(([name]) => PIP_SOURCE.test(name) || PIP_INDEX.test(name));
  const isKnown = ([name]: [string, string]): boolean =>
    PIP_VALUED.test(name) || PIP_INDEX.test(name) || PIP_MOOT.test(name) || name === '--no-deps';
  const groups = parsed.valuesMatching(/^--group$/);
  if (!parsed.options.every(isKnown) || groups.some((group) => group.includes(':'))) return undefined;
  const noDeps = words.includes('--no-deps');
  return install('pip', async (tree) => {
    const { pyproject } = await readProject(tree, folder);
    const fromGroups = groups.flatMap((group) => groupRequirements(pyproject, group));
    const options = kept.map((option) => option.join(' ').trim());
    return planPip(tree, folder, [...options, ...parsed.positionals, ...fromGroups], { noDeps });
  });
}

/** Any package can run code during setup: its build if it has no wheel, and its `.pth` files whenever Python starts. */
function distrustingDependencies(plan: PythonPlan, tree: Tree): InstallPlan {
  const given = plan.files === 'sources' ? tree : new Tree(plan.files);
  return { ...plan, trusted: [plan.install, given.digest()] };
}
