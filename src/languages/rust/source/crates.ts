import { remember } from '../../../core/collections.ts';
import { groupBy } from '../../../core/lists.ts';
import { folderOf, inFolder, isInside, joinPath, nameOf, relativePath, selfAndParents } from '../../../core/paths.ts';
import { decodeText } from '../../../core/text.ts';
import type { Tree } from '../../../git/tree.ts';
import { type CargoPackage, packagesOf } from '../project/packages.ts';
import type { CargoTarget } from '../project/targets.ts';
import { includedFile, includesIn } from './includes.ts';
import { type ItemBlock, isDocComment, lineFinder, outlineOf } from './items.ts';
import { examplesIn, isTestItem, keepsToTests } from './test-items.ts';

/** One file's place in a crate. */
export interface CrateFile {
  path: string;
  /** The file's module, as the names of its tests start. Empty for the root. */
  module: string[];
  /** Only `cfg(test)` brings the file in. */
  onlyForTests: boolean;
  /** Onus found no `mod` for the file. A macro may hold one, or tests may read the file as data. */
  guessed?: boolean;
  scan: Scan;
}

export interface Crate extends CargoTarget {
  package: CargoPackage;
  files: CrateFile[];
}

/** What one file's text says about modules and tests. */
export interface Scan {
  modules: { parents: string[]; name: string; paths: string[]; onlyForTests: boolean }[];
  includes: string[];
  onlyForTests: boolean;
  mayHoldTests: boolean;
  includesDocuments: boolean;
  /** The line of each function, by its path inside the file. */
  lines: Map<string, number>;
}

const scans = new Map<string, Promise<Scan>>();
const crates = new WeakMap<Tree, Promise<Crate[]>>();

/** Every target of every package in the tree, with the files that are compiled into it. */
export function cratesOf(tree: Tree): Promise<Crate[]> {
  if (!crates.has(tree)) crates.set(tree, readCrates(tree));
  return crates.get(tree) as Promise<Crate[]>;
}

export function isProduct({ kind }: CargoTarget): boolean {
  return kind === 'lib' || kind === 'bin';
}

async function readCrates(tree: Tree): Promise<Crate[]> {
  const packages = await packagesOf(tree);
  const targets = packages.flatMap((owner) => owner.targets.map((target) => ({ ...target, package: owner })));
  const all = await Promise.all(targets.map(async (target) => ({ ...target, files: await filesOf(tree, target) })));
  const placed = new Set(all.flatMap(({ files }) => files.map(({ path }) => path)));
  const byFolder = groupBy(all, (crate) => crate.package.folder);
  const strays = tree.paths().filter((path) => path.endsWith('.rs') && !placed.has(path));
  const guesses = await Promise.all(strays.map(async (path) => ({ path, scan: await scanOf(tree, path) })));
  for (const { path, scan } of guesses) {
    const folder = selfAndParents(folderOf(path)).find((parent) => byFolder.has(parent));
    for (const { kind, root, files } of folder === undefined ? [] : (byFolder.get(folder) ?? [])) {
      if (kind === 'build' || !isInside(path, folderOf(root))) continue;
      const module = relativePath(folderOf(root), path.replace(/(\/mod)?\.rs$/, '')).split('/');
      files.push({ path, module, onlyForTests: scan.onlyForTests, guessed: true, scan });
    }
  }
  return all;
}

async function filesOf(tree: Tree, { root, package: owner }: Omit<Crate, 'files'>): Promise<CrateFile[]> {
  /** `home` is the folder of the file's own modules. */
  const visit = async (place: Omit<CrateFile, 'scan'>, home: string, above: string[]): Promise<CrateFile[]> => {
    const { path, module } = place;
    if (!tree.has(path) || above.includes(path)) return [];
    const scan = await scanOf(tree, path);
    const own = { ...place, onlyForTests: place.onlyForTests || scan.onlyForTests, scan };
    const declared = scan.modules.flatMap(({ parents, name, paths, onlyForTests }) => {
      const folder = joinPath(home, parents.join('/'));
      const named = paths.map((one) => joinPath(parents.length > 0 ? folder : folderOf(path), one));
      const inner = { module: [...module, ...parents, name], onlyForTests: own.onlyForTests || onlyForTests };
      return [
        ...named.map((file) => visit({ ...inner, path: file }, folderOf(file), [...above, path])),
        ...[`${name}.rs`, `${name}/mod.rs`]
          .map((file) => inFolder(folder, file))
          .filter((file) => !named.includes(file))
          .map((file) => visit({ ...inner, path: file }, inFolder(folder, name), [...above, path])),
      ];
    });
    const included = scan.includes
      .flatMap((one) => includedFile(one, path, owner) ?? [])
      .filter((file) => nameOf(file).endsWith('.rs'))
      .map((file) => visit({ ...own, path: file, guessed: true }, folderOf(file), [...above, path]));
    return [own, ...(await Promise.all([...declared, ...included])).flat()];
  };
  return visit({ path: root, module: [], onlyForTests: false }, folderOf(root), []);
}

function scanOf(tree: Tree, path: string): Promise<Scan> {
  const entry = tree.entries.get(path);
  return remember(scans, entry?.oid ?? '', async () => scan(entry ? decodeText(await entry.read()) : ''));
}

function scan(source: string): Scan {
  const { code, comments, top } = outlineOf(source);
  const lineOf = lineFinder(source);
  const docs = comments.filter(({ start, stop }) => isDocComment(source.slice(start, stop)));
  const includesDocuments = /\bdoc\s*=\s*include_str!|\bdoctest!/.test(code);
  const found: Scan = {
    modules: [],
    includes: includesIn(source),
    onlyForTests: keepsToTests(top.attributes),
    mayHoldTests: includesDocuments || examplesIn(source, docs).length > 0,
    includesDocuments,
    lines: new Map(),
  };
  const visit = (block: ItemBlock, parents: string[], inTests: boolean): void => {
    for (const item of block.items) {
      const { kind, name, attributes, body, head } = item;
      const onlyForTests = inTests || isTestItem(item, code);
      found.mayHoldTests ||= onlyForTests || kind === 'macro';
      if (kind === 'fn') found.lines.set([...parents, name].join('::'), lineOf(head));
      if (body && !/^(impl|trait)$/.test(kind))
        visit(body, kind === 'mod' ? [...parents, name] : parents, onlyForTests);
      if (kind !== 'mod' || body || !name) continue;
      const paths = attributes.flatMap((attribute) => /\bpath\s*=\s*"([^"]+)"/.exec(attribute)?.[1] ?? []);
      found.modules.push({ parents, name, paths, onlyForTests });
    }
  };
  visit(top, [], false);
  return found;
}
