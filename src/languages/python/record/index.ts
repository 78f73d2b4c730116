import type { FunctionBody, Recorder } from '../../../model/footprint.ts';
import { touchesReader } from '../../shared/record/touches.ts';
import { descendants, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { nodesIn, partsOf, withSyntax } from '../../shared/watch/syntax.ts';
import { anchorOf, isDocstring, placesOf } from '../watch/places.ts';
import runtime from './sitecustomize.py?raw';

/** Untracked paths that are no input to a test. */
const LITTER =
  /(?:^|\/)(?:\.pytest_cache|pytest-cache-files-\w+|\.hypothesis|\.benchmarks|[^/]+\.(?:egg|dist)-info|\.?venv)(?:\/|$)/;

export const pythonRecorder: Recorder = {
  runners: ['pytest', 'unittest'],
  bodiesOf: async ({ path, text }) => (await withSyntax('python', text, (root) => bodiesIn(root, path, text))) ?? [],
  command: async (_, plain) => ({
    ...plain,
    command: `export PYTHONPATH="$ONUS_TOOLS/record\${PYTHONPATH:+:$PYTHONPATH}"; ${plain.command}`,
    tools: { ...plain.tools, 'record/sitecustomize.py': runtime },
  }),
  read: touchesReader(LITTER),
};

/** A body starts at the statement that holds its probe, which leaves out the docstring and any definitions before it. */
function bodiesIn(root: Syntax, path: string, text: string): FunctionBody[] {
  const decorated = new Map(
    descendants(root, 'decorated_definition').map((each) => [fieldOf(each, 'definition'), each]),
  );
  return placesOf(root, path, text).flatMap(({ kind, node }, site) => {
    const body = kind === 'function' ? fieldOf(node, 'body') : undefined;
    const first = node.type === 'lambda' ? body : body?.children.find(anchorOf);
    if (!body || !first) return [];
    // A `yield` changes what a call returns, though none of the body runs.
    const own = nodesIn(body, (_, parent) => !/^(?:function_definition|lambda)$/.test(parent.type));
    const outward = own.some(({ type }) => type === 'yield') ? 'yield' : '';
    const docstring = partsOf(body).slice(0, 1).find(isDocstring);
    const calling = JSON.stringify(tokensBefore(first.start, decorated.get(node) ?? node, text, docstring));
    return { site, start: first.start, end: Math.min(body.stop, text.length), outward, calling };
  });
}

/** The tokens of a definition up to `end`, without its docstring and annotations. */
function tokensBefore(end: number, node: Syntax, text: string, docstring: Syntax | undefined): string[] {
  if (node.start >= end || node.type === 'comment') return [];
  if (node.children.length === 0 || node.type === 'string') return [textOf(node, text)];
  // A definition inside the function counts in full, since it may use its own annotations.
  if (node.type === 'block')
    return partsOf(node).flatMap((each) => (each.start >= end || each === docstring ? [] : textOf(each, text)));
  const isHeader = /^(?:function_definition|parameters|typed_(?:default_)?parameter)$/.test(node.type);
  return node.children
    .filter(({ type }) => !isHeader || !/^(?:type|:|->|,)$/.test(type))
    .flatMap((child) => tokensBefore(end, child, text, docstring));
}
