const MAX_PATH_LENGTH = 200;

/**
 * Whether a string may name a file or folder of the repository. In code that opens files any plain word may; elsewhere
 * it takes an extension, a relative start or the `docs` folder.
 */
export function mayBePath(text: string, readsFiles: boolean): boolean {
  if (text === '' || text.length > MAX_PATH_LENGTH || !/^[\p{L}\p{N}_.*@/+[\]()-]+$/u.test(text)) return false;
  return readsFiles || /^\.\.?\/|^docs?(\/|$)|[\w*]\.[a-z]\w{0,7}$/i.test(text);
}

/** The paths that a string may spell: itself or, in code that opens files or starts processes, the words of a command. */
export function pathsIn(text: string, readsFiles: boolean): string[] {
  const mayBeCommand = readsFiles && text.length <= MAX_PATH_LENGTH && /^[a-z. ].* /.test(text) && !text.includes('\n');
  if (mayBeCommand) return text.split(/[ =]/).filter((word) => mayBePath(word, false));
  return mayBePath(text, readsFiles) ? [text] : [];
}
