import type { WatchedSource } from '../../../model/strength.ts';
import { fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { insertion, type Wrapping, wrapped } from '../../shared/watch/wrappings.ts';
import { compilationMarker } from './compiled.ts';
import { anchorIn, bindsPattern, delegationIn, isList, mayBeVoid, yieldsValue } from './expressions.ts';
import { hasModifier, type JavaFile } from './file.ts';
import { type JavaPlace, placesOf } from './places.ts';
import { type ProbeCalls, ProbeRuntime } from './runtime.ts';

/** `inherited` names the test classes that others extend. */
export function withProbes(file: JavaFile, { path, probes }: WatchedSource, inherited: readonly string[]): string {
  const runtime = new ProbeRuntime(path);
  const places = placesOf(file, path);
  // A class has no code for its loading, and a static block would change its serial version. So the file's probe fires
  // with the first of its others, or, where it has no other, as soon as any of its code runs.
  const loaded = probes.get(0);
  const calls = new Map<JavaPlace, ProbeCalls>();
  const compiled = new Set<number>();
  for (const [index, place] of places.entries()) {
    const id =
      index === 0 ? undefined : (probes.get(index) ?? (probes.size === 1 && place.parent === 0 ? loaded : undefined));
    if (id === undefined || place.unwatched) continue;
    if (place.constant) compiled.add(id);
    else calls.set(place, runtime.add(id));
  }
  const markers = [...compiled].map(compilationMarker).join('');
  if (calls.size === 0) return file.text + markers;
  const ofKind = (wanted: JavaPlace['kind']): Map<Syntax, ProbeCalls> =>
    new Map([...calls].flatMap(([{ kind, node }, call]) => (kind === wanted ? [[node, call] as const] : [])));
  const [arms, statements] = [ofKind('arm'), ofKind('statement')];
  const wrappings = [...calls].flatMap(([{ kind, node }, call]) => {
    if (kind === 'arm') return armProbes(node, call, arms, file);
    return kind === 'function' ? entryProbe(node, call, statements, file) : statementProbe(node, call, file);
  });
  // The wrapping of a condition is made for an arm that comes after it, and must still enclose what is inside it.
  const outerFirst = wrappings.toSorted((one, other) => one.start - other.start || width(other) - width(one));
  return wrapped(file.text, outerFirst) + runtime.declaration({ loaded, inherited }) + markers;
}

function width({ start, end }: Wrapping): number {
  return end === start ? Number.MAX_SAFE_INTEGER : end - start;
}

function around(node: Syntax, before: string, after: string): Wrapping {
  return { ...spanOf(node), before, after };
}

function entryProbe(
  declaration: Syntax,
  call: ProbeCalls,
  statements: Map<Syntax, ProbeCalls>,
  file: JavaFile,
): Wrapping {
  const body = fieldOf(declaration, 'body') ?? declaration;
  if (/^(?:block|constructor_body)$/.test(body.type))
    return insertion(delegationIn(body)?.stop ?? body.start + 1, `${call.hit};`);
  const isBlockAlready = statements.has(body) && !mayBeVoid(body);
  return isBlockAlready ? around(body, `{${call.hit};`, '}') : lambdaProbe(body, call, file);
}

/** A block in place of the expression must leave the lambda fit for the same interfaces. */
function lambdaProbe(body: Syntax, call: ProbeCalls, file: JavaFile): Wrapping {
  const anchor = mayBeVoid(body) ? anchorIn(body, file) : undefined;
  return anchor ? around(anchor, call.passing, ')') : around(body, `{${call.hit}; return `, ';}');
}

function statementProbe(node: Syntax, call: ProbeCalls, file: JavaFile): Wrapping {
  const holder = file.holderOf(node);
  if (holder.type === 'lambda_expression') return lambdaProbe(node, call, file);
  // `break` and `continue` need their label to stay on its statement.
  if (holder.type === 'labeled_statement') return statementProbe(holder, call, file);
  if (node.type === 'field_declaration') {
    // The block goes above the field's comment, which the compiler may check.
    const previous = holder.children.findLast((each) => each.stop <= node.start && !each.type.endsWith('_comment'));
    return insertion(previous?.stop ?? node.start, `${hasModifier(node, 'static') ? 'static' : ''}{${call.hit};}`);
  }
  if (node.type === 'explicit_constructor_invocation') {
    const anchor = anchorIn(node, file);
    return anchor ? around(anchor, call.passing, ')') : insertion(node.stop, `${call.hit};`);
  }
  if (isList(holder)) return insertion(node.start, `${call.hit};`);
  return around(node, `{${call.hit};${yieldsValue(node, file) ? ' yield ' : ''}`, '}');
}

/** The constants beside each call keep what the compiler knows of assignments on either side of the condition. */
function armProbes(arm: Syntax, call: ProbeCalls, arms: Map<Syntax, ProbeCalls>, file: JavaFile): Wrapping[] {
  const holder = file.holderOf(arm);
  const asTrue = (probe: ProbeCalls | undefined): string => (probe ? `(${probe.hit} || true)` : 'true');
  const asFalse = (probe: ProbeCalls | undefined): string => (probe ? `(${probe.hit} && false)` : 'false');
  const condition = fieldOf(holder, 'condition');
  if (!condition) {
    const isAnd = fieldOf(holder, 'operator')?.type === '&&';
    return [insertion(arm.start, isAnd ? `${asTrue(call)} && ` : `${asFalse(call)} || `)];
  }
  // A pattern's variable would not get through another condition. A compiler that has patterns has switch expressions.
  if (bindsPattern(condition))
    return /^(?:\w+_literal|true|false)$/.test(arm.type) && arm.line === arm.end
      ? [around(arm, `(${call.hit} ? ${file.textOf(arm)} : `, ')')]
      : [around(arm, `switch (${call.passing}0)) { default -> `, '; }')];
  const [yes, no] = ['consequence', 'alternative'].map((field) => arms.get(fieldOf(holder, field) ?? holder));
  return call === (yes ?? no) ? [around(condition, '(', ` ? ${asTrue(yes)} : ${asFalse(no)})`)] : [];
}
