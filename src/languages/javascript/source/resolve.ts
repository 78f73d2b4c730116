import { isBuiltin } from 'node:module';
import { basename } from 'node:path/posix';
import { type PathConditionsMap, resolveExports, resolveImports } from 'resolve-pkg-maps';
import { remember } from '../../../core/collections.ts';
import { groupBy, unique } from '../../../core/lists.ts';
import { folderOf, inFolder, joinPath, selfAndParents } from '../../../core/paths.ts';
import { globMatcher } from '../../../formats/globs.ts';
import { leaves, table } from '../../../formats/loose.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import type { Resolution, Resolver } from '../../../model/facts.ts';
import { installedNames } from './installed.ts';
import { ANY_JSX_RUNTIME, GLOB, opacityOf, TEST_LIBRARIES } from './libraries.ts';
import { readRedirects } from './redirects.ts';
import { readTsconfigs } from './tsconfig.ts';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json', '.vue', '.d.ts'];
const SCRIPT_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const BUILD_FOLDER = /(^|\/)(dist|build|out|lib|esm|cjs|es)(\/(esm|cjs|es|lib|types|src))*\//;
const UNRESOLVED: Resolution = { files: [], opaque: 'unresolved' };

export async function javascriptResolver(
  index: FileIndex,
  packages: readonly LocalPackage[],
): Promise<{ resolve: Resolver; entryPoints(of: LocalPackage): string[] }> {
  const tsconfigs = await readTsconfigs(index, packages);
  const isInstalled = await installedNames(index, packages);
  const redirects = await readRedirects(index, packages);
  const variants = redirects.variants.filter((variant) =>
    index.tree.paths().some((path) => path.includes(`${variant}.`)),
  );
  // What may follow an import's path in the name of the file that it loads.
  const endings = ['', ...variants].flatMap((variant) => EXTENSIONS.map((extension) => variant + extension));
  const byName = groupBy(packages, ({ name }) => name);
  const byFolder = new Map(packages.map((each) => [each.folder, each]));
  const hasMocks = index.tree.paths().some((path) => path.includes('__mocks__/'));
  const byPath = new Map<string, Resolution>();
  const byBareName = new Map<string, Resolution>();
  const byRedirect = new Map<string, Resolution[]>();

  const resolve: Resolver = (written, importer) => {
    if (written.startsWith(GLOB)) return resolveGlob(written.slice(GLOB.length), folderOf(importer));
    const specifier = written.replace(/\?.*$/, '');
    const plain = resolvePlain(specifier, importer);
    const redirected = remember(byRedirect, specifier, () =>
      redirects.of(specifier).flatMap(({ path, certain }): Resolution[] => {
        const found = atPath(path);
        return found.files.length > 0 ? [found] : certain ? [{ files: [], opaque: 'redirected' }] : [];
      }),
    );
    if (redirected.length === 0) return plain;
    const merged = merge([...redirected, plain]);
    return plain.files.length > 0 || plain.opaque === 'unresolved' || plain.opaque === 'redirected'
      ? merged
      : { ...merged, opaque: plain.opaque ?? merged.opaque };
  };

  /** A pattern that is not relative starts at the bundler's root or at an alias, and either may be any folder. */
  function resolveGlob(pattern: string, folder: string): Resolution {
    const isRelative = /^\.\.?(\/|$)/.test(pattern);
    const start = /^(\.\.?\/+)*/.exec(pattern)?.[0] ?? '';
    const root = isRelative ? joinPath(folder, start) : '';
    const rest = isRelative ? pattern.slice(start.length) : pattern.replace(/^[^/]*\//, '**/');
    const matches = globMatcher([rest], { dot: true });
    const files = index.filesBelow(root).filter((path) => matches(root ? path.slice(root.length + 1) : path));
    return files.length > 0 ? { files, guessed: true } : { files, opaque: 'computed' };
  }

  function resolvePlain(specifier: string, importer: string): Resolution {
    const folder = folderOf(importer);
    if (specifier.endsWith(ANY_JSX_RUNTIME)) return jsxRuntime(specifier.slice(0, -ANY_JSX_RUNTIME.length), importer);
    if (!/^\.\.?(\/|$)/.test(specifier)) {
      return remember(byBareName, `${folder}\0${specifier}`, () => resolveBare(specifier, folder));
    }
    const path = joinPath(folder, specifier);
    if (!specifier.endsWith('/*')) return atPath(/(^|\/)\.{0,2}$/.test(specifier) ? `${path}/` : path);
    const below = index.filesBelow(folderOf(path));
    return below.length > 0 ? { files: below, guessed: true } : UNRESOLVED;
  }

  /** The source files that a package offers to its users. */
  function entryPoints({ folder, manifest }: LocalPackage): string[] {
    const declared = leaves([manifest.exports, manifest.main, manifest.module, manifest.bin, manifest.source]);
    return [...declared, 'index', 'src/index'].flatMap((target) => {
      if (!target.includes('*')) return atPath(joinPath(folder, target)).files;
      const below = joinPath(folder, target.slice(0, target.lastIndexOf('/', target.indexOf('*')) + 1));
      return index.filesIn(`${below}/`.replace(BUILD_FOLDER, '$1src/').slice(0, -1));
    });
  }

  /** A trailing slash rules out a file of that name. */
  function atPath(path: string): Resolution {
    return remember(byPath, path, () => {
      const found = filesAt(path);
      const built = BUILD_FOLDER.test(path) && !/(^|\/)src\/(.*\/)?lib\//.test(path);
      // Committed output may be built afresh, so its sources count as well.
      const sources = found.length === 0 || built ? sourcesOf(path) : [];
      if (found.length === 0 && sources.length === 0)
        return path.includes('node_modules/') ? { files: [] } : UNRESOLVED;
      const files = unique([...found, ...sources]);
      const opaque = sources.length === 0 && /(^|\/)dist\//.test(path) ? 'unresolved' : undefined;
      const mocks = files.flatMap((file) => mocksOf(folderOf(file), basename(file)));
      return { files, guessed: found.length === 0, opaque, alsoLoads: mocks };
    });
  }

  function filesAt(path: string): string[] {
    const folder = joinPath(path, '.').replace(/^\/$/, '');
    if (!path.endsWith('/')) {
      const stem = path.replace(/\.[cm]?jsx?$/, '');
      if (index.tree.has(path) && !index.deleted.has(path))
        return [path, ...(stem === path ? [] : index.firstOf([`${stem}.ts`]))];
      // Runners differ in the order in which they try extensions, so every match counts.
      const found = [path, ...endings.map((extension) => stem + extension)].filter((each) => index.tree.has(each));
      if (found.some((each) => !index.deleted.has(each) && !each.endsWith('.d.ts'))) return unique(found);
      return unique([...found, ...filesAt(`${folder}/`)]);
    }
    const main = byFolder.get(folder)?.manifest.main;
    const entry = typeof main === 'string' ? joinPath(folder, main) : folder;
    const indexes = endings
      .map((extension) => inFolder(folder, `index${extension}`))
      .filter((each) => index.tree.has(each));
    if (entry === folder || !entry.startsWith(folder)) return indexes;
    const declared = atPath(entry).files;
    return declared.length > 0 ? declared : indexes;
  }

  function sourcesOf(output: string): string[] {
    const stem = output.replace(SCRIPT_EXTENSION, '').replace(/\.(min|esm|cjs|umd)$/, '');
    const guesses = BUILD_FOLDER.test(stem) ? [stem.replace(BUILD_FOLDER, '$1src/')] : [];
    return (
      [...tsconfigs.sourcesOf(stem), ...guesses].map((guess) => filesAt(guess)).find((found) => found.length > 0) ?? []
    );
  }

  function mocksOf(folder: string, name: string): string[] {
    return hasMocks ? filesAt(inFolder(folder, `__mocks__/${name.replace(SCRIPT_EXTENSION, '')}`)) : [];
  }

  function resolveBare(specifier: string, folder: string): Resolution {
    const [, name = '', subpath = ''] = /^((?:@[^/]*\/)?[^/]*)\/?(.*)$/.exec(specifier.replace(/^node:/, '')) ?? [];
    const external: Resolution = {
      files: [],
      alsoLoads: selfAndParents(folder).flatMap((each) => mocksOf(each, specifier.replace(/^node:/, ''))),
      opaque: opacityOf(name),
      builtin: isBuiltin(specifier),
    };
    if (external.builtin) return external;
    const aliased = tsconfigs.candidates(specifier, folder).map((path) => atPath(path));
    const owners = specifier.startsWith('#') ? [] : (byName.get(name) ?? []);
    const found = [
      ...aliased.filter(({ files }) => files.length > 0).slice(0, 1),
      ...owners.map((owner) => packageEntry(owner, subpath)),
      ...(specifier.startsWith('#') ? [subpathImport(specifier, folder)] : []),
    ];
    if (found.length > 0) return merge(found);
    const isUrl = /^(?!virtual:)[a-z]+:/.test(specifier);
    if (isUrl || external.opaque || TEST_LIBRARIES.test(specifier) || isInstalled(name)) return external;
    return guessAlias(specifier) ?? { ...external, opaque: 'redirected' };
  }

  function packageEntry({ folder, manifest }: LocalPackage, subpath: string): Resolution {
    const targets = manifest.exports
      ? targetsOf(manifest.exports, (conditions) =>
          resolveExports(manifest.exports as PathConditionsMap, subpath, conditions),
        )
      : subpath
        ? [subpath, `src/${subpath}`]
        : [...leaves([manifest.source, manifest.module, manifest.main]), 'index'];
    const found = targets.map((target) => atPath(joinPath(folder, target)));
    if (found.some(({ files }) => files.length > 0)) return merge(found);
    const source = atPath(joinPath(folder, `src/${subpath || 'index'}`));
    return { ...source, guessed: true };
  }

  function subpathImport(specifier: string, folder: string): Resolution {
    const owner = selfAndParents(folder)
      .map((each) => byFolder.get(each))
      .find((each) => each?.manifest.imports);
    if (!owner) return UNRESOLVED;
    const imports = table(owner.manifest.imports) as PathConditionsMap;
    const targets = targetsOf(imports, (conditions) => resolveImports(imports, specifier, conditions));
    return merge(
      targets
        .filter((target) => !target.startsWith('#'))
        .map((target) => resolve(target, inFolder(owner.folder, 'package.json'))),
    );
  }

  /** An alias that only the runner's config defines, such as `@/a/b`: any file whose path ends that way. */
  function guessAlias(specifier: string): Resolution | undefined {
    const tail = specifier.replace(/^[^/]*\//, '').replace(/\.[cm]?jsx?$/, '');
    if (tail === specifier) return undefined;
    const suffixes = [tail, ...EXTENSIONS.flatMap((extension) => [tail + extension, `${tail}/index${extension}`])];
    const files = suffixes.flatMap((suffix) => index.endingWith(suffix));
    return files.length > 0 ? { ...merge(files.map((file) => atPath(file))), guessed: true } : undefined;
  }

  /** Without a pragma the runner's config picks the runtime, so any that the repository has may be it. */
  function jsxRuntime(source: string, importer: string): Resolution {
    const names = ['jsx-runtime', 'jsx-dev-runtime'];
    const named = source ? names.flatMap((name) => resolve(source + name, importer).files) : [];
    if (named.length > 0) return { files: named };
    const files = names.flatMap((name) => EXTENSIONS.flatMap((extension) => index.named(name + extension)));
    return { files, guessed: true, builtin: files.length === 0 };
  }

  return { resolve, entryPoints };
}

/** Which conditions hold is the runner's choice, so the targets of each one count. */
function targetsOf(map: unknown, resolve: (conditions: string[]) => string[]): string[] {
  const usual = ['node', 'import', 'require'];
  const choices = unique(conditionsIn(map)).flatMap((each) => [[each], ...usual.map((other) => [each, other])]);
  const targets = [[], ...choices].flatMap((conditions) => {
    try {
      return resolve(conditions);
    } catch {
      return [];
    }
  });
  return unique(targets);
}

function conditionsIn(map: unknown): string[] {
  if (typeof map !== 'object' || map === null) return [];
  return Object.entries(map).flatMap(([key, value]) => [...(/^[.#\d]/.test(key) ? [] : [key]), ...conditionsIn(value)]);
}

function merge(resolutions: readonly Resolution[]): Resolution {
  const found = resolutions.filter(({ files }) => files.length > 0);
  if (found.length === 0) return resolutions[0] ?? UNRESOLVED;
  return {
    files: unique(found.flatMap(({ files }) => files)),
    alsoLoads: found.flatMap(({ alsoLoads }) => alsoLoads ?? []),
    guessed: found.every(({ guessed }) => guessed),
    opaque: found.find(({ opaque }) => opaque)?.opaque,
  };
}
