import type { Site } from '../../../model/strength.ts';
import { digestOf, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { partsOf, spanOf } from '../../shared/watch/syntax.ts';
import { bodyOf, breaksOf, withdrawalsOf } from '../breaks/statements.ts';
import { tokenOf } from '../source/extract.ts';
import { placesOf } from './places.ts';
import { messagesIn } from './quiet.ts';

export function sitesIn(root: Syntax, path: string, text: string): Site[] {
  const messages = messagesIn(root, text);
  const shapeOf = (own: Syntax): string =>
    digestOf(own, text, (node, parent) => {
      if (messages.has(node)) return 'message';
      if (node.type === 'lambda' && node.children.length > 0) return 'lambda';
      return parent && isLeftOut(node, parent) ? '' : tokenOf(node, parent, text);
    }).slice(0, 16);
  const parameterShape = (parameter: Syntax): string => {
    const value = fieldOf(parameter, 'value');
    return /^\**\w*/.exec(textOf(parameter, text)) + (value ? `=${shapeOf(value)}` : '');
  };
  return placesOf(root, path, text).map((place): Site => {
    const { kind, node, parent, quiet, excluded, name, constant, handles } = place;
    if (kind === 'module') return { kind, start: 0, end: text.length, shape: '', quiet };
    const site = { kind, ...spanOf(node), end: Math.min(node.stop, text.length), parent, quiet, excluded };
    if (constant) return { ...site, constant, shape: constant + shapeOf(node) };
    if (kind === 'function')
      return {
        ...site,
        name,
        shape: partsOf(fieldOf(node, 'parameters')).map(parameterShape).join(),
        body: bodyOf(node, text),
      };
    const breaks = kind === 'statement' ? breaksOf(place, text, messages) : undefined;
    const withdrawals = breaks && withdrawalsOf(place, text);
    const shape = quiet === 'logging' ? quiet : shapeOf(node) + (handles ? shapeOf(handles) : '');
    return { ...site, shape, breaks, withdrawals };
  });
}

function isLeftOut(node: Syntax, parent: Syntax): boolean {
  if (node.type === 'block') return parent.type !== 'match_statement';
  return /^(?:type|el(?:if|se)_clause)$/.test(node.type) || (node.type === ':' && parent.type === 'assignment');
}
