import type { FunctionBody, Recorder } from '../../../model/footprint.ts';
import { touchesReader } from '../../shared/record/touches.ts';
import { fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { nodesIn, withSyntax } from '../../shared/watch/syntax.ts';
import { anchorOf, placesOf } from '../watch/places.ts';
import runtime from './sitecustomize.py?raw';

const LITTER =
  /(?:^|\/)(?:\.pytest_cache|pytest-cache-files-\w+|\.hypothesis|[^/]+\.(?:egg|dist)-info|\.?venv)(?:\/|$)/;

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
  return placesOf(root, path, text).flatMap(({ kind, node }, site) => {
    const body = kind === 'function' ? fieldOf(node, 'body') : undefined;
    const first = node.type === 'lambda' ? body : body?.children.find(anchorOf);
    if (!body || !first) return [];
    // A `yield` changes what a call returns, though none of the body runs.
    const own = nodesIn(body, (_, parent) => !/^(?:function_definition|lambda)$/.test(parent.type));
    const outward = own.some(({ type }) => type === 'yield') ? 'yield' : '';
    return { site, start: first.start, end: Math.min(body.stop, text.length), outward };
  });
}
