export interface Replacement {
  start: number;
  stop: number;
  text: string;
}

/** `replacements` are in the order of the source, and do not overlap. */
export function replaced(source: string, replacements: readonly Replacement[]): string {
  const pieces = replacements.map(
    ({ start, text }, index) => source.slice(replacements[index - 1]?.stop ?? 0, start) + text,
  );
  return pieces.join('') + source.slice(replacements.at(-1)?.stop ?? 0);
}

/** A file that does not parse is left as it is, for the runner to report. */
export function unlessUnparsed(edit: () => string | undefined): string | undefined {
  try {
    return edit();
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
