import { isDeepStrictEqual } from 'node:util';
import { isInside, relativePath, resolvePath } from '../core/paths.ts';
import { shellQuote } from '../core/shell.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import { commandOf, DECLARE_A_COMMAND, plainCall, withVariants } from '../languages/shared/project/invocations.ts';
import type { DetectedSuite, Explain, RunnerCall } from '../model/detection.ts';
import type { EnvironmentSpec, Suite } from '../model/project.ts';
import { detectSuites, type SuiteOfLanguage, unreadableManifests } from './detect.ts';
import { type DevcontainerEnvironment, loadDevcontainer } from './devcontainer.ts';
import type { Declaration, DeclaredEnvironment } from './schema.ts';
import { readSetup } from './setup-steps.ts';

const LACKS_FILES =
  '`behavior.command` in onus.yaml has no `{files}`, so it is not run. Put `{files}` where the test files go.';

/** `environment`, or one entry of `suites` with those defaults. */
interface DeclaredSuite extends DeclaredEnvironment {
  name?: string;
  /** Where its commands run. */
  root: string;
  /** Where its tests are looked for. */
  scope: string;
  /** An entry of `suites`, which means one suite rather than all that are below it. */
  single: boolean;
}

/** A detected suite, or as much of one as the declaration implies. */
type Candidate = Pick<DetectedSuite, 'root' | 'workdir' | 'invocations'> & Partial<SuiteOfLanguage> & { note?: string };

/** `home` holds the declaration, and suites are looked for below `scope`. */
type Folders = Record<'home' | 'scope', string>;

export interface ResolvedSuites {
  suites: Suite[];
  notes: string[];
  devcontainerFiles: string[];
}

/** Each setting comes from the declaration, else the devcontainer, else detection. */
export async function resolveSuites(
  tree: Tree,
  declaration: Declaration,
  folders: Folders,
  explain: Explain,
): Promise<ResolvedSuites> {
  const entries = entriesOf(declaration, folders);
  const devcontainer = entries.some((entry) => !entry.image) ? await loadDevcontainer(tree) : undefined;
  const suites: Suite[] = [];
  const notes = await unreadableManifests(tree, folders.scope);
  for (const entry of entries) {
    const candidates = await candidatesFor(tree, entry, explain);
    if (entry.single && candidates.every((one) => one.invocations.length === 0 && !one.note))
      notes.push(nothingFoundIn(entry.scope));
    for (const candidate of candidates) {
      const suite = suiteOf(candidate, entry, entry.image ? undefined : devcontainer?.environment);
      if (suite) {
        suites.push(suite);
        notes.push(...candidate.invocations.flatMap((call) => fitted(suite.environment, call)?.note ?? []));
        for (const decision of decisionsOf(suite, entry, candidate)) explain(`Suite ${suite.name}: ${decision}.`);
      } else {
        notes.push(`No image is known for ${entry.root || 'the repository'}: add \`environment.image\` to onus.yaml.`);
      }
      const unset = Object.entries(candidate.notesUnlessSet ?? {}).filter(([name]) => !suite?.environment.env[name]);
      notes.push(...(candidate.note ? [candidate.note] : []), ...unset.map(([, note]) => note));
    }
  }
  const runnable = suites.filter((suite) => suite.invocations.length > 0);
  if (runnable.length === 0 && notes.length === 0) notes.push(nothingFoundIn(folders.scope));
  // A suite without tests still gives `onus env` its environment.
  const kept = runnable.length > 0 ? runnable : suites.slice(0, 1);
  return {
    suites: withUniqueNames(kept),
    notes: [...(devcontainer?.notes ?? []), ...notes],
    devcontainerFiles: devcontainer?.files ?? [],
  };
}

export function nothingFoundIn(folder: string): string {
  const titles = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    LANGUAGES.map(({ project }) => project.runtime.title),
  );
  return `No tests for ${titles} were found in ${folder || 'the repository'}. In onus.yaml, set \`environment.image\`, \`environment.setup\` and ${DECLARE_A_COMMAND}`;
}

