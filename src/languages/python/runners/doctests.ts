import { type Replacement, replaced, unlessUnparsed } from '../../shared/runners/source-edits.ts';
import type { Syntax } from '../../shared/source/tree-sitter.ts';

export const DOCTEST_PROMPT = '>>>';

/** Replaces docstrings of `code` with those of `tests` where either holds examples. A definition that `code` lacks is left out. */
export async function withDoctestsOf(path: string, code: string, tests: string): Promise<string | undefined> {
  if (!path.endsWith('.py') || !(code + tests).includes(DOCTEST_PROMPT)) return undefined;
  const parse = await (await import('../../shared/source/tree-sitter.ts')).parserFor('python');
  return unlessUnparsed(() => {
    const others = docstringsIn(parse(tests), tests);
    const replacements = [...docstringsIn(parse(code), code)].flatMap(([owner, own]) => {
      const text = others.get(owner)?.text ?? '';
      if (text === own.text || !(text + own.text).includes(DOCTEST_PROMPT)) return [];
      return { ...own, text: own.text ? text || '""' : text + separatorAt(code, own.start) };
    });
    return replacements.length > 0 ? replaced(code, replacements) : undefined;
  });
}

/** The text that separates a new statement from the one that starts at `index`. */
function separatorAt(source: string, index: number): string {
  const before = source.slice(0, index).split('\n').at(-1) ?? '';
  return before.trim() === '' ? `\n${before}` : '; ';
}

/** By the dotted name of its module, class or function, each docstring or the empty place for one. */
function docstringsIn(root: Syntax, source: string): Map<string, Replacement> {
  const found = new Map<string, Replacement>();
  const add = (owner: string, body: Syntax | undefined): void => {
    // A property's setter has the name of its getter.
    while (found.has(owner)) owner += "'";
    const first = body?.children.find(({ type }) => type !== 'comment');
    const start = first?.start ?? source.length;
    const isDocstring =
      first?.type === 'expression_statement' &&
      first.children.every(({ type }) => /^(concatenated_)?string$/.test(type));
    const stop = isDocstring ? first.stop : start;
    found.set(owner, { start, stop, text: source.slice(start, stop) });
  };
  const fieldOf = (node: Syntax, name: string): Syntax | undefined => node.children.find(({ field }) => field === name);
  const visit = (node: Syntax, outer: string): void => {
    const isDefinition = node.type === 'function_definition' || node.type === 'class_definition';
    const name = isDefinition ? fieldOf(node, 'name') : undefined;
    const owner = name ? `${outer}.${source.slice(name.start, name.stop)}` : outer;
    if (name) add(owner, fieldOf(node, 'body'));
    for (const child of node.children) visit(child, owner);
  };
  add('', root);
  visit(root, '');
  return found;
}
