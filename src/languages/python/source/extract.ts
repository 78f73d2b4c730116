import {
  ANY_NAME,
  type Extractor,
  type Facts,
  listOf,
  type Member,
  OWN_PACKAGE,
  TOP_LEVEL,
  type Unit,
} from '../../../model/facts.ts';
import { codeDigestOf } from '../../shared/source/code-digest.ts';
import { descendants, digestOf, fieldOf, parserFor, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { isHarmless } from './load-effects.ts';
import { isForTypeCheckers, isImport, type PythonScope, readImport, scanInto } from './scan.ts';
import { MAYBE_PREFIX, OPENS_FILES } from './specifiers.ts';

const DOCTEST_IMPORT = />>> (?:from|import) ([A-Za-z_][\w.]*)/g;
const DIRECTIVE = /^#!|coding[:=]/;

export async function pythonExtractor(): Promise<Extractor> {
  const parse = await parserFor('python');
  return (text, _path, fingerprints) => factsOf(parse(text), text, fingerprints);
}

function factsOf(root: Syntax, source: string, fingerprints: boolean): Facts {
  const scope: PythonScope = {
    source,
    readsFiles: OPENS_FILES.test(source),
    listsFolders: false,
    innerImports: [],
  };
  const units: Unit[] = [];
  const imports = new Set([OWN_PACKAGE]);
  const defined = new Set<string>();
  let lazyAnnotations = false;
  for (const node of root.children) {
    if (node.type === 'comment' || node.type === ';' || isForTypeCheckers(node, source)) continue;
    lazyAnnotations ||= node.type === 'future_import_statement' && textOf(node, source).includes('annotations');
    if (isImport(node)) {
      const { bindings, specifiers } = readImport(node, source);
      for (const binding of bindings) {
        units.push({ ...binding, exported: binding.kind === 'import' || undefined });
        defined.add(binding.name);
      }
      for (const specifier of specifiers) imports.add(specifier);
      continue;
    }
    const unit = declare(node, source);
    // `__all__` decides what every star import gets.
    if (unit.kind === 'statement' || unit.name === '__all__' || !isHarmless(node, source, defined, lazyAnnotations))
      unit.effect = true;
    scanInto(unit, node, scope);
    if (fingerprints) unit.fingerprint = digestOf(node, source, (each, parent) => tokenOf(each, parent, source));
    units.push(unit);
    defined.add(unit.name);
  }
  const examples = listOf([...source.matchAll(DOCTEST_IMPORT)].map(([, module]) => module + MAYBE_PREFIX));
  // Only a run of the file's own doctests, which uses the whole file, depends on this unit.
  if (examples) units.push({ name: '(doctests)', kind: 'statement', line: 1, end: 1, uses: examples });
  const all = [...units, ...scope.innerImports];
  const declaredGlobal = /\bglobal\s/.test(source)
    ? descendants(root, 'global_statement').flatMap(({ children }) => children)
    : [];
  const names = new Set([
    ...units.map(({ name }) => name),
    ...scope.innerImports.filter(({ exported }) => exported).map(({ name }) => name),
    ...declaredGlobal.map((node) => textOf(node, source)),
  ]);
  const open = all.some(({ kind }) => kind === 'star');
  for (const unit of units) {
    // What a function imports is bound only inside it.
    const own = scope.innerImports.filter(({ line }) => unit.line <= line && line <= unit.end).map(({ name }) => name);
    const isGlobal = (ref: string): boolean => {
      const [first = ''] = ref.split('.');
      return ref === ANY_NAME || (open && ref !== '') || names.has(first) || own.includes(first);
    };
    unit.refs = listOf(unit.refs?.filter(isGlobal) ?? []);
    unit.calls = listOf(unit.calls?.filter(isGlobal) ?? []);
  }
  return {
    units: all,
    imports: [...imports],
    reads: scope.listsFolders ? 'folders' : scope.readsFiles ? 'files' : undefined,
    codeDigest: fingerprints
      ? codeDigestOf(source, descendants(root, 'comment'), (comment) => (DIRECTIVE.test(comment) ? comment : ''))
      : undefined,
  };
}

/** What `if` and `try` blocks define stays unnamed: as top-level statements, they reach every importer anyway. */
function declare(node: Syntax, source: string): Unit {
  const at = { line: node.line, end: node.end };
  const definition = fieldOf(node, 'definition') ?? node;
  const name = textOf(fieldOf(definition, 'name'), source);
  if (definition.type === 'function_definition') return { name, kind: 'function', exported: true, ...at };
  if (definition.type === 'class_definition')
    return { name, kind: 'class', exported: true, members: listOf(methodsOf(definition, source)), ...at };
  const [only] = node.type === 'expression_statement' ? node.children : [];
  const target =
    only?.type === 'assignment' && fieldOf(only, 'right')?.type !== 'assignment' ? fieldOf(only, 'left') : undefined;
  if (target?.type === 'identifier') return { name: textOf(target, source), kind: 'variable', exported: true, ...at };
  if (only?.type === 'string') return { name: '__doc__', kind: 'variable', exported: true, ...at };
  return { name: TOP_LEVEL, kind: 'statement', ...at };
}

function* methodsOf(definition: Syntax, source: string): Generator<Member> {
  for (const node of fieldOf(definition, 'body')?.children ?? []) {
    const method = fieldOf(node, 'definition') ?? node;
    if (method.type === 'function_definition')
      yield { name: textOf(fieldOf(method, 'name'), source), line: node.line, end: node.end };
  }
}

/** What formatters change does not count: comments, quotes, wrapping parentheses and trailing commas. */
export function tokenOf(node: Syntax, parent: Syntax | undefined, source: string): string | undefined {
  if (node.type === 'comment' || node.type === 'line_continuation' || node.type === 'string_end') return '';
  if (node.type === 'string_start') return textOf(node, source).replace(/['"]/g, '').toLowerCase();
  if (node.type === 'string_content' || node.type === 'format_specifier')
    return textOf(node, source).replaceAll('\r\n', '\n');
  if (node.type === 'pattern_list' || node.type === 'tuple_pattern') return plainTargetsOf(node, source);
  if (node.type === ',') return parent?.type === 'subscript' ? ',' : '';
  return parent?.type === 'parenthesized_expression' && '()'.includes(node.type) ? '' : undefined;
}

/** `a, b` and `(a, b,)` bind alike. Undefined unless all the targets are plain names. */
function plainTargetsOf(node: Syntax, source: string): string | undefined {
  const text = textOf(node, source).replace(/\s/g, '');
  if (!/^[\w,()*]+$/.test(text)) return undefined;
  const bare = node.type === 'tuple_pattern' ? text.slice(1, -1) : text;
  return bare.replace(/(,[\w*]+),(?=\)|$)/g, '$1');
}
