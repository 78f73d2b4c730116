/** Ends a dotted name that may be a module, or only a name in one. */
export const MAYBE_MODULE = '?';
/** Ends a dotted name from a string, whose start may be a module. */
export const MAYBE_PREFIX = '~';
/** Ends the name of a package, any of whose modules may be meant. */
export const ALL_BELOW = '*';
