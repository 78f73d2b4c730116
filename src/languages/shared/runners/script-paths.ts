import { posix } from 'node:path';
import { globMatcher } from '../../../formats/globs.ts';

/** A path that a script or config gives relative to `folder`, from the repository root. */
export function pathFrom(folder: string, relative: string): string {
  return posix.join('/', folder, relative).replace(/^\/|\/$/g, '');
}

/** A repository path as an argument of a command that runs in `cwd`. */
export function argumentFor(cwd: string, path: string): string {
  return posix.relative(`/${cwd}`, `/${path}`).replace(/^-/, './-') || '.';
}

/** Matches repository paths against globs that are relative to `folder`. One that starts with `!` leaves files out. */
export function globsFrom(folder: string, globs: readonly string[]): (path: string) => boolean {
  const literalFolder = folder.replace(/[^\w/.-]/g, '\\$&');
  const patterns = (negated: boolean): string[] =>
    globs
      .filter((glob) => glob.startsWith('!') === negated)
      .map((glob) => pathFrom(literalFolder, negated ? glob.slice(1) : glob))
      .filter(Boolean);
  return globMatcher(patterns(false), { dot: true, ignore: patterns(true) });
}
