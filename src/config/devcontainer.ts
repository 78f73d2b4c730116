import { UserError } from '../core/errors.ts';
import { folderOf, isInside, relativePath, resolvePath } from '../core/paths.ts';
import { shellQuote } from '../core/shell.ts';
import type { Devcontainer } from '../formats/devcontainer.ts';
import { parseSteps } from '../formats/shell-steps.ts';
import { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { DockerfileBuild } from '../model/project.ts';
import type { SuiteOfLanguage } from './detect.ts';
import { readSetup } from './setup-steps.ts';

export const DEVCONTAINER_PATHS = ['.devcontainer/devcontainer.json', '.devcontainer.json'];

const SETUP_COMMANDS = ['onCreateCommand', 'updateContentCommand', 'postCreateCommand'] as const;
const MAY_INSTALL = /\b(install|sync|ci|download|make|just|task|yarn|bootstrap|setup)\b|\.(ba)?sh\b/;

export interface DevcontainerEnvironment {
  image: string | DockerfileBuild;
  env: Record<string, string>;
  /** Variables whose values only the sandbox knows, each with a word of `sh` that gives it. */
  computed: [name: string, word: string][];
  /** False when the suite's runtime would come from a Feature, or the image is made for another language. */
  serves(suite: Partial<SuiteOfLanguage>): boolean;
  /** Undefined when the suite's dependencies are better left to the detected setup. */
  setupFor(suite: Partial<SuiteOfLanguage>): string | undefined;
}

export interface LoadedDevcontainer {
  environment?: DevcontainerEnvironment;
  notes: string[];
  /** The declaring files besides devcontainer.json. */
  files: string[];
}

export async function loadDevcontainer(tree: Tree): Promise<LoadedDevcontainer | undefined> {
  const path = DEVCONTAINER_PATHS.find((candidate) => tree.has(candidate));
  const bytes = path && (await tree.read(path));
  if (!path || !bytes) return undefined;
  const { readDevcontainer } = await import('../formats/devcontainer.ts');
  try {
    return await interpret(tree, folderOf(path), readDevcontainer(bytes, path));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { notes: [`The devcontainer gave way to the detected environment. ${error.message}`], files: [] };
  }
}

async function interpret(tree: Tree, folder: string, devcontainer: Devcontainer): Promise<LoadedDevcontainer> {
  const { features } = devcontainer;
  if (devcontainer.compose) throw new UserError('It uses Docker Compose, which is left out.');
  const dockerfile = devcontainer.dockerfile === null ? undefined : resolvePath(folder, devcontainer.dockerfile);
  const image = dockerfile
    ? await buildOf(tree, folder, dockerfile, devcontainer)
    : substitute(devcontainer.image ?? '');
  if (typeof image === 'string' && !/^\w[\w.:/@-]*$/.test(image)) throw new UserError('It names no usable image.');
  const scripts = SETUP_COMMANDS.flatMap((name) => devcontainer.scripts[name] ?? []).map(substitute);
  // Each command starts in the workspace, whatever the one before it did.
  const setup = scripts
    .map((script) => (scripts.length > 1 && /[;\n|#]|\bcd\b/.test(script) ? `sh -c ${shellQuote(script)}` : script))
    .join(' && ');
  await refuseMissingRequirements(tree, setup);
  const { installs, onlyInstalls } = readSetup(setup, '');
  const imageName = typeof image === 'string' ? image : (image.dockerfile.match(/^FROM .*/gim) ?? []).join(' ');
  const madeFor = LANGUAGES.filter(({ project }) => project.runtime.images.test(imageName));
  const environment: DevcontainerEnvironment = {
    image,
    ...variablesOf(devcontainer),
    serves: ({ language }) =>
      !language ||
      madeFor.includes(language) ||
      (madeFor.length === 0 && !features.some((feature) => language.project.runtime.images.test(feature))),
    setupFor: (suite) => {
      const installsSuite = onlyInstalls
        ? installs.some(({ language }) => language === suite.language)
        : MAY_INSTALL.test(setup);
      return ((installsSuite || !suite.setup) && setup) || undefined;
    },
  };
  const notes = features.length > 0 ? [`The devcontainer's Features are left out: ${features.join(', ')}.`] : [];
  return { environment, notes, files: dockerfile ? [dockerfile] : [] };
}

async function buildOf(tree: Tree, folder: string, path: string, { build }: Devcontainer): Promise<DockerfileBuild> {
  const dockerfile = await tree.readText(path);
  const root = resolvePath(folder, build.context);
  if (dockerfile === undefined) throw new UserError(`Its Dockerfile, ${path}, does not exist.`);
  if (root === undefined) throw new UserError('Its build context is outside the repository.');
  // Without this, a context of `..` would rebuild the image for every commit.
  const readsContext = /^\s*(COPY|ADD)\s|--mount=/im.test(dockerfile);
  const files = readsContext ? [...tree.entries].filter(([name]) => isInside(name, root)) : [];
  const context = new Tree(new Map(files.map(([name, entry]) => [relativePath(root, name), entry])));
  return { dockerfile, context, args: withoutPlaceholders(build.args), target: build.target };
}

/** A stale devcontainer often installs from a file that is gone, which shows without running its setup. */
async function refuseMissingRequirements(tree: Tree, setup: string): Promise<void> {
  const named = parseSteps(setup).flatMap((step) => step.words.slice(0, 2));
  const called = await Promise.all(named.map((word) => tree.readText(resolvePath('', word) ?? '')));
  for (const script of [setup, ...called]) {
    if (!script || /\b(cd|pushd|if|compile|export)\b|\|\||\[ /.test(script)) continue;
    for (const file of LANGUAGES.flatMap(({ install }) => install.filesNamedBy?.(script) ?? [])) {
      if (!tree.has(file)) throw new UserError(`Its setup fails: it installs ${file}, which does not exist.`);
    }
  }
}

/** This machine's variables are never read: a `localEnv` takes its default. */
function substitute(value: string): string {
  return value
    .replace(/\$\{(?:localEnv|env):[^:}]*(?::([^}]*))?\}/g, '$1')
    .replace(/\$\{(?:container|local)WorkspaceFolder\}/g, () => '${ONUS_REPO}')
    .replace(/\$\{(?:container|local)WorkspaceFolderBasename\}/g, () => '${ONUS_REPO##*/}')
    .replace(/\$\{containerEnv:(\w+)(?::([^}]*))?\}/g, (_, name: string, fallback = '') => `\${${name}:-${fallback}}`);
}

/** `remoteEnv` is set after `containerEnv`, and may refer to it. */
function variablesOf({ containerEnv, remoteEnv }: Devcontainer): Pick<DevcontainerEnvironment, 'env' | 'computed'> {
  const env: Record<string, string> = {};
  const computed: [string, string][] = [];
  for (const [name, written] of [...Object.entries(containerEnv), ...Object.entries(remoteEnv)]) {
    // The host's search path has no default, and the sandbox's own serves the same end.
    const value = substitute(
      written.replace(/\$\{(?:localEnv|env):PATH\}(?=:)|(?<=:)\$\{(?:localEnv|env):PATH\}/g, () => '${PATH}'),
    );
    if (!/^[A-Za-z_]\w*$/.test(name) || value === '') continue;
    if (!value.includes('${') && !computed.some(([other]) => other === name)) env[name] = value;
    else computed.push([name, asShellWord(value)]);
  }
  return { env, computed };
}

/** Only references to variables are left for the shell to expand. */
function asShellWord(value: string): string {
  const parts = value.split(/(\$\{(?:ONUS_REPO##\*\/|[A-Za-z_]\w*(?::-[\w ./:=,@+-]*)?)\})/);
  return parts.map((part, index) => (index % 2 === 1 ? `"${part}"` : part && shellQuote(part))).join('');
}

function withoutPlaceholders(values: Record<string, string>): Record<string, string> {
  const substituted = Object.entries(values).map(([name, value]) => [name, substitute(value)] as const);
  return Object.fromEntries(
    substituted.filter(([name, value]) => /^\w+$/.test(name) && value && !value.includes('${')),
  );
}
