import type { Site } from '../../../model/strength.ts';
import { fieldOf, fieldsOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { isGenerated } from '../../shared/watch/conventions.ts';
import { anchorIn, holdsStatement, isLogical, mayBeVoid } from './expressions.ts';
import { codeIn, type JavaFile, modifiersOf } from './file.ts';
import { isMessage, quietOf } from './quiet.ts';

/** A site with its syntax. */
export interface JavaPlace
  extends Pick<Site, 'kind' | 'parent' | 'quiet' | 'excluded' | 'name' | 'unwatched' | 'constant'> {
  node: Syntax;
}

type JavaContext = Pick<Site, 'parent' | 'quiet' | 'excluded'>;

export const METHOD = /^(?:method|constructor|compact_constructor)_declaration$/;
const OWNER = /^(?:(?:class|interface|enum|record)_declaration|enum_constant|object_creation_expression)$/;
const FIELD = /^(?:field|constant)_declaration$/;
const STATEMENT = /_statement$|^(?:switch_expression|explicit_constructor_invocation)$/;

/** The file first, then in source order with each place before those inside it. */
export function placesOf(file: JavaFile, path: string): JavaPlace[] {
  const { root, text } = file;
  const quiet = isGenerated(path, text.slice(0, codeIn(root)[0]?.start)) ? 'generated' : undefined;
  const places: JavaPlace[] = [{ kind: 'module', node: root, quiet }];

  const visit = (node: Syntax, outer: JavaContext): void => {
    if (node.type === 'modifiers' || isMessage(node, file)) return;
    const context = { ...outer };
    const add = (kind: Site['kind'], name?: string): void => {
      const constant = kind === 'statement' ? constantDeclaredBy(node, file) : undefined;
      const unwatched = constant ? undefined : whyUnwatched(kind, node, file);
      context.parent = places.push({ ...context, kind, node, name, constant, unwatched }) - 1;
    };
    // JaCoCo leaves out whatever has an annotation with this word in its name.
    if (modifiersOf(node).some((each) => file.textOf(fieldOf(each, 'name')).includes('Generated')))
      context.excluded = true;
    if (isStatement(node, file)) {
      context.quiet ??= quietOf(node, file);
      add('statement');
    } else if (isArm(node, file)) add('arm');
    if (METHOD.test(node.type) && fieldOf(node, 'body')) add('function', nameOf(node, file));
    if (node.type === 'lambda_expression') add('function');
    for (const child of node.children) visit(child, context);
  };
  for (const child of root.children) visit(child, { parent: 0, quiet });
  return places;
}

function whyUnwatched(kind: Site['kind'], node: Syntax, file: JavaFile): string | undefined {
  if (node.type === 'constant_declaration') return "an interface has no place for a probe beside a field's value";
  const isLambda = kind === 'function' && node.type === 'lambda_expression';
  const isBody = kind === 'statement' && file.holderOf(node).type === 'lambda_expression';
  const body = isLambda ? fieldOf(node, 'body') : isBody ? node : undefined;
  return body && mayBeVoid(body) && !anchorIn(body, file)
    ? 'a probe would change the type of a lambda such as `() -> run()`'
    : undefined;
}

function namesWithValues(declaration: Syntax): (Syntax | undefined)[] {
  return fieldsOf(declaration, 'declarator').flatMap((each) => (fieldOf(each, 'value') ? [fieldOf(each, 'name')] : []));
}

/** Neither has room for a probe: the compiler copies a constant to where it is used, and an enum's constants must come first. */
function constantDeclaredBy(node: Syntax, file: JavaFile): string | undefined {
  if (node.type === 'enum_constant') return fieldOf(node, 'arguments') && file.textOf(fieldOf(node, 'name'));
  const names = FIELD.test(node.type) ? namesWithValues(node) : [];
  return names.every((name) => file.variableAt(name)?.isConstant) ? file.textOf(names[0]) || undefined : undefined;
}

function isStatement(node: Syntax, file: JavaFile): boolean {
  const holder = file.holderOf(node);
  if (node.type === 'enum_constant') return fieldOf(node, 'arguments') !== undefined;
  // A test could only repeat a class's serial version.
  if (FIELD.test(node.type))
    return holder !== file.root && namesWithValues(node).some((name) => file.textOf(name) !== 'serialVersionUID');
  if (holder.type === 'lambda_expression') return node.field === 'body' && node.type !== 'block';
  if (node.type === 'labeled_statement' || !holdsStatement(holder, node)) return false;
  return node.type === 'local_variable_declaration'
    ? holder !== file.root && namesWithValues(node).length > 0
    : STATEMENT.test(node.type);
}

function isArm(node: Syntax, file: JavaFile): boolean {
  const holder = file.holderOf(node);
  const isBranch =
    holder.type === 'ternary_expression'
      ? /^(?:consequence|alternative)$/.test(node.field ?? '')
      : node.field === 'right' && isLogical(holder);
  return isBranch && !file.mayBeConstant(holder);
}

/** Overloads are told apart by the types of their parameters. */
function nameOf(method: Syntax, file: JavaFile): string {
  const own = (node: Syntax): string => file.textOf(fieldOf(node, 'name') ?? fieldOf(node, 'type')).replace(/<.*/s, '');
  const owner = file.around(method, OWNER);
  const name = own(method);
  const namesakes = file.holderOf(method).children.filter((each) => METHOD.test(each.type) && own(each) === name);
  const types = codeIn(fieldOf(method, 'parameters')).map((each) =>
    file.textOf(fieldOf(each, 'type') ?? codeIn(each).find(({ type }) => type !== 'modifiers')).replace(/<.*>/s, ''),
  );
  return `${owner ? `${own(owner)}.` : ''}${name}${namesakes.length > 1 ? `(${types.join(', ')})` : ''}`;
}