function entriesOf({ environment = {}, suites = [] }: Declaration, { home, scope }: Folders): DeclaredSuite[] {
  if (suites.length === 0) return [{ ...environment, root: home, scope, single: false }];
  return suites.flatMap((suite) => {
    const root = resolvePath(home, suite.root) ?? home;
    if (!isInside(root, scope) && !isInside(scope, root)) return [];
    return {
      ...environment,
      ...suite,
      env: { ...environment.env, ...suite.env },
      services: { ...environment.services, ...suite.services },
      behavior: { ...environment.behavior, ...suite.behavior },
      root,
      scope: isInside(root, scope) ? root : scope,
      single: true,
    };
  });
}

async function candidatesFor(tree: Tree, entry: DeclaredSuite, explain: Explain): Promise<Candidate[]> {
  const { root, scope, behavior = {} } = entry;
  const detected = await detectSuites(tree, scope, Object.keys(entry.env ?? {}), explain);
  const own = detected.filter((suite) => isInside(scope, suite.workdir) && isInstalledBy(entry, suite));
  const found = entry.single && own.length > 0 ? own : detected;
  const bare: Candidate = { root, workdir: root, invocations: [] };
  const [named] = LANGUAGES.flatMap((language) =>
    language.runners
      .filter(({ name, aliases = [] }) => [name, ...aliases].some((one) => one === behavior.runner))
      .map(({ name }) => ({ language, runner: name })),
  );
  if (behavior.command === undefined && named) {
    const { language, runner } = named;
    const kin = detected.filter((suite) => suite.language === language);
    const matching = kin
      .map((suite) => ({ ...suite, invocations: suite.invocations.filter((call) => call.runner === behavior.runner) }))
      .filter((suite) => suite.invocations.length > 0);
    if (matching.length > 0) return matching;
    const call = { ...(language.project.bareCall ?? plainCall)(runner, scope), inferred: true };
    return [{ ...(kin[0] ?? { ...bare, language }), root: scope, invocations: [call] }];
  }
  if (behavior.command === undefined) return found.length > 0 ? found : entry.image || entry.setup ? [bare] : [];
  const nearest = own.find((suite) => suite.invocations.length > 0) ?? own[0] ?? bare;
  const { command, junit = ['reports/onus-behavior*.xml'] } = behavior;
  if (!command.includes('{files}')) return [{ ...nearest, root, stepsNotRun: [], invocations: [], note: LACKS_FILES }];
  const custom = { command, junit: junit.map((glob) => resolvePath(root, glob) ?? glob) };
  return [{ ...nearest, root, stepsNotRun: [], invocations: [{ ...plainCall('custom', root), custom }] }];
}

function decisionsOf(
  { environment, invocations, stepsNotRun }: Suite,
  entry: DeclaredSuite,
  candidate: Candidate,
): string[] {
  const settings = (['image', 'setup', 'build'] as const).flatMap((key) => {
    const value = environment[key];
    if (value === undefined) return [];
    if (typeof value !== 'string') return "the image is built from the devcontainer's Dockerfile";
    const sources = {
      'onus.yaml declares it': entry[key],
      "the project's files call for it": candidate[key],
      "the project's CI installs so": key === 'setup' ? candidate.learned?.setup : undefined,
    };
    const given = Object.entries(sources).filter(([, text]) => text);
    const [reason] =
      given.find(([, text]) => text === value) ?? given.find(([, text]) => value.endsWith(` && ${text}`)) ?? [];
    return `the ${key} is \`${value}\`, ${reason ? `because ${reason}` : "from the devcontainer or the language's default"}`;
  });
  const reasonFor = ({ custom, step, script, inferred }: RunnerCall): string => {
    if (custom || entry.behavior?.runner) return 'onus.yaml asks for it';
    if (step) return `${step.file} has this step, which starts no built-in runner`;
    return script && !inferred ? `the script ${script.name} calls it` : "the project's files call for this runner";
  };
  return [
    ...settings,
    ...invocations.map((call) => `runs \`${commandOf(call)}\` in ${call.cwd || '.'}, because ${reasonFor(call)}`),
    ...stepsNotRun.map((step) => `leaves out \`${step}\`, which is no test or cannot run in a sandbox`),
  ];
}

/** Whether the declared setup is meant for this suite, as far as the installs in it show. */
function isInstalledBy({ setup, root }: DeclaredSuite, suite: Candidate): boolean {
  const { installs } = readSetup(setup ?? '', root);
  return installs.length === 0 || installs.some(({ language }) => language === suite.language);
}

