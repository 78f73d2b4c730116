import { unique } from '../../../core/lists.ts';
import { inFolder, joinPath, relativePath, selfAndParents } from '../../../core/paths.ts';
import { Arguments } from '../../../formats/arguments.ts';
import { globMatcher } from '../../../formats/globs.ts';
import type { Tree } from '../../../git/tree.ts';

/** A repository path as an argument of a command that runs in `cwd`. */
export function argumentFor(cwd: string, path: string): string {
  return relativePath(cwd, path).replace(/^-/, './-') || '.';
}

/** Matches repository paths against globs that are relative to `folder`. One that starts with `!` leaves files out. */
export function globsFrom(folder: string, globs: readonly string[]): (path: string) => boolean {
  const literalFolder = folder.replace(/[^\w/.-]/g, '\\$&');
  const patterns = (negated: boolean): string[] =>
    globs
      .filter((glob) => glob.startsWith('!') === negated)
      .map((glob) => joinPath(literalFolder, negated ? glob.slice(1) : glob))
      .filter(Boolean);
  return globMatcher(patterns(false), { dot: true, ignore: patterns(true) });
}

/** Matches what the globs name, and everything below that. */
export function globsBelow(folder: string, globs: readonly string[]): (path: string) => boolean {
  return globsFrom(folder, [...globs, ...globs.map((glob) => inFolder(glob, '**'))]);
}

/** Expands globs in positional words, as the script's shell would in `cwd`. */
export function expandGlobs({ list }: Arguments, cwd: string, tree: Tree): Arguments {
  const expanded = list.map((argument) => {
    const glob = argument.words.join('');
    if (argument.flag !== '' || !/[*?]/.test(glob)) return argument;
    const matches = unique(tree.paths().flatMap(selfAndParents)).filter(globsFrom(cwd, [glob]));
    const words = matches.map((path) => argumentFor(cwd, path));
    return words.length > 0 ? { flag: '', values: words, words } : argument;
  });
  return new Arguments(expanded);
}
