import { basename, extname } from 'node:path/posix';
import { closureOf, remember } from '../../core/collections.ts';
import { unique } from '../../core/lists.ts';
import { folderOf, inFolder, isInside, joinPath, selfAndParents, startsOf } from '../../core/paths.ts';
import { isInTestFolder } from '../../languages/shared/test-names.ts';
import { languageOf, sourceOf } from '../../languages/sources.ts';
import { isBuildConfig, isRunnerConfig } from '../graph/file-kinds.ts';
import { importersIn, type Module, type Modules } from '../graph/modules.ts';
import type { SymbolRef } from '../graph/names.ts';
import type { MappedPackage } from '../graph/packages.ts';

interface Mention extends SymbolRef {
  literal: string;
  reads: 'files' | 'folders' | undefined;
  /** The folder that a read by extension stays in. */
  bounds: string;
}

const ONLY_DOTS = /^[./]*$/;

/** Finds the code that may read a file as bytes, by the paths that its strings spell. */
export class Readers {
  /** By the last name in the path, or by its extension when the name is a pattern. */
  readonly #mentions = new Map<string, Mention[]>();

  readonly #byFolder = new Map<string, SymbolRef[]>();
  readonly #importedFolders: ReadonlySet<string>;

  /** `imported` holds the files that tests reach by imports. */
  constructor(modules: Iterable<Module>, packages: readonly MappedPackage[], imported: Iterable<string> = []) {
    this.#importedFolders = closureOf([...imported].map(folderOf), (folder) => [folderOf(folder)]);
    for (const module of modules) {
      const { path: file, facts } = module;
      const bounds = facts.reads ? boundsOf(module, packages) : '';
      for (const { name, paths } of facts.units) {
        for (const written of paths ?? []) {
          for (const literal of fixedParts(written)) {
            const key = ONLY_DOTS.test(literal) ? '.' : basename(literal);
            remember(this.#mentions, key, () => []).push({ file, name, literal, reads: facts.reads, bounds });
          }
        }
      }
    }
  }

  of(path: string): SymbolRef[] {
    const find = (keys: string[], file: string): SymbolRef[] =>
      unique(keys).flatMap((key) => this.#mentions.get(key)?.filter((mention) => this.#mayRead(mention, file)) ?? []);
    // Files of one folder and extension have the same readers, except for code that spells a file's name.
    const sibling = inFolder(folderOf(path), `*${extname(path)}`);
    const shared = remember(this.#byFolder, sibling, () =>
      find([...folderOf(path).split('/'), extname(path), '.'], sibling),
    );
    return [...find([basename(path)], path), ...shared].filter(({ file }) => file !== path);
  }

  #mayRead({ file, literal, reads, bounds }: Mention, path: string): boolean {
    if (ONLY_DOTS.test(literal)) return reads === 'folders' && isInside(path, joinPath(folderOf(file), literal));
    const named = startsOf(literal, file)
      .map((start) => joinPath(start, literal))
      .find((each) => isInside(path, each));
    // A folder that nothing is imported from is there to be loaded by path, as migrations and plugins are.
    if (named !== undefined && (named === path || !this.#importedFolders.has(named))) return true;
    // Code that opens no file may still hand a file's name to code that does.
    if (!reads) return !languageOf(path) && `/${path}`.endsWith(`/${literal}`);
    // Strings often mention a folder of sources in passing, so only code that lists folders counts as reading one.
    // Tests also open sources that are fixtures, whereas a config names their folder for the runner.
    const opensFixtures = isInTestFolder(path) && !isRunnerConfig(file) && !isBuildConfig(file);
    const byFolder = reads === 'folders' || !languageOf(path) || opensFixtures;
    const tail = joinPath('', literal.replace(/^(\.{0,2}\/)+/, ''));
    const isBelow = named !== undefined || (isInside(path, folderOf(file)) && `/${path}`.includes(`/${tail}/`));
    const isNamed =
      `/${path}`.endsWith(`/${tail}`) && (tail.includes('/') || !languageOf(path) || isInside(path, folderOf(file)));
    return (
      isNamed ||
      (byFolder && isBelow) ||
      ((reads === 'folders' || !languageOf(path)) && literal === extname(path) && isInside(path, bounds))
    );
  }
}

/** The folder that a module's reads stay in. Where a language confines reads, that is its package, unless it spells `..`. */
function boundsOf({ path, source, facts }: Module, packages: readonly MappedPackage[]): string {
  if (!source?.packages?.confineReads || facts.units.some(({ paths }) => paths?.some((each) => each.includes('..'))))
    return '';
  const folders = packages.filter(({ language }) => language.source === source).map(({ folder }) => folder);
  return selfAndParents(folderOf(path)).find((folder) => folders.includes(folder)) ?? '';
}

/** A pattern stands for the folder that it starts with or, failing that, for its extension. */
function fixedParts(literal: string): string[] {
  const wildcard = literal.indexOf('*');
  if (wildcard < 0) return [literal];
  const folder = literal.slice(0, literal.lastIndexOf('/', wildcard) + 1);
  return /[^./]/.test(folder) ? [folder] : [extname(`x${literal}`)].filter(Boolean);
}

const BLOBS_AT_ONCE = 1024;

/**
 * The sources anywhere in the tree that may import or read these files. Only sources whose text shows that they
 * might are parsed, so that a change to documentation stays cheap.
 */
export async function sourcesReading(modules: Modules, paths: readonly string[]): Promise<Map<string, string[]>> {
  if (paths.length === 0) return new Map();
  const alternatives = (words: string[]): string =>
    unique(words)
      .map((word) => word.replace(/\W/g, '\\$&'))
      .join('|');
  const names = alternatives(paths.flatMap((path) => [basename(path), basename(path, '.json')]));
  const steps = alternatives(paths.flatMap((path) => path.split('/')));
  const byName = new RegExp(`(${names})['"\`?]|['"\`/](${steps})['"\`/]|(${steps})/\\S*\\*`);
  const sources = [...modules.files.tree.entries].filter(([path]) => languageOf(path));
  const suspects: string[] = [];
  for (let start = 0; start < sources.length; start += BLOBS_AT_ONCE) {
    const batch = sources.slice(start, start + BLOBS_AT_ONCE).map(async ([path, entry]) => {
      const text = (await entry.read()).toString();
      const { opensFiles, readsUnnamedFiles } = sourceOf(path) ?? {};
      if ([byName, readsUnnamedFiles, opensFiles].some((sign) => sign?.test(text))) suspects.push(path);
    });
    await Promise.all(batch);
  }
  const opened = await Promise.all(suspects.map((path) => modules.open(path)));
  const readers = new Readers(opened, modules.packages);
  const importers = importersIn(opened);
  const usersOf = (path: string): string[] => [
    ...(importers.get(path) ?? []),
    ...readers.of(path).map(({ file }) => file),
  ];
  return new Map(paths.map((path) => [path, unique(usersOf(path))]));
}
