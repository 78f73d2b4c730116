import { nameOf as lastSegment } from '../../../core/paths.ts';
import { type Extractor, type Facts, listOf, OWN_PACKAGE, TOP_LEVEL, type Unit } from '../../../model/facts.ts';
import { codeDigestOf } from '../../shared/source/code-digest.ts';
import { pathsIn } from '../../shared/source/path-literals.ts';
import {
  descendants,
  digestOf,
  fieldOf,
  fieldsOf,
  parserFor,
  type Syntax,
  textOf,
} from '../../shared/source/tree-sitter.ts';
import { isEmptyInterface } from './aliases.ts';
import { EMBED, OPENS_FILES } from './specifiers.ts';

const DIRECTIVE = /^\/\/(go:(?!generate)|export |line | ?\+build )/;
const STRINGS = new Set(['interpreted_string_literal', 'raw_string_literal']);

export async function goExtractor(): Promise<Extractor> {
  const parse = await parserFor('go');
  return (text, _path, fingerprints) => factsOf(parse(text.endsWith('\n') ? text : `${text}\n`), text, fingerprints);
}

/** Every unit counts as an effect: any of them can stop the package, and all that imports it, from compiling. */
function factsOf(root: Syntax, source: string, fingerprints: boolean): Facts {
  const specs = root.children
    .filter(({ type }) => type === 'import_declaration')
    .flatMap((node) => descendants(node, 'import_spec'));
  const bindings = specs.map((spec) => importOf(spec, source));
  const imports = [OWN_PACKAGE, ...bindings.map(({ from }) => from ?? '').sort()];
  const readsFiles = OPENS_FILES.test(source);
  const units: Unit[] = [{ name: `* ${OWN_PACKAGE}`, kind: 'star', from: OWN_PACKAGE, line: 1, end: 1 }, ...bindings];
  // With cgo, comments are C code.
  const counts = (comment: string): boolean => imports.includes('C') || DIRECTIVE.test(comment);
  const tokenOf = (node: Syntax): string | undefined => {
    if (node.type === 'comment') return counts(textOf(node, source)) ? textOf(node, source).trimEnd() : '';
    if (STRINGS.has(node.type)) return textOf(node, source);
    if (isEmptyInterface(node, source)) return 'any';
    return node.type === ',' || node.type === ';' || node.type.trim() === '' ? '' : undefined;
  };
  for (const node of root.children) {
    if (node.type === 'import_declaration' || tokenOf(node) === '') continue;
    const fingerprint = fingerprints ? digestOf(node, source, tokenOf) : undefined;
    for (const { unit, syntax } of declarationsOf(node, source)) {
      units.push({ ...unit, ...referencesOf(syntax, source, readsFiles), effect: true, fingerprint });
    }
  }
  const lists = readsFiles && /\b(ReadDir|Walk|WalkDir|Glob|DirFS|CopyFS)\(/.test(source);
  const codeDigest = fingerprints
    ? codeDigestOf(source, descendants(root, 'comment'), (comment) => (counts(comment) ? comment : ''))
    : undefined;
  return { units, imports, reads: lists ? 'folders' : readsFiles ? 'files' : undefined, codeDigest };
}

function importOf(spec: Syntax, source: string): Unit {
  const from = textOf(fieldOf(spec, 'path'), source).slice(1, -1);
  const name = textOf(fieldOf(spec, 'name'), source) || lastSegment(from.replace(/\/v\d+$/, ''));
  const at = { from, line: spec.line, end: spec.end, effect: true };
  return name === '.' ? { name: `* ${from}`, kind: 'star', ...at } : { name, kind: 'import', ...at };
}

function declarationsOf(node: Syntax, source: string): { unit: Unit; syntax: Syntax }[] {
  const declare = (name: string, kind: Unit['kind'], syntax: Syntax): { unit: Unit; syntax: Syntax } => ({
    unit: { name, kind, line: syntax.line, end: syntax.end, exported: kind !== 'statement' || undefined },
    syntax,
  });
  const name = textOf(fieldOf(node, 'name'), source);
  if (node.type === 'function_declaration') return [declare(name, 'function', node)];
  if (node.type === 'method_declaration') {
    const [receiver] = descendants(fieldOf(node, 'receiver') ?? node, 'type_identifier');
    return [declare(`${textOf(receiver, source)}.${name}`, 'function', node)];
  }
  const specs = node.children.flatMap((child) => (child.type.endsWith('_spec_list') ? child.children : [child]));
  const declared = specs.flatMap((spec) =>
    fieldsOf(spec, 'name')
      .filter(({ type }) => type.endsWith('identifier'))
      .map((id) => declare(textOf(id, source), node.type === 'type_declaration' ? 'class' : 'variable', spec)),
  );
  return declared.length > 0 ? declared : [declare(TOP_LEVEL, 'statement', node)];
}

function referencesOf(root: Syntax, source: string, readsFiles: boolean): Partial<Unit> {
  const refs = new Set<string>();
  const calls = new Set<string>();
  const methodCalls = new Set<string>();
  const paths = new Set<string>();
  const nameOf = (node: Syntax | undefined): string | undefined => {
    const qualified =
      node?.type === 'qualified_type' ||
      (fieldOf(node, 'operand')?.type === 'identifier' && node?.type === 'selector_expression');
    return qualified || node?.type === 'identifier' || node?.type === 'type_identifier'
      ? textOf(node, source).replace(/\s/g, '')
      : undefined;
  };
  const visit = (node: Syntax): void => {
    const name = nameOf(node);
    if (name) {
      if (node.field !== 'name') refs.add(name);
    } else if (STRINGS.has(node.type)) {
      for (const path of pathsIn(textOf(node, source).slice(1, -1), readsFiles)) paths.add(path);
    } else {
      const callee = node.type === 'call_expression' ? fieldOf(node, 'function') : undefined;
      const called = nameOf(callee);
      if (called) calls.add(called);
      if (callee?.type === 'selector_expression') methodCalls.add(textOf(fieldOf(callee, 'field'), source));
      node.children.forEach(visit);
    }
  };
  visit(root);
  const directive = root.type === 'comment' ? /^\/\/go:embed\s+(.*)/.exec(textOf(root, source))?.[1] : undefined;
  const uses = directive
    ?.match(/"[^"]*"|`[^`]*`|\S+/g)
    ?.map((pattern) => EMBED + pattern.replace(/^["`]?(all:)?|["`]$/g, ''));
  return { refs: listOf(refs), calls: listOf(calls), methodCalls: listOf(methodCalls), paths: listOf(paths), uses };
}
