/** The other files of a file's own package. */
export const OWN_PACKAGE = '.';
/** Starts the pattern of a `go:embed` directive. */
export const EMBED = 'embed:';
