import { resolvePath } from '../../core/paths.ts';
import { parseArguments } from '../../formats/arguments.ts';
import { isTable, leaves, list, type Table, table, text } from '../../formats/loose.ts';
import { readYaml } from '../../formats/manifests.ts';
import { parseSteps } from '../../formats/shell-steps.ts';
import type { Tree } from '../../git/tree.ts';
import type { ServiceSpec } from '../../model/project.ts';
import { isKnown, type Recipe, type RecipeStep, UNKNOWN } from '../../model/recipe.ts';
import { followShell } from './follow.ts';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const CHECKS_CHANGES = /^(pull_request|push|merge_group|workflow_call)$/;
const STARTS_SERVER =
  /postgres|mysql|maria|redis|mongo|elastic|rabbit|kafka|minio|localstack|compose|kind-action|minikube/i;
/** Tokens for uploads, which no test reads. */
const UPLOAD_SECRET = /secrets\.(CODECOV|COVERALLS|CC_TEST|GITHUB_TOKEN|TURBO|NX_)/g;

/** The Linux jobs of the workflows that check changes. */
export async function workflowRecipes(tree: Tree): Promise<Recipe[]> {
  const recipes: Recipe[] = [];
  for (const file of tree.paths().filter((path) => WORKFLOW.test(path))) {
    const workflow = (await readYaml(tree, file)) ?? {};
    if (!checksChanges(workflow.on)) continue;
    for (const [name, job] of Object.entries(table(workflow.jobs))) {
      if (!isTable(job) || job['continue-on-error'] === true || job.if === false) continue;
      if (/^(windows|macos)/i.test(text(job['runs-on']) ?? '')) continue;
      recipes.push({ file, name, ...(await readJob(tree, workflow, job)) });
    }
  }
  return recipes;
}

function checksChanges(on: unknown): boolean {
  const push = table(on, 'push');
  const isRelease = (event: string): boolean => event === 'push' && 'tags' in push && !('branches' in push);
  return (isTable(on) ? Object.keys(on) : leaves(on)).some((event) => CHECKS_CHANGES.test(event) && !isRelease(event));
}

async function readJob(tree: Tree, workflow: Table, job: Table): Promise<Omit<Recipe, 'file' | 'name'>> {
  const defaults = { ...table(workflow, 'defaults', 'run'), ...table(job, 'defaults', 'run') };
  const declared = (await Promise.all(list(job.steps).map((step) => ownSteps(tree, table(step))))).flat();
  const steps: RecipeStep[] = [];
  for (const step of declared) {
    const settings = { ...defaults, ...step };
    const cwd = resolvePath('', literal(settings['working-directory'] ?? '.'));
    if (cwd === undefined || !isKnown(cwd) || !/^(ba)?sh\b/.test(literal(settings.shell ?? 'bash'))) continue;
    if (/==\s*'(windows|macos)/i.test(text(step.if) ?? '')) continue;
    const env = variablesOf({ ...table(workflow.env), ...table(job.env), ...table(step.env) });
    const optional = step.if !== undefined || step['continue-on-error'] === true;
    steps.push(...(await followShell(tree, literal(step.run), { cwd, env, optional })));
  }
  const services = Object.entries(table(job.services)).map(
    ([name, one]) => [name, serviceOf(name, job, table(one))] as const,
  );
  const usable = services.flatMap(([name, service]) => (service ? [[name, service] as const] : []));
  const variables = leaves([workflow.env, job.env, declared.map((step) => step.run && step.env)]).join();
  const needsMore =
    usable.length < services.length ||
    variables.replace(UPLOAD_SECRET, '').includes('secrets.') ||
    declared.some((step) => STARTS_SERVER.test(text(step.uses) ?? ''));
  return { steps, services: needsMore ? {} : Object.fromEntries(usable), needsMore };
}

/** A composite action of the repository stands for its steps. */
async function ownSteps(tree: Tree, step: Table): Promise<Table[]> {
  const uses = text(step.uses) ?? '';
  if (!uses.startsWith('./')) return [step];
  const files = ['action.yml', 'action.yaml'].map((name) => readYaml(tree, resolvePath(uses, name) ?? ''));
  const action = (await Promise.all(files)).find(Boolean);
  return list(table(action, 'runs').steps).map((inner) => ({ if: step.if, 'working-directory': '.', ...table(inner) }));
}

function literal(value: unknown): string {
  return typeof value === 'object' || value === undefined ? '' : String(value).replace(/\$\{\{.*?\}\}/gs, UNKNOWN);
}

function variablesOf(values: Table): Record<string, string> {
  const named = Object.entries(values).filter(([name]) => /^[A-Za-z_]\w*$/.test(name));
  return Object.fromEntries(named.map(([name, value]) => [name, literal(value)]));
}

/** Undefined for a service that tests could not reach in a sandbox, which maps no ports. */
function serviceOf(name: string, job: Table, service: Table): ServiceSpec | undefined {
  const image = literal(service.image);
  const env = variablesOf(table(service.env));
  const ports = list(service.ports).map((port) => literal(port).replace(/\/tcp$/, ''));
  const isReachable = job.container !== undefined || ports.every((port) => /^([^:]*):\1(:|$)/.test(port));
  const isPlain =
    /^\w[\w.:/@-]*$/.test(image) && /^[A-Za-z0-9][\w.-]*$/.test(name) && Object.values(env).every(isKnown);
  if (!isReachable || !isPlain || service.credentials || service.volumes) return undefined;
  const [options] = parseSteps(literal(service.options).replaceAll('\n', ' '));
  const checks = parseArguments(options?.words ?? [], /^--health-cmd$/).valuesMatching(/^--health-cmd$/);
  return { image, env, ready: checks.find(isKnown) };
}
