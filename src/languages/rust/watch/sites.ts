import type { Site } from '../../../model/strength.ts';
import { digestOf, fieldOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { bodyOf, breaksOf, withdrawalsOf } from '../breaks/statements.ts';
import { placesOf, type RustPlace } from './places.ts';
import { isMessage, tokensBeforeMessage } from './quiet.ts';
import { expressionOf } from './syntax.ts';

const LEFT_OUT = /^(?:(?:line|block)_comment|block|else_clause|attribute_item|visibility_modifier|[,;():])$/;

export function sitesIn(root: Syntax, path: string, text: string): Site[] {
  return placesOf(root, path, text).map((place): Site => {
    const { kind, node, parent, quiet, excluded, test, unwatched, name, constant } = place;
    if (kind === 'module') return { kind, start: 0, end: text.length, shape: '', quiet, test };
    const shape = quiet === 'logging' && kind === 'statement' ? quiet : shapeOf(ownCodeOf(place), text);
    const site = { kind, ...spanOf(node), parent, quiet, excluded, test, unwatched, shape };
    if (unwatched || constant) return { ...site, name, constant };
    if (kind === 'function') return { ...site, name, body: bodyOf(node, text) };
    return kind === 'arm' ? site : { ...site, breaks: breaksOf(place, text), withdrawals: withdrawalsOf(place, text) };
  });
}

function ownCodeOf({ kind, node }: RustPlace): Syntax {
  if (kind === 'function') return fieldOf(node, 'parameters') ?? node;
  if (node.type === 'match_arm') return fieldOf(node, 'pattern') ?? node;
  return expressionOf(node);
}

function shapeOf(own: Syntax, text: string): string {
  return digestOf(own, text, (node, parent) => {
    if (node.type.endsWith('_literal')) return textOf(node, text);
    if (!parent) return undefined;
    // Among a macro's tokens, these are not mere punctuation: `vec![0; 3]` is not `vec![0, 3]`.
    if (parent.type === 'token_tree' && /^[;:]$/.test(node.type)) return node.type;
    if (LEFT_OUT.test(node.type) || isMessage(node, parent, text)) return '';
    if (node.field === 'type' && /^(?:let_declaration|parameter)$/.test(parent.type)) return '';
    if (node.field === 'value' && parent.type === 'match_arm') return '';
    if (node.field === 'body' && parent.type === 'closure_expression') return '';
    const tokens = node.type === 'token_tree' ? tokensBeforeMessage(node, parent, text) : undefined;
    return tokens && shapeOf({ ...node, children: tokens }, text);
  }).slice(0, 16);
}
