import { remember } from '../../../core/collections.ts';
import { groupBy, unique } from '../../../core/lists.ts';
import { folderOf, inFolder, isInside, joinPath, nameOf, selfAndParents } from '../../../core/paths.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import { OWN_PACKAGE, type Resolution, type Resolver } from '../../../model/facts.ts';
import { INIT } from './packaging.ts';
import { ALL_BELOW, MAYBE_MODULE, MAYBE_PREFIX } from './specifiers.ts';

const PROCESS_LIBRARIES = /^(subprocess|pexpect|sh|plumbum|testcontainers)(\.|$)/;
/** These libraries find the repository's modules by convention or by name. */
const LOADING_LIBRARIES = /^(django|alembic|runpy|doctest|stevedore|hydra|scrapy)(\.|$)/;
/** Standard modules that packages often have a namesake of. An absolute import of one means the standard module. */
const STANDARD_MODULES = new Set(
  `abc array ast asyncio base64 calendar cmd code codecs collections concurrent configparser contextlib copy csv
  dataclasses datetime decimal email enum functools glob gzip hashlib html http importlib inspect io itertools json
  locale logging math numbers operator os pathlib pickle platform pprint queue random re secrets select shutil signal
  socket sqlite3 ssl statistics string struct subprocess sys tempfile threading time token traceback types typing
  unittest urllib uuid warnings xml`.split(/\s+/),
);
/** Importing a part of one of these makes the part visible to every other importer of the package. */
const STANDARD_PACKAGES = /^(collections|concurrent|email|html|http|importlib|json|logging|unittest|urllib|xml)$/;
const NAME_FROM_BELOW = /^(\.\w+){2,}\?$/;
const NOWHERE: Resolution = { files: [] };

/**
 * The import path depends on how the tests are started, so any folder may be on it, even a package. A folder
 * without `__init__.py` resolves to the `__init__.py` that it would have.
 */
export function pythonResolver(files: FileIndex, packages: readonly LocalPackage[]): Resolver {
  const sources = files.tree.paths().filter((path) => path.endsWith('.py'));
  const sourceFolders = new Set(sources.flatMap((path) => selfAndParents(folderOf(path))));
  const isPackage = (folder: string): boolean => files.tree.has(inFolder(folder, INIT));
  const stemsByName = groupBy([...sources.map((source) => source.slice(0, -'.py'.length)), ...sourceFolders], nameOf);

  const moduleAt = (stem: string): string[] => {
    const found = [inFolder(stem, INIT), `${stem}.py`].filter((path) => files.tree.has(path));
    return found.length === 0 && sourceFolders.has(stem) ? [inFolder(stem, INIT)] : found;
  };
  const projects = new Set(packages.map(({ folder }) => folder));
  const projectOf = (folder: string): string => selfAndParents(folder).find((each) => projects.has(each)) ?? '';
  const rootsFor = (name: string, folder: string): string[] => {
    const all = unique(stemsByName.get(name)?.map(folderOf) ?? []);
    // A mere folder of that name, such as `tests/utils/`, must not hide a real module elsewhere.
    const holdsModule = (root: string): boolean => moduleAt(inFolder(root, name)).some((path) => files.tree.has(path));
    const isBeside = (root: string): boolean => root === folder && !STANDARD_MODULES.has(name);
    const usual = all.filter((root) => !isPackage(root) || isBeside(root) || /^$|(^|\/)(src|lib)$/.test(root));
    const roots = usual.some(holdsModule) || STANDARD_MODULES.has(name) ? usual : all;
    const near = roots.filter(
      (root) => projectOf(root) === projectOf(folder) || isInside(folder, root.replace(/(^|\/)(src|lib|python)$/, '')),
    );
    return near.some(holdsModule) ? near : roots;
  };
  const find = (dotted: string, folder: string): string[] => {
    const level = /^\.*/.exec(dotted)?.[0].length ?? 0;
    const steps = dotted.slice(level).split('.');
    const roots = level > 0 ? [joinPath(folder, '../'.repeat(level - 1))] : rootsFor(steps[0] ?? '', folder);
    return roots.flatMap((root) => moduleAt(joinPath(root, steps.join('/'))));
  };

  const resolve = (specifier: string, folder: string): Resolution => {
    const [first = ''] = specifier.split('.');
    const isStandard = STANDARD_MODULES.has(first) && find(first, folder).length === 0;
    if (specifier.endsWith(MAYBE_MODULE))
      return { files: find(specifier.slice(0, -1), folder), builtin: isStandard && !STANDARD_PACKAGES.test(first) };
    if (specifier.endsWith(ALL_BELOW)) {
      const below = find(specifier.slice(0, -1), folder).flatMap((path) => files.filesBelow(folderOf(path)));
      return { files: below.filter((path) => path.endsWith('.py')), guessed: true };
    }
    if (specifier.endsWith(MAYBE_PREFIX)) {
      const prefixes = selfAndParents(specifier.slice(0, -1).replaceAll('.', '/')).slice(0, -1);
      const found = prefixes.map((prefix) => find(prefix.replaceAll('/', '.'), folder)).find((each) => each.length > 0);
      return found ? { files: found, guessed: true } : NOWHERE;
    }
    const found = find(specifier, folder);
    if (PROCESS_LIBRARIES.test(specifier)) return { files: found, opaque: 'process' };
    if (LOADING_LIBRARIES.test(specifier)) return { files: found, opaque: 'computed' };
    if (found.length > 0) return { files: found };
    if (isStandard && specifier === first) return { files: [], builtin: true };
    const top = find(first, folder);
    const isOwn = specifier.startsWith('.') || top.some((path) => path.endsWith(INIT) && files.tree.has(path));
    // Build tools write a version module, and nothing else goes into it.
    return isOwn && !/(^|\.)_*version_*$/.test(specifier) ? { files: [], opaque: 'unresolved' } : NOWHERE;
  };

  const known = new Map<string, Resolution>();
  return (specifier, importer) => {
    const folder = folderOf(importer);
    if (specifier !== OWN_PACKAGE) {
      const found = remember(known, `${folder}\0${specifier}`, () => resolve(specifier, folder));
      // A package starts to load before its modules do, so a name that it takes from one never meets an import cycle.
      const isPassedOn = nameOf(importer) === INIT && NAME_FROM_BELOW.test(specifier) && found.files.length === 0;
      return isPassedOn ? { files: [], builtin: true } : found;
    }
    const inits = selfAndParents(folder).map((each) => inFolder(each, INIT));
    return { files: files.firstOf(inits.filter((path) => path !== importer)) };
  };
}
