import type { Site } from '../../../model/strength.ts';
import { digestOf, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { bodyOf, breaksOf, withdrawalsOf } from '../breaks/statements.ts';
import { resultsByName } from '../breaks/values.ts';
import { isEmptyInterface } from '../source/aliases.ts';
import { placesOf } from './places.ts';
import { calledFor, isMessage } from './quiet.ts';

const LEFT_OUT = /^(?:comment|block|statement_list|else|[\s,;()]*)$/;

export function sitesIn(root: Syntax, path: string, text: string): Site[] {
  const shapeOf = (own: Syntax): string =>
    digestOf(own, text, (node, parent) => {
      if (!parent) return undefined;
      if (LEFT_OUT.test(node.type) || node.field === 'alternative' || isMessage(node, parent, text)) return '';
      if (isEmptyInterface(node, text)) return 'any';
      if (node.type === 'func_literal') return 'func';
      return node.type.endsWith('string_literal') ? textOf(node, text) : undefined;
    }).slice(0, 16);
  const results = resultsByName(root, text);
  return placesOf(root, path, text).map((place): Site => {
    const { kind, node, parent, quiet, excluded, name } = place;
    if (kind === 'module') return { kind, start: 0, end: text.length, shape: '', quiet };
    const site = { kind, ...spanOf(node), parent, quiet, excluded };
    if (kind === 'function')
      return { ...site, name, shape: shapeOf(fieldOf(node, 'parameters') ?? node), body: bodyOf(node, text) };
    const breaks = kind === 'statement' ? breaksOf(place, text, results) : undefined;
    const withdrawals = breaks && withdrawalsOf(place, text);
    const shape = quiet === 'logging' ? quiet : shapeOf(calledFor(node, text) ?? node);
    return { ...site, shape, breaks, withdrawals };
  });
}
