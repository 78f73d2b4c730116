import type { Node } from '@babel/types';
import { LIMITS } from '../../../core/limits.ts';
import { nameOf } from '../../../core/paths.ts';
import { readJson } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import { SCRIPT_FILE } from './javascript.ts';

/** A string or a `true` in a config file, with the keys of the objects around it, outermost first. */
export interface Literal {
  keys: string[];
  value: string;
}

/** Reads a JavaScript or JSON config without running it. A config that does not parse has no literals: its runner reports the error. */
export async function readLiterals(tree: Tree, path: string): Promise<Literal[]> {
  const text = await tree.readText(path);
  if (!text || text.length > LIMITS.parsedSourceBytes) return [];
  const { parseSource } = await import('../source/extract.ts');
  // JSON, with or without comments, is a JavaScript expression.
  const source = SCRIPT_FILE.test(path) ? text : `(${text}\n)`;
  try {
    return literalsBelow(parseSource(source, path).program, [], source);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return [];
    throw error;
  }
}

function literalsBelow(node: Node, keys: string[], source: string): Literal[] {
  if (node.type === 'StringLiteral' || (node.type === 'BooleanLiteral' && node.value))
    return [{ keys, value: String(node.value) }];
  const textOf = ({ start, end }: Node): string => source.slice(start ?? 0, end ?? 0);
  if (node.type === 'TemplateLiteral') return [{ keys, value: textOf(node).slice(1, -1).replace(/\\(.)/g, '$1') }];
  if (node.type === 'ObjectProperty') {
    const key = node.key.type === 'StringLiteral' ? node.key.value : textOf(node.key);
    return literalsBelow(node.value, [...keys, key], source);
  }
  return Object.values(node)
    .flat()
    .flatMap((child) => (child?.type ? literalsBelow(child, keys, source) : []));
}

/** The literals of settings that are already parsed, such as a section of package.json. */
export function literalsIn(value: unknown, keys: string[] = []): Literal[] {
  if (typeof value === 'string' || value === true) return [{ keys, value: String(value) }];
  if (typeof value !== 'object' || value === null || keys.length > LIMITS.nesting) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    literalsIn(inner, Array.isArray(value) ? keys : [...keys, key]),
  );
}

/** A runner's settings: all of its config file, or the `section` of a package.json, which needs no Babel. */
export async function readRunnerSettings(tree: Tree, path: string, section: string): Promise<Literal[]> {
  return nameOf(path) === 'package.json'
    ? literalsIn((await readJson(tree, path))?.[section])
    : readLiterals(tree, path);
}

/** The values whose innermost keys are one of `paths`, such as `test.include`. */
export function valuesAt(literals: readonly Literal[], ...paths: string[]): string[] {
  return literals
    .filter(({ keys }) => paths.some((path) => `.${keys.join('.')}`.endsWith(`.${path}`)))
    .map(({ value }) => value);
}
