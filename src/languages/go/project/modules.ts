import { inFolder, resolvePath, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';

/** The words of each directive with this name in a go.mod or go.work, in blocks or alone. Comments are kept. */
export function directives(source: string, name: string): string[][] {
  const pattern = new RegExp(`^[ \\t]*${name}(?:[ \\t]*\\(([^]*?)^[ \\t]*\\)|[ \\t]+(.*))`, 'gm');
  return [...source.matchAll(pattern)]
    .flatMap(([, block, single]) => (block ?? single ?? '').split('\n'))
    .map((line) => line.trim().replaceAll('"', '').split(/\s+/))
    .filter(([first]) => first && !first.startsWith('//'));
}

/** The folders that a go.mod or go.work points to with `use` and `replace`. */
export async function localModules(tree: Tree, folder: string, file: 'go.mod' | 'go.work'): Promise<string[]> {
  const source = (await tree.readText(inFolder(folder, file))) ?? '';
  const used = directives(source, 'use').map(([path]) => path);
  const replaced = directives(source, 'replace').map((words) => words[words.indexOf('=>') + 1]);
  return [...used, ...replaced.filter((path) => path?.startsWith('.'))].flatMap(
    (path) => resolvePath(folder, path ?? '') ?? [],
  );
}

export function workspaceAbove(tree: Tree, folder: string): string | undefined {
  return selfAndParents(folder).find((parent) => tree.has(inFolder(parent, 'go.work')));
}
