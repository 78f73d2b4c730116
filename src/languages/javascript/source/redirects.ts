import { basename } from 'node:path/posix';
import { groupBy } from '../../../core/lists.ts';
import { folderOf, joinPath } from '../../../core/paths.ts';
import { regExpOf } from '../../../formats/globs.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import { type Literal, literalsIn, readLiterals, valuesAt } from '../runners/config-literals.ts';
import { fileNames } from './settings.ts';

const SHARED_CONFIG = /^((jest|vitest|vite|babel|webpack|craco)[.-].*([jt]s|json)$|\.babelrc)/;
/** Presets add these without the config spelling them. */
const PLATFORMS = ['web', 'native', 'ios', 'android'];

/** Where a config may send an import. */
export interface Redirect {
  path: string;
  /** The config surely sends the import into the repository, so finding nothing at `path` means that the map lost track. */
  certain: boolean;
}

type RedirectRule = (specifier: string) => Redirect[];

/** What runner and bundler configs, and local dependencies, add to Node's way of resolving imports. */
export interface Redirects {
  of(specifier: string): Redirect[];
  /** Endings that may be tried before the plain extension, such as `.web`. */
  variants: string[];
}

/** A config may serve any folder, so the rules of all of them apply everywhere. The rules only ever add files. */
export async function readRedirects(files: FileIndex, packages: readonly LocalPackage[]): Promise<Redirects> {
  const paths = files.tree
    .paths()
    .filter((path) => fileNames.runnerConfig.test(basename(path)) || SHARED_CONFIG.test(basename(path)));
  const configs = [
    ...(await Promise.all(
      paths.map(async (path) => ({ folder: folderOf(path), literals: await readLiterals(files.tree, path) })),
    )),
    ...packages.map(({ folder, manifest: { jest, babel, _moduleAliases: alias } }) => ({
      folder,
      literals: literalsIn({ jest, babel, alias }),
    })),
  ];
  const rules = [...configs.flatMap(({ folder, literals }) => rulesOf(literals, folder)), ...packages.flatMap(linksOf)];
  const endings = configs
    .flatMap(({ literals }) => valuesAt(literals, 'moduleFileExtensions', 'extensions', 'platforms'))
    .map((ending) => ending.replace(/^\.|\.?\b([cm]?[jt]sx?|json)$/g, ''));
  return {
    of: (specifier) => rules.flatMap((rule) => rule(specifier)),
    variants: [...new Set([...PLATFORMS, ...endings])].filter(Boolean).map((ending) => `.${ending}`),
  };
}

function rulesOf(literals: readonly Literal[], configFolder: string): RedirectRule[] {
  const folder = joinPath(configFolder, valuesAt(literals, 'rootDir')[0] ?? '.');
  const to = (target: string, rest = ''): Redirect => ({
    path: joinPath(folder, `./${target.replace(/^(<rootDir>|\$\{[^}]*\})/, '')}${rest}`),
    certain: /^(<rootDir>|\$\{|\.{0,2}\/)/.test(target) && !target.includes('node_modules'),
  });
  const entriesOf = (setting: string): [string, string[]][] => {
    const own = literals.filter(({ keys }) => keys.at(-2) === setting);
    return [...groupBy(own, ({ keys }) => keys.at(-1) ?? '')].map(([key, group]) => [
      key,
      group.map(({ value }) => value),
    ]);
  };

  const mapped = entriesOf('moduleNameMapper').map(([source, targets]): RedirectRule => {
    const pattern = regExpOf(source);
    return (specifier) => {
      const match = pattern?.exec(specifier);
      if (!match) return [];
      return targets.flatMap((target) => {
        const filled = target.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? '');
        // A target that is relative starts at the importer, whose own resolution finds it.
        return filled.startsWith('.') && target.startsWith('$') ? [] : to(filled);
      });
    };
  });
  const aliased = entriesOf('alias').flatMap(([name, parts]): RedirectRule | [] => {
    if (name === 'find') return [];
    if (name !== 'replacement') return prefixRule(name, (rest) => to(parts.join('/'), rest));
    // In a list of aliases, `find` may be a regular expression, so each replacement is tried for every package name.
    return (specifier) => {
      const isNamed = valuesAt(literals, 'alias.find').includes(specifier);
      if (specifier.startsWith('.') || !(isNamed || specifier.includes('/'))) return [];
      const rests = isNamed ? [''] : [/^[^/]*/, /^@[^/]*\/[^/]*/].map((head) => specifier.replace(head, ''));
      return parts.flatMap((part) => rests.map((rest) => ({ ...to(part.replace(/\$\d/, ''), rest), certain: false })));
    };
  });
  const roots = valuesAt(literals, 'modulePaths', 'moduleDirectories').filter((root) => !root.includes('node_modules'));
  const searched: RedirectRule = (specifier) =>
    specifier.startsWith('.') ? [] : roots.map((root) => ({ ...to(root, `/${specifier}`), certain: false }));
  return [...mapped, ...aliased, searched];
}

/** A dependency on a folder, which need not hold a package of that name. */
function linksOf({ folder, manifest }: LocalPackage): RedirectRule[] {
  return Object.entries({ ...Object(manifest.dependencies), ...Object(manifest.devDependencies) }).flatMap(
    ([name, range]) => {
      const target = /^(?:file:|link:|portal:|workspace:(?=\.)|(?=\.))(.*)/.exec(String(range))?.[1];
      return target ? prefixRule(name, (rest) => ({ path: joinPath(folder, target + rest), certain: false })) : [];
    },
  );
}

function prefixRule(name: string, redirect: (rest: string) => Redirect): RedirectRule {
  const prefix = name.replace(/[/$]$/, '');
  return (specifier) =>
    specifier === prefix || specifier.startsWith(`${prefix}/`) ? [redirect(specifier.slice(prefix.length))] : [];
}
