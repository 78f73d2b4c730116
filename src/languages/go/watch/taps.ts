import { sha256 } from '../../../core/hash.ts';
import { folderOf, inFolder, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { TappedTest } from '../../../model/strength.ts';
import { fieldOf, fieldsOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { nodesIn, partsOf, spanOf } from '../../shared/watch/syntax.ts';
import { insertion, type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import { directives } from '../project/modules.ts';
import values from './values.go.txt?raw';

const PACKAGES = ['encoding/json', 'fmt', 'os', 'reflect', 'sort', 'strings', 'time'];
const FIRST_WITH_GENERICS = 18;
const ASSIGNS = /^(?:short_var_declaration|assignment_statement)$/;

/** Taps are generic functions. A file can ask for a newer Go than its module does, and so use them. */
export async function constraintFor(path: string, tree: Tree): Promise<string> {
  const modules = selfAndParents(folderOf(path)).map((folder) => inFolder(folder, 'go.mod'));
  const [[version = ''] = []] = directives(
    (await tree.readText(modules.find((each) => tree.has(each)) ?? '')) ?? '',
    'go',
  );
  return Number(version.split('.')[1]) >= FIRST_WITH_GENERICS ? '' : `//go:build go1.${FIRST_WITH_GENERICS}\n\n`;
}

export function withTaps(
  root: Syntax,
  { path, text, constraint }: { path: string; text: string; constraint: string },
  firstId: number,
): TappedTest | undefined {
  const clause = root.children.find(({ type }) => type === 'package_clause');
  if (!clause) return undefined;
  const prefix = `onusTap${sha256(path).slice(0, 8)}`;
  const tapped = root.children
    .filter(({ type }) => /^(?:function|method)_declaration$/.test(type))
    .flatMap((declaration) => valuesIn(declaration, text));
  const declarations: string[] = [];
  const wrappings = tapped.map(({ node, count }, nth): Wrapping => {
    const id = firstId + nth;
    if (count === 1) return { ...spanOf(node), before: `${prefix}One(${id}, `, after: ')' };
    declarations.push(tapOfSeveral(prefix, id, count));
    return { ...spanOf(node), before: `${prefix}Several${id}(`, after: ')' };
  });
  const imports = PACKAGES.map((name) => `; import ${prefix}_${name.replace(/.*\//, '')} "${name}"`).join('');
  const body = wrapped(text, [insertion(clause.stop, imports), ...wrappings]);
  const written = [constraint + body, values.replace(/\bonus(?=[A-Z_])/g, prefix), ...declarations].join('\n');
  return { taps: tapped.map(({ node }) => spanOf(node)), files: new Map([[path, written]]) };
}

/** Several results must be a call's only argument, so each such tap is a function of its own. */
function tapOfSeveral(prefix: string, id: number, count: number): string {
  const listOf = (item: (nth: number) => string): string => Array.from({ length: count }, (_, nth) => item(nth)).join();
  const [types, names] = [listOf((nth) => `T${nth}`), listOf((nth) => `v${nth}`)];
  const signature = `[${types} interface{}](${listOf((nth) => `v${nth} T${nth}`)}) (${types})`;
  return `func ${prefix}Several${id}${signature} { ${prefix}Record(${id}, ${names}); return ${names} }`;
}

/**
 * The expressions whose place shows how many values they have. Of names, only variables are taken, since a tap would
 * give a type to a constant that has none.
 */
function valuesIn(declaration: Syntax, text: string): { node: Syntax; count: number }[] {
  const all = nodesIn(declaration, ({ type }) => !/^(?:const_declaration|array_type)$/.test(type));
  const variables = new Set(all.flatMap(variablesOf).map((name) => textOf(name, text)));
  const isValue = (node: Syntax): boolean =>
    node.type === 'call_expression' ||
    (/^(?:identifier|selector_expression|index_expression)$/.test(node.type) &&
      variables.has(textOf(node, text).split(/[.[]/)[0] as string));
  const counts = new Map<Syntax, number>();
  for (const node of all) {
    const [first, ...others] = ASSIGNS.test(node.type) ? partsOf(fieldOf(node, 'right')) : [];
    if (first?.type === 'call_expression' && others.length === 0)
      counts.set(first, partsOf(fieldOf(node, 'left')).length);
    for (const operand of singleOperandsOf(node).filter(isValue)) counts.set(operand, 1);
  }
  return all.flatMap((node) => (counts.has(node) ? { node, count: counts.get(node) as number } : []));
}

function singleOperandsOf(node: Syntax): Syntax[] {
  const parts = partsOf(node);
  if (node.type === 'binary_expression' || (node.type === 'unary_expression' && parts[0]?.type === '!')) return parts;
  if (node.type === 'if_statement') return fieldsOf(node, 'condition');
  return node.type === 'argument_list' && parts.length > 1 ? parts : [];
}

function variablesOf(node: Syntax): Syntax[] {
  if (/^(?:short_var_declaration|range_clause)$/.test(node.type)) return partsOf(fieldOf(node, 'left'));
  return /^(?:var_spec|parameter_declaration)$/.test(node.type) ? fieldsOf(node, 'name') : [];
}
