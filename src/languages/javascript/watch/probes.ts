import type { BlockStatement, File, Function as FunctionNode, Node, Program } from '@babel/types';
import { sha256 } from '../../../core/hash.ts';
import type { SwitchedBody, WatchedSource } from '../../../model/strength.ts';
import { insertion, type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import { bodySpanOf } from '../breaks/bodies.ts';
import { callsSuper, isFunction, isTypeScript, spanOf, statementsOf } from '../nodes.ts';
import { parseSource } from '../source/extract.ts';
import { type JavaScriptPlace, placesOf } from './places.ts';

const TYPED_REMARK = /^\*[\s\S]*@(?:type|param|returns?|template|satisfies|internal)\b/;

export function withProbes({ path, text, probes }: WatchedSource): string {
  const file = parseSource(text, path);
  const name = helperName(path);
  const remarks = typedRemarks(file, text);
  const places = placesOf(file, path, text);
  const wrappings = places.flatMap((own, index) => {
    const place = (own.constant && places[own.parent ?? 0]) || own;
    return probes.has(index) && place.quiet !== 'types' ? probeAt(place, `${name}(${probes.get(index)})`, remarks) : [];
  });
  return wrappings.length > 0 ? wrapped(text, wrappings) + helper(name, 'hit') : text;
}

function probeAt(
  { kind, node, holder, form }: JavaScriptPlace,
  call: string,
  remarks: ReadonlyMap<number, number>,
): Wrapping {
  const aroundExpression = (inner: Node): Wrapping => ({ ...spanOf(inner), before: `(${call},`, after: ')' });
  const before = (statement: Node): Wrapping => {
    const { start, end } = spanOf(statement);
    const earlier = remarks.get(start);
    // JSDoc at the top of a file leaves no room above it.
    return earlier === undefined ? insertion(start, `${call};`) : insertion(earlier || end, `;${call};`);
  };
  const atStartOf = (block: Program | BlockStatement): Wrapping => {
    const [first] = block.body;
    if (first) return before(first);
    return block.type === 'Program'
      ? insertion(spanOf(block).end, `\n${call};`)
      : insertion(spanOf(block).end - 1, `;${call};`);
  };
  if (node.type === 'Program') return atStartOf(node);
  if (kind === 'function' && isFunction(node))
    return node.body.type === 'BlockStatement' ? atStartOf(node.body) : aroundExpression(node.body);
  // A comma would keep TypeScript from narrowing types by the condition.
  if (form === 'condition' && holder.type === 'LogicalExpression') {
    const neutral = holder.operator === '&&' ? `(${call}||true)&&` : `(${call}&&false)||`;
    return { ...spanOf(node), before: `(${neutral}(`, after: '))' };
  }
  if (form === 'expression') return aroundExpression(node);
  if (form === 'listed') return before(node);
  return { ...spanOf(node), before: `{${call};`, after: '}' };
}

/**
 * TypeScript reads JSDoc only if no code comes before it on its line, or between it and its statement. This gives, by
 * the start of a statement that JSDoc types, where the code before its comments ends: 0 if there is none.
 */
function typedRemarks({ comments, program }: File, text: string): Map<number, number> {
  const found = new Map<number, number>();
  const space = /\s*/y;
  let run = { codeEnd: 0, next: -1, isTyped: false };
  for (const comment of comments ?? []) {
    const { start, end } = spanOf(comment);
    if (start !== run.next) {
      const codeEnd = text.slice(0, start).trimEnd().length;
      run = { codeEnd: codeEnd > spanOf(program.interpreter ?? {}).end ? codeEnd : 0, next: start, isTyped: false };
    }
    space.lastIndex = end;
    space.test(text);
    run.next = space.lastIndex;
    run.isTyped ||= TYPED_REMARK.test(comment.value);
    if (run.isTyped) found.set(run.next, run.codeEnd);
  }
  return found;
}

export function withSwitches({ path, text }: Omit<WatchedSource, 'probes'>, bodies: readonly SwitchedBody[]): string {
  const name = helperName(path);
  const wrappings = placesOf(parseSource(text, path), path, text).flatMap(({ node }, index) => {
    const own = bodies.filter(({ site }) => site === index);
    return own.length > 0 && isFunction(node) ? switchesAt(node, own, name, text, isTypeScript(path)) : [];
  });
  const unchecked = wrapped(text, wrappings).replace(/^\uFEFF?(?:#!.*\r?\n)?/, '$&// @ts-nocheck\n');
  return unchecked + helper(name, 'isOn');
}

/** Each other body is a function of its own, so its names cannot clash, and as `never` it adds nothing to inferred types. */
function switchesAt(
  node: FunctionNode,
  bodies: readonly SwitchedBody[],
  name: string,
  text: string,
  isTyped: boolean,
): Wrapping {
  const span = bodySpanOf(node);
  const statements = statementsOf(node.body);
  // Compilers set up a class's fields right after `super()`, so the bodies share what comes up to there.
  const superCall = statements.find(callsSuper);
  const shared = superCall ? text.slice(span.start, spanOf(superCall).end) : '';
  const modifier = node.async ? 'async ' : '';
  const switches = bodies
    .filter((body) => body.text.startsWith(shared) && !(node.generator && /\bsuper\b/.test(body.text)))
    .map(({ id, text: whole }) => {
      const body = shared ? `{${whole.slice(shared.length)}` : whole;
      const result = node.generator
        ? `yield* (${modifier}function* () ${body}).call(this)`
        : `(${modifier}() => ${body})()`;
      return `if (${name}(${id})) return (${result})${isTyped ? ' as never' : ''};`;
    })
    .join('');
  if (node.body.type !== 'BlockStatement') return { ...span, before: `{${switches} return `, after: '}' };
  const last = superCall ?? node.body.directives.at(-1);
  return insertion(last ? spanOf(last).end : span.start + 1, `;${switches}`);
}

/** Jest lets a hoisted mock's factory use only outer names that start with `mock` or `cov`. */
function helperName(path: string): string {
  return `cov_onus_${sha256(path).slice(0, 8)}`;
}

/** A declaration is hoisted, so it also serves a function that is called before its file has been evaluated. */
function helper(name: string, method: 'hit' | 'isOn'): string {
  const found = `typeof __onusWatch === "object" ? __onusWatch.${method} : function () {}`;
  return `\n// @ts-ignore\nfunction ${name}(id) { return !!(${name}.run || (${name}.run = ${found}))(id); }\n`;
}
