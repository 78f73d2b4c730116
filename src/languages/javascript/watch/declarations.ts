import type { Class, Node, TSEnumDeclaration } from '@babel/types';
import type { DeclaredItem } from '../../../model/strength.ts';
import { isNode, spanOf, textOf } from '../nodes.ts';
import { parseSource } from '../source/extract.ts';
import { fingerprintOf } from '../source/fingerprint.ts';

const CALLED_BY_JAVASCRIPT = /^(?:toString|toJSON|valueOf|Symbol\.\w+)$/;

export function declarationsOf(path: string, text: string): DeclaredItem[] {
  const visit = (node: Node): DeclaredItem[] => {
    if (node.type === 'TSEnumDeclaration') return membersOf(node, text);
    const inner = Object.values(node).flat().filter(isNode).flatMap(visit);
    return node.type === 'ClassDeclaration' || node.type === 'ClassExpression'
      ? [...partsOf(node, text), ...inner]
      : inner;
  };
  return /\b(?:class|enum)\b/.test(text) ? visit(parseSource(text, path).program) : [];
}

/** A member with no value of its own counts on from the last that has one. */
function membersOf({ id, members }: TSEnumDeclaration, text: string): DeclaredItem[] {
  let traits: string[] = [];
  return members.map((member) => {
    traits = member.initializer
      ? [fingerprintOf(member.initializer, false)]
      : [traits[0] ?? '', `${Number(traits[1] ?? 0) + 1}`];
    return { name: `${id.name}.${textOf(member.id, text)}`, start: spanOf(member).start, traits };
  });
}

function partsOf(whole: Class, text: string): DeclaredItem[] {
  const decoratorsOf = (node: Node): Node[] => [
    ...(('decorators' in node && node.decorators) || []),
    ...('params' in node ? node.params.flatMap(decoratorsOf) : []),
  ];
  const declaration = (name: string, node: Node, traits: Node[]): DeclaredItem => ({
    name: `${whole.id?.name}.${name}`,
    start: spanOf(node).start,
    traits: traits.map((trait) => fingerprintOf(trait, false)),
  });
  const overriding = whole.body.body
    .flatMap((member) =>
      member.type === 'ClassMethod' && member.accessibility !== 'private' ? textOf(member.key, text) : [],
    )
    .filter((name) => whole.superClass || CALLED_BY_JAVASCRIPT.test(name));
  return [
    {
      ...declaration('', whole, [...decoratorsOf(whole), ...(whole.superClass ? [whole.superClass] : [])]),
      overriding,
    },
    ...whole.body.body.flatMap((member) =>
      'key' in member ? declaration(textOf(member.key, text), member, decoratorsOf(member)) : [],
    ),
  ];
}
