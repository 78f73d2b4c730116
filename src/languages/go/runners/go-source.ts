import type { Tree } from '../../../git/tree.ts';

export interface GoTest {
  file: string;
  name: string;
  line: number;
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const DECLARATION = /^\s*func\s+((?:Test|Fuzz|Example)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\((?![^)]*\.M\s*\))/u;

/** Go reports tests by package, so Onus reads the source to find each test's file. */
export async function testsDeclaredIn(tree: Tree, files: readonly string[]): Promise<GoTest[]> {
  const perFile = files.map(async (file) => {
    const code = ((await tree.readText(file)) ?? '').replace(COMMENT_OR_STRING, (text) => text.replace(/[^\n]+/g, ' '));
    return code.split('\n').flatMap((text, index) => {
      const name = DECLARATION.exec(text)?.[1];
      return name ? { file, name, line: index + 1 } : [];
    });
  });
  return (await Promise.all(perFile)).flat();
}
