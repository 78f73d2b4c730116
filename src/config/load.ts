import { readFile } from 'node:fs/promises';
import { messageOf, UserError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { folderOf, inFolder, isInside, resolvePath } from '../core/paths.ts';
import { decodeText } from '../core/text.ts';
import { pathsIn } from '../formats/manifests.ts';
import type { Tree } from '../git/tree.ts';
import type { Explain } from '../model/detection.ts';
import type { Project, Suite } from '../model/project.ts';
import { DEVCONTAINER_PATHS } from './devcontainer.ts';
import type { Declaration } from './schema.ts';
import { nothingFoundIn, resolveSuites } from './suites.ts';
import { unrunnableCode } from './unrunnable.ts';

export const DECLARATION_NAMES = ['onus.yaml', 'onus.yml'] as const;

export interface LoadOptions {
  /** In place of `onus.yaml`. */
  config?: { inTree: string } | { onDisk: string };
  /** Looks for suites below this folder only. */
  workingDirectory?: string;
  /** In place of every suite's image. */
  image?: string;
  /** In place of every suite's `setupNetwork`. */
  setupNetwork?: string;
  explain?: Explain;
}

export async function loadProject(tree: Tree, options: LoadOptions = {}): Promise<Project> {
  const scope = scopeOf(tree, options.workingDirectory);
  const { config, explain = () => {} } = options;
  const paths = unique([scope, '']).flatMap((folder) => DECLARATION_NAMES.map((name) => inFolder(folder, name)));
  const chosen = config && 'inTree' in config ? (resolvePath('', config.inTree) ?? config.inTree) : undefined;
  const path = chosen ?? paths.find((candidate) => tree.has(candidate));
  const declaration = await (config && 'onDisk' in config ? readFromDisk(config.onDisk) : readFromTree(tree, path));
  const source = config && 'onDisk' in config ? config.onDisk : path;
  explain(source ? `Settings come from ${source}.` : 'There is no onus.yaml, so every setting is detected.');
  if (options.image) explain(`Every suite runs in ${options.image}, which was asked for in place of its own image.`);
  const home = config || path === undefined ? scope : folderOf(path);
  const { suites, notes, devcontainerFiles } = await resolveSuites(tree, declaration, { home, scope }, explain);
  const { components = {}, tests, lanes } = declaration;
  const invocations = suites.flatMap((suite) => suite.invocations);
  const unrunnable = await unrunnableCode(tree, scope, invocations);
  const reasons = unrunnable.map(({ reason }) => reason);
  // Advice that names the project's own language and tests takes the place of the general advice.
  const advised = notes.flatMap((note) => (reasons.length > 0 && note === nothingFoundIn(scope) ? reasons : note));
  for (const note of unique([...advised, ...reasons])) explain(note);
  return {
    suites: suites.map((suite) => withOverrides(suite, options)),
    components: Object.fromEntries(
      Object.entries(components).map(([name, { path }]) => [name, resolvePath('', path.replace(/\/\*\*$/, '')) ?? '']),
    ),
    tests: { coverage: [], ...tests },
    behavior: behaviorOf(declaration),
    coveragePolicy: { required: false, commands: [], ...lanes?.inputs?.coverage },
    unrunnable,
    declarationPaths: unique([...(chosen ? [chosen] : paths), ...DEVCONTAINER_PATHS, ...devcontainerFiles]),
    notes: unique(advised),
  };
}

function scopeOf(tree: Tree, workingDirectory = ''): string {
  const scope = resolvePath('', workingDirectory);
  if (scope === '' || (scope !== undefined && pathsIn(tree, scope).some((path) => !isInside(scope, path))))
    return scope;
  throw new UserError(`The working directory ${workingDirectory} is not a folder of the base commit.`);
}

async function readFromDisk(file: string): Promise<Declaration> {
  const bytes = await readFile(file).catch((cause: unknown) => {
    throw new UserError(`Cannot read the configuration ${file}: ${messageOf(cause)}`, { cause });
  });
  return parse(bytes, file);
}

async function readFromTree(tree: Tree, path: string | undefined): Promise<Declaration> {
  if (path === undefined) return {};
  const isLink = tree.entries.get(path)?.mode === 'symlink';
  const target = isLink ? resolvePath(folderOf(path), (await tree.readText(path)) ?? '') : path;
  const bytes = target === undefined ? undefined : await tree.read(target);
  if (bytes) return parse(bytes, path);
  throw new UserError(`The configuration ${path} is not a file of the base commit. It applies once it is merged.`);
}

async function parse(bytes: Buffer, name: string): Promise<Declaration> {
  const { parseDeclaration } = await import('./declaration.ts');
  return parseDeclaration(decodeText(bytes), name);
}

/** These settings hold for the whole report, so the most generous of the suites' applies. */
function behaviorOf({ environment, suites = [] }: Declaration): Project['behavior'] {
  const declared = [environment, ...suites].flatMap((one) => one?.behavior ?? []);
  const most = (key: 'budget' | 'retries' | 'breaks' | 'maxFiles' | 'depth'): number | undefined => {
    const values = declared.flatMap((behavior) => behavior[key] ?? []);
    return values.length > 0 ? Math.max(...values) : undefined;
  };
  return {
    budget: most('budget') ?? 600,
    retries: most('retries') ?? 2,
    breaks: most('breaks') ?? 10,
    ignore: declared.flatMap((behavior) => behavior.ignore ?? []),
    knownFailing: declared.flatMap((behavior) => behavior.knownFailing ?? []),
    maxFiles: most('maxFiles'),
    depth: most('depth'),
  };
}

function withOverrides(suite: Suite, { image, setupNetwork }: LoadOptions): Suite {
  const override = (spec: Suite['environment']): Suite['environment'] => ({
    ...spec,
    image: image || spec.image,
    setupNetwork: setupNetwork || spec.setupNetwork,
  });
  return { ...suite, environment: override(suite.environment), fallback: suite.fallback && override(suite.fallback) };
}
