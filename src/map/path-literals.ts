import type { Language } from './facts.ts';

const MAX_PATH_LENGTH = 200;

const FILE_ACCESS: Record<Language, RegExp> = {
  javascript:
    /['"](node:)?(fs|fs\/promises|fs-extra|graceful-fs|glob|globby|fast-glob|tinyglobby)['"]|\b(__dirname|import\.meta\.(dirname|url)|Bun\.file|Deno\.(read|open))/,
  python: /\bopen\(|\bpathlib\b|\bos\.(path|listdir|scandir|walk)\b|\b(glob|resources|pkgutil|shutil)\b/,
  go: /"(os|io\/ioutil|path\/filepath|(text|html)\/template)"/,
};

export function opensFiles(source: string, language: Language): boolean {
  return FILE_ACCESS[language].test(source);
}

/**
 * Whether a string may name a file or folder of the repository. In code that opens files any plain word may; elsewhere
 * it takes an extension or a relative start.
 */
export function mayBePath(text: string, readsFiles: boolean): boolean {
  if (text === '' || text.length > MAX_PATH_LENGTH || !/^[\p{L}\p{N}_.*@/+[\]()-]+$/u.test(text)) return false;
  return readsFiles || /^\.\.?\/|[\w*]\.[a-z]\w{0,7}$/i.test(text);
}
