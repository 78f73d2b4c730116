import type { WatchedSource } from '../../../model/strength.ts';
import { fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { partsOf, spanOf } from '../../shared/watch/syntax.ts';
import { insertion, type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import { type Anchor, anchorOf, isDocstring, type PythonPlace, placesOf } from './places.ts';

export const RUNTIME_PATH = '.onus-watch.py';

/** A process that the runner's hook did not start loads the runtime by itself, or does without. */
const LOADER = JSON.stringify(`import os, sys
watch = sys.modules['onus_watch'] = type(sys)('onus_watch')
watch.seen = set()
watch.hit = watch.seen.add
try:
  with open(os.environ['ONUS_REPO'] + '/${RUNTIME_PATH}', 'rb') as file: exec(file.read(), vars(watch))
except Exception: pass`);
/** A test may list the modules that the code imports, so probes import only `sys`. */
const BUILTINS = '__import__("sys").modules["builtins"]';
const RUNTIME = `(__import__("sys").modules.get("onus_watch") or (lambda names: ${BUILTINS}.exec(${LOADER}, names) or names["watch"])({"__name__": "onus_watch"}))`;
const SETUP = `_onus_hit = ${RUNTIME}.hit; _onus_seen = ${RUNTIME}.seen`;

export function withProbes(root: Syntax, { path, text, probes }: WatchedSource): string {
  const setup = setupIn(root, SETUP);
  const places = placesOf(root, path, text);
  const wrappings = places.flatMap((own, index): Wrapping[] => {
    const id = probes.get(index);
    if (id === undefined) return [];
    const place = (own.constant && places[own.parent ?? 0]) || own;
    const anchor = anchorAt(place);
    // Only code below the setup is sure to run after it. Either form is false, whatever it records.
    const isSetUp = setup && anchor && anchor.node.start >= setup.start;
    const probe = isSetUp ? `(${id} not in _onus_seen and _onus_hit(${id}))` : `${RUNTIME}.hit(${id})`;
    if (!anchor) return place.kind === 'module' ? [insertion(text.length, `\n\n${probe}\n`)] : [];
    const span = spanOf(anchor.node);
    return [
      anchor.isExpression ? { ...span, before: `(${probe} or (`, after: '))' } : insertion(span.start, `${probe}; `),
    ];
  });
  if (wrappings.length === 0) return text;
  const check = wrappings.some(({ after }) => after) ? syntaxCheckOf(path, text) : '';
  const opening = setupIn(root, check ? `${check}; ${SETUP}` : SETUP);
  return opening ? wrapped(text, [opening, ...wrappings]) : `${wrapped(text, wrappings)}\n\n${check}\n`;
}

/** The parser accepts some text that Python refuses and a probe's parentheses would mend, so Python compiles the original too. */
function syntaxCheckOf(path: string, text: string): string {
  const original = `b"".fromhex("${Buffer.from(text).toString('hex')}")`;
  return `${BUILTINS}.compile(${original}, ${JSON.stringify(path)}, "exec", dont_inherit=True)`;
}

function anchorAt({ kind, node, scope }: PythonPlace): Anchor | undefined {
  const body = fieldOf(node, 'body');
  if (kind === 'function') return body && node.type === 'lambda' ? { node: body, isExpression: true } : anchorOf(body);
  return kind === 'arm' || scope.type === 'lambda' ? { node, isExpression: true } : anchorOf(node);
}

/** On the line of the first simple statement at the top level, and after what Python wants to come first. */
export function setupIn(root: Syntax, code: string): Wrapping | undefined {
  const statements = partsOf(root);
  const opening = statements.findLast(
    (node, index) => node.type === 'future_import_statement' || (index === 0 && isDocstring(node)),
  );
  if (opening) return insertion(opening.stop, `; ${code}`);
  const simple = statements.find((node) => anchorOf(node)?.node === node);
  return simple && insertion(simple.start, `${code}; `);
}
