import { folderOf, inFolder, isInside, relativePath, resolvePath } from '../../../core/paths.ts';
import { shellQuote } from '../../../core/shell.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { isTable, leaves } from '../../../formats/loose.ts';
import { isSideFolder, pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { commandIn } from '../../shared/project/invocations.ts';
import { escapeRegExp } from '../../shared/runners/user-patterns.ts';
import { PLAIN_TEST } from './step-kinds.ts';
import type { OtherStep } from './test-script.ts';
import { dependenciesOf, inBuildOrder, type Package, type Workspace } from './workspace.ts';

export const TEST_FILE =
  /(^|\/)(tests?|__tests__|spec)\/.*\.[cm]?[jt]sx?$|[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)test\.[cm]?js$/;

const BUILDER =
  /^(babel|rollup|webpack|esbuild|swc|tsup|tsdown|tshy|unbuild|microbundle|bunchee|pkgroll|coffee|peggy|pegjs|mkdirp?|cp|mv|cpy|copyfiles|rimraf|rm|del(-cli)?|shx|graphql-codegen)( |$)|^(vite|gulp|grunt|make|prisma|nuxi|svelte-kit) (build|compile|generate|prepare|sync)|^(node|tsx|ts-node|bun|sh|bash) \S*(build|compile|generate)/;
const RUNTIME_CONDITIONS = ['node', 'import', 'require', 'default'];
const SAMPLED_TESTS = 24;

/** Whether a step that comes before the runner makes something that tests use, rather than checking something. */
export async function isBuildStep(tree: Tree, { words, cwd, role }: OtherStep): Promise<boolean> {
  if (role === 'build') return true;
  if (words[0] === 'tsc') return emitsJavaScript(tree, cwd, words.slice(1));
  const line = words.join(' ');
  return BUILDER.test(line) && !PLAIN_TEST.test(line);
}

async function emitsJavaScript(tree: Tree, cwd: string, args: string[]): Promise<boolean> {
  const parsed = parseArguments(args, /^(-p|--project)$/);
  if (parsed.valuesMatching(/^--(noEmit|emitDeclarationOnly)$/).length > 0) return false;
  const named = resolvePath(cwd, parsed.valuesMatching(/^(-p|--project)$/)[0] ?? '.') ?? '';
  const config = tree.has(named) ? named : inFolder(named, 'tsconfig.json');
  const { readTsconfig } = await import('../source/tsconfig.ts');
  const { compilerOptions: options, extendsUnknown } = await readTsconfig(tree, config);
  // A parent config in a package cannot be read. With no TypeScript sources and no `outDir`, it is taken to set `noEmit`.
  const hasTypeScript = pathsIn(tree, cwd).some((path) => /(?<!\.d)\.[cm]?tsx?$/.test(path));
  if (extendsUnknown && !options.outDir && !hasTypeScript) return false;
  return tree.has(config) && !options.noEmit && !options.emitDeclarationOnly;
}

/** The base's build steps also run on a head that has removed one of their packages. */
export function unlessRemoved(workdir: string, step: OtherStep): string {
  const manifest = shellQuote(inFolder(relativePath(workdir, step.cwd), 'package.json'));
  return `{ [ ! -e ${manifest} ] || ${commandIn(workdir, step)}; }`;
}

/** The packages, in order, whose unbuilt output the tests in `tested` would import. */
export async function unbuiltPackages(tree: Tree, workspace: Workspace, tested: Package): Promise<Package[]> {
  const { root, members } = workspace;
  const users = [tested, ...members.filter(({ folder }) => tested === root && !isSideFolder(folder, root.folder))];
  const names = new Set(users.flatMap(({ manifest }) => Object.keys(dependenciesOf(manifest))));
  const named = [root, ...members].filter(({ name }) => name && names.has(name) && members.length > 0);
  const used = inBuildOrder(workspace, named);
  const settings = await runnerSettings(tree, [tested, root]);
  const isUnbuilt = (one: Package): boolean => {
    const readsSources =
      /\bconditions\b/.test(settings) || new RegExp(`['"^]${escapeRegExp(one.name ?? '\0')}['"$/]`).test(settings);
    return one.scripts.build !== undefined && missingEntries(tree, one).length > 0 && !readsSources;
  };
  const needed = used.filter((one) => one !== tested || tested === root).filter(isUnbuilt);
  const importsOwnBuild = !needed.includes(tested) && isUnbuilt(tested) && (await testsImportBuild(tree, tested));
  return importsOwnBuild ? [...needed, tested] : needed;
}

/** The runner configuration that can point a package's name at its sources. */
async function runnerSettings(tree: Tree, packages: Package[]): Promise<string> {
  const names = ['vitest', 'vite', 'jest'].flatMap((tool) =>
    ['ts', 'mts', 'js', 'mjs', 'cjs'].map((end) => `${tool}.config.${end}`),
  );
  const read = (files: string[]): Promise<(string | undefined)[]> =>
    Promise.all(packages.flatMap(({ folder }) => files.map((name) => tree.readText(inFolder(folder, name)))));
  const texts = await read(names);
  const inManifests = packages.map(({ manifest }) => JSON.stringify(manifest.jest));
  const sources = [...texts, ...inManifests];
  const readsTsconfig = /tsconfig-?paths|pathsToModuleNameMapper/i.test(sources.join());
  const tsconfigs = await read(readsTsconfig ? ['tsconfig.json', 'tsconfig.base.json', 'tsconfig.test.json'] : []);
  return [...sources.filter((source) => /alias|moduleNameMapper|conditions/.test(source ?? '')), ...tsconfigs].join(
    '\n',
  );
}

function missingEntries(tree: Tree, { folder, manifest }: Package): string[] {
  const targets = (value: unknown): string[] =>
    isTable(value)
      ? Object.keys(value).flatMap((key) =>
          key.startsWith('.') || RUNTIME_CONDITIONS.includes(key) ? targets(value[key]) : [],
        )
      : leaves(value);
  return targets(manifest.exports ?? manifest.main ?? manifest.module)
    .filter((target) => !target.includes('*'))
    .flatMap((target) => resolvePath(folder, target) ?? [])
    .filter((path) => !['', '.js', '/index.js'].some((end) => tree.has(path + end)));
}

/** A few tests of the packaging are not worth a build for every run; a suite written against the build is. */
async function testsImportBuild(tree: Tree, one: Package): Promise<boolean> {
  const own = pathsIn(tree, one.folder);
  const tests = own.filter((path) => TEST_FILE.test(relativePath(one.folder, path)));
  const sample = tests.filter((_, index) => index % Math.ceil(tests.length / SAMPLED_TESTS) === 0);
  const outputs = missingEntries(tree, one)
    .map((path) => inFolder(one.folder, relativePath(one.folder, path).split('/')[0] ?? ''))
    .filter((output) => !own.some((path) => isInside(path, output)));
  const importsBuild = async (path: string): Promise<boolean> =>
    [...((await tree.readText(path)) ?? '').matchAll(/(?:from|require\(|import\(?) ?['"]([^'"\n]+)/g)].some(
      ([, specifier = '']) => {
        if (!specifier.startsWith('.')) return one.name !== undefined && isInside(specifier, one.name);
        const target = resolvePath(folderOf(path), specifier) ?? '/';
        return target === one.folder || outputs.some((output) => isInside(target, output));
      },
    );
  const count = (await Promise.all(sample.map(importsBuild))).filter(Boolean).length;
  return count > 0 && count * 5 >= sample.length;
}
