import type { Tree } from '../../../git/tree.ts';

const MAX_SETTINGS_BYTES = 256 * 1024;

/** A settings file without its `#` comment lines. A very large file is a data set, and reads as empty. */
export async function settingsText(tree: Tree, path: string): Promise<string> {
  const bytes = await tree.read(path);
  return bytes && bytes.length <= MAX_SETTINGS_BYTES ? bytes.toString().replace(/^[ \t]*#.*/gm, '') : '';
}
