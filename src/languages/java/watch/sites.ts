import type { Site } from '../../../model/strength.ts';
import { descendants, digestOf, fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { spellingOf } from '../../shared/watch/declarations.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { bodyOf } from '../breaks/bodies.ts';
import { breaksOf, withdrawalsOf } from '../breaks/statements.ts';
import type { JavaFile } from './file.ts';
import { placesOf } from './places.ts';
import { isMessage } from './quiet.ts';

const LEFT_OUT = /^(?:\w+_comment|block|class_body|modifiers|type_arguments|else|[,;()])$/;

export function sitesIn(file: JavaFile, path: string): Site[] {
  const places = placesOf(file, path);
  const inner = new Set(places.flatMap(({ kind, node }) => (kind === 'arm' ? [] : node)));
  const isOwn = (node: Syntax): boolean => !inner.has(node) && !LEFT_OUT.test(node.type) && !isMessage(node, file);
  const shapeOf = (own: Syntax): string =>
    digestOf(own, file.text, (node, parent) => {
      if (parent && !isOwn(node)) return '';
      // The type of a variable is no part of what its statement does.
      if (node.field === 'type' && parent?.type === 'local_variable_declaration') return '';
      return node.type === 'string_literal' ? file.textOf(node) : undefined;
    }).slice(0, 16);
  return places.map(({ kind, node, parent, quiet, excluded, name, unwatched, constant }): Site => {
    if (kind === 'module') return { kind, start: 0, end: file.text.length, shape: '', quiet };
    const site = { kind, ...spanOf(node), parent, quiet, excluded, unwatched, constant };
    const parameters = fieldOf(node, 'parameters');
    if (kind === 'function')
      return { ...site, name, shape: parameters ? shapeOf(parameters) : '', body: bodyOf(node, file) };
    const breaks = kind === 'statement' && !unwatched && !constant ? breaksOf(node, file, isOwn) : undefined;
    return {
      ...site,
      shape: quiet === 'logging' ? quiet : shapeOf(node) + errorsLeadingTo(node, file),
      breaks,
      withdrawals: breaks && withdrawalsOf(node, file),
    };
  });
}

/** A statement directly in a handler counts as changed when other errors lead to it. */
function errorsLeadingTo(node: Syntax, file: JavaFile): string {
  const handler = file.holderOf(file.holderOf(node));
  const caught = handler.type === 'catch_clause' ? descendants(handler, 'catch_type')[0] : undefined;
  return caught ? spellingOf(caught, file.text) : '';
}
