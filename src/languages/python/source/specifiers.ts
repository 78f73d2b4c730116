/** Ends a dotted name that may be a module, or only a name in one. */
export const MAYBE_MODULE = '?';
/** Ends a dotted name from a string, whose start may be a module. */
export const MAYBE_PREFIX = '~';
/** Ends the name of a package, any of whose modules may be meant. */
export const ALL_BELOW = '*';

export const OPENS_FILES =
  /\bopen\(|\bpathlib\b|\bos\.(path|listdir|scandir|walk)\b|\b(glob|resources|pkgutil|shutil|subprocess|fileinput|linecache)\b/;
