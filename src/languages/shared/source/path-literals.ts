import type { Language } from '../../../model/facts.ts';

const MAX_PATH_LENGTH = 200;

const FILE_ACCESS: Record<Language, RegExp> = {
  javascript:
    /['"](node:)?(fs|fs\/promises|fs-extra|graceful-fs|glob|globby|fast-glob|tinyglobby|child_process|execa)['"]|\b(__dirname|import\.meta\.(dirname|url)|Bun\.file|Deno\.(read|open))/,
  python:
    /\bopen\(|\bpathlib\b|\bos\.(path|listdir|scandir|walk)\b|\b(glob|resources|pkgutil|shutil|subprocess|fileinput|linecache)\b/,
  go: /"(os|os\/exec|io\/fs|io\/ioutil|path\/filepath|(text|html)\/template)"/,
};

export function opensFiles(source: string, language: Language): boolean {
  return FILE_ACCESS[language].test(source);
}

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
