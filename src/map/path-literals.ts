const MAX_PATH_LENGTH = 200;

/**
 * Whether a string may name a file or folder of the repository. In code that opens files any plain word may; elsewhere
 * it takes an extension or a relative start.
 */
export function mayBePath(text: string, readsFiles: boolean): boolean {
  if (text === '' || text.length > MAX_PATH_LENGTH || !/^[\p{L}\p{N}_.*@/+[\]()-]+$/u.test(text)) return false;
  return readsFiles || /^\.\.?\/|[\w*]\.[a-z]\w{0,7}$/i.test(text);
}
