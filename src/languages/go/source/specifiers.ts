/** Starts the specifier that stands for a `go:embed` pattern. */
export const EMBED = 'embed:';

export const OPENS_FILES = /"(os|os\/exec|io\/fs|io\/ioutil|path\/filepath|(text|html)\/template)"/;
