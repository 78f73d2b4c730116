import type { Site } from '../../../model/strength.ts';
import { fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { delegationIn } from '../watch/expressions.ts';
import type { JavaFile } from '../watch/file.ts';
import { emptyValueOf, resultTypeOf } from './values.ts';

/** A lambda has none: its type is not written out, so its breaks are breaks of the method around it. */
export function bodyOf(declaration: Syntax, file: JavaFile): Site['body'] {
  const body = fieldOf(declaration, 'body');
  if (!body || declaration.type === 'lambda_expression') return undefined;
  const statements = leastStatements(declaration, file);
  return { ...spanOf(body), emptied: statements.length > 0 ? `{ ${statements.join(' ')} }` : '{}' };
}

/** What the compiler insists on. */
function leastStatements(declaration: Syntax, file: JavaFile): string[] {
  if (declaration.type !== 'constructor_declaration') {
    const type = resultTypeOf(declaration, file);
    return type === '' || type === 'void' ? [] : [`return ${emptyValueOf(type)};`];
  }
  const delegation = delegationIn(fieldOf(declaration, 'body'));
  if (fieldOf(delegation, 'constructor')?.type === 'this') return [file.textOf(delegation)];
  const members = file.holderOf(declaration);
  const fields = file.variables.filter(
    ({ scope, mustBeAssigned, isStatic }) =>
      mustBeAssigned && !isStatic && (scope === members || scope === file.holderOf(members)),
  );
  const assignments = fields.map(({ name, type }) => `this.${name} = ${emptyValueOf(type)};`);
  return delegation ? [file.textOf(delegation), ...assignments] : assignments;
}
