import type { Node } from '@babel/types';
import { LIMITS } from '../../../../core/limits.ts';
import type { Tree } from '../../../../git/tree.ts';

export interface DeclaredTest {
  /** The titles of its suites, and its own. */
  path: string[];
  /** The words of its call, such as `test` and `only`. */
  words: string[];
  line?: number;
}

const DECLARES = /^(?:test|it|tape|describe|suite)$/;
const IS_NO_CASE = /^(?:describe|suite|step|each|before\w*|after\w*|macro)$/;

/** The tests that a file declares with literal titles. A file that does not parse declares none. */
export async function declaredTests(tree: Tree, file: string): Promise<DeclaredTest[]> {
  const text = await tree.readText(file);
  if (!text || text.length > LIMITS.parsedSourceBytes) return [];
  const { parseSource } = await import('../../source/extract.ts');
  try {
    return testsBelow(parseSource(text, file).program, []);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return [];
    throw error;
  }
}

function testsBelow(node: Node, suites: string[]): DeclaredTest[] {
  const below = (path: string[]): DeclaredTest[] =>
    Object.values(node)
      .flat()
      .flatMap((child) => (child?.type ? testsBelow(child, path) : []));
  if (node.type !== 'CallExpression') return below(suites);
  const words = wordsOf(node.callee);
  const [title] = node.arguments;
  if (!DECLARES.test(words[0] ?? '')) return below(suites);
  if (title?.type !== 'StringLiteral') return [];
  const path = [...suites, title.value];
  return words.some((word) => IS_NO_CASE.test(word)) ? below(path) : [{ path, words, line: node.loc?.start.line }];
}

function wordsOf(node: Node): string[] {
  if (node.type === 'MemberExpression') return [...wordsOf(node.object), ...wordsOf(node.property)];
  return [node.type === 'Identifier' ? node.name : ''];
}
