import { basename, extname } from 'node:path/posix';
import { folderOf, isInside, selfAndParents } from '../core/paths.ts';
import type { Tree } from '../git/tree.ts';
import { remember } from './collections.ts';
import { languageOf } from './facts.ts';
import { isInTestFolder } from './file-kinds.ts';
import type { Module } from './modules.ts';
import type { SymbolRef } from './names.ts';
import { joinPath } from './repo-path.ts';

interface Mention extends SymbolRef {
  literal: string;
  reads: 'files' | 'folders' | undefined;
}

/** Finds the code that may read a file as bytes, by the paths that its strings spell. */
export class Readers {
  /** By the last name in the path, or by its extension when the name is a pattern. */
  readonly #mentions = new Map<string, Mention[]>();

  constructor(modules: Iterable<Module>) {
    for (const { path: file, facts } of modules) {
      for (const { name, paths } of facts.units) {
        for (const written of paths ?? []) {
          for (const literal of fixedParts(written)) {
            const key = /^[./]*$/.test(literal) ? '.' : basename(literal);
            remember(this.#mentions, key, () => []).push({ file, name, literal, reads: facts.reads });
          }
        }
      }
    }
  }

  of(path: string): SymbolRef[] {
    const keys = new Set([...path.split('/'), extname(path), '.']);
    return [...keys].flatMap((key) => this.#mentions.get(key)?.filter((mention) => mayRead(mention, path)) ?? []);
  }
}

/** A pattern stands for the folder that it starts with or, failing that, for its extension. */
function fixedParts(literal: string): string[] {
  const wildcard = literal.indexOf('*');
  if (wildcard < 0) return [literal];
  const folder = literal.slice(0, literal.lastIndexOf('/', wildcard) + 1);
  return /[^./]/.test(folder) ? [folder] : [extname(`x${literal}`)].filter(Boolean);
}

function mayRead({ file, literal, reads }: Mention, path: string): boolean {
  if (file === path) return false;
  const starts = selfAndParents(folderOf(file));
  if (starts.some((start) => joinPath(start, literal) === path)) return true;
  if (!reads) return false;
  // Source is named in passing all the time; it takes a listing to read it by its folder or its extension.
  const byFolder = reads === 'folders' || !languageOf(path) || isInTestFolder(path);
  if (/^[./]*$/.test(literal)) return reads === 'folders' && isInside(path, joinPath(folderOf(file), literal));
  if (literal === extname(path)) return byFolder;
  const tail = joinPath('', literal.replace(/^(\.{0,2}\/)+/, ''));
  return `/${path}`.endsWith(`/${tail}`) || (byFolder && `/${path}`.includes(`/${tail}/`));
}

const READS_FILES =
  /\bfs\b|glob|Bun\.file|Deno\.|\bopen\b|pathlib|os\.path|resources|pkgutil|shutil|listdir|scandir|walk|"os"|ioutil/;
const TAKES_WHOLE_FOLDERS =
  /go:embed|import\.meta\.glob|require\.context|(import|require)\(\s*(`[^`]*\$\{|['"][^'"]*['"]\s*\+)/;
const LISTS_FOLDERS = /readdir|opendir|glob|walk|listdir|scandir|iterdir|copytree|\b(fg|cp|copy)(Sync)?\(/i;

/**
 * False only when no source in the tree can import or read any of these files. It looks at bytes and parses nothing,
 * which is all that a change to documentation should cost.
 */
export async function mayBeRead(tree: Tree, paths: readonly string[]): Promise<boolean> {
  if (paths.length === 0) return false;
  const anyOf = (words: string[]): string =>
    [...new Set(words)].map((word) => word.replace(/[^\w]/g, '\\$&')).join('|');
  const byName = new RegExp(`(${anyOf(paths.map((path) => basename(path)))})['"\`?]`);
  const parts = paths.flatMap((path) => [...path.split('/').slice(0, -1), extname(path)]).filter(Boolean);
  const byPart = new RegExp(`['"\`/*}](${anyOf(parts) || '(?!)'})['"\`/]`);
  const sources = [...tree.entries].filter(([path]) => languageOf(path));
  const mentions = (text: string): boolean =>
    byName.test(text) ||
    TAKES_WHOLE_FOLDERS.test(text) ||
    (READS_FILES.test(text) && (LISTS_FOLDERS.test(text) || byPart.test(text)));
  for (let start = 0; start < sources.length; start += 512) {
    const blobs = await Promise.all(sources.slice(start, start + 512).map(([, entry]) => entry.read()));
    if (blobs.some((bytes) => mentions(bytes.toString()))) return true;
  }
  return false;
}