function suiteOf(
  candidate: Candidate,
  entry: DeclaredSuite,
  devcontainer?: DevcontainerEnvironment,
): Suite | undefined {
  const declared = environmentOf(candidate, entry);
  const inDevcontainer =
    devcontainer?.serves(candidate) && environmentOf(candidate, entry, devcontainer, candidate.learned);
  const taught = candidate.learned && environmentOf(candidate, entry, undefined, candidate.learned);
  const environment = inDevcontainer || taught || declared;
  if (!environment) return undefined;
  return {
    name: entry.name ?? (candidate.root || candidate.language?.project.runtime.name || 'tests'),
    root: candidate.root,
    environment,
    fallback: isDeepStrictEqual(environment, declared) && !inDevcontainer ? undefined : declared,
    installer: readSetup(environment.setup ?? '', environment.workdir).installs[0]?.installer ?? candidate.installer,
    invocations: withVariants(
      candidate.invocations.map((call) => fitted(environment, call)?.call ?? call),
      candidate.root,
    ),
    stepsNotRun: candidate.stepsNotRun ?? [],
  };
}

function fitted({ image }: EnvironmentSpec, call: RunnerCall): { call: RunnerCall; note: string } | undefined {
  const name = typeof image === 'string' ? image : (image.dockerfile.match(/^FROM .*/gim)?.at(-1) ?? '');
  return LANGUAGES.map(({ project }) => project.fitToImage?.(call, name)).find(Boolean);
}

function environmentOf(
  candidate: Candidate,
  entry: DeclaredSuite,
  devcontainer?: DevcontainerEnvironment,
  learned?: Candidate['learned'],
): EnvironmentSpec | undefined {
  // A setup that only installs another language's packages leaves this suite as it was detected.
  const covered = isInstalledBy(entry, candidate) || (entry.image !== undefined && candidate.workdir === entry.root);
  const own: Partial<DeclaredSuite> = covered || entry.behavior?.command !== undefined ? entry : {};
  const language = candidate.language ?? readSetup(entry.setup ?? '', entry.root).installs[0]?.language;
  const image = own.image ?? devcontainer?.image ?? candidate.image ?? language?.project.runtime.defaultImage;
  if (!image) return undefined;
  const fromDevcontainer = own.setup === undefined ? devcontainer?.setupFor(candidate) : undefined;
  const isDeclared = [own.setup, own.build, entry.seed].some((command) => command !== undefined);
  const workdir = fromDevcontainer ? '' : isDeclared ? entry.root : candidate.workdir;
  const from = (folder: string, command: string | undefined): string | undefined =>
    command && folder !== workdir ? `cd ${shellQuote(relativePath(workdir, folder))} && ${command}` : command;
  // Declared services replace the job's, which would want the same ports.
  const fromJob = Object.keys(entry.services ?? {}).length > 0 ? undefined : learned;
  const computed = devcontainer?.computed.filter(([name]) => entry.env?.[name] === undefined) ?? [];
  return {
    image,
    workdir,
    setup: (own.setup ?? fromDevcontainer ?? from(candidate.workdir, learned?.setup ?? candidate.setup)) || undefined,
    build: (from(entry.root, own.build) ?? from(candidate.workdir, candidate.build)) || undefined,
    seed: from(entry.root, entry.seed) || undefined,
    lockfiles: own.lockfiles,
    setupNetwork: entry.setupNetwork,
    setupEnv: entry.setupEnv ?? [],
    env: { ...fromJob?.env, ...devcontainer?.env, ...asText(entry.env) },
    activate: computed.map(([name, word]) => `export ${name}=${word}`).join('\n') || undefined,
    services: Object.fromEntries(
      Object.entries({ ...fromJob?.services, ...entry.services }).map(([name, service]) => [
        name,
        { ...service, env: asText(service.env) },
      ]),
    ),
    egressImage: entry.egressImage ?? 'ubuntu/squid:6.6-24.04_beta',
    evidence: entry.evidence ?? [],
    traces: entry.traces ?? [],
    coverage: entry.coverage ?? [],
  };
}

function asText(variables: DeclaredEnvironment['env'] = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, String(value)]));
}

function withUniqueNames(suites: Suite[]): Suite[] {
  return suites.map((suite, index) => {
    const earlier = suites.slice(0, index).filter(({ name }) => name === suite.name).length;
    return earlier === 0 ? suite : { ...suite, name: `${suite.name}-${earlier + 1}` };
  });
}
