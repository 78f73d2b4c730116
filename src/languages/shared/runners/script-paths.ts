import { joinPath, relativePath } from '../../../core/paths.ts';
import { globMatcher } from '../../../formats/globs.ts';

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
