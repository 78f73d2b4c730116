import type { StatementBreak, TextEdit } from '../../../model/strength.ts';

export type ValueKind = 'number' | 'string' | 'boolean' | 'array';

/** For one statement. */
export const MOST_BREAKS = 6;

export const MOVED: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
export const TURNED: Record<string, string> = { '===': '!==', '!==': '===', '==': '!=', '!=': '==' };

export function ofKind(kind: StatementBreak['kind'], edits: TextEdit[]): StatementBreak[] {
  return edits.map((edit) => ({ kind, ...edit }));
}

/** The edit with spaces where it would run into a keyword of `source`. */
export function spaced(edit: TextEdit, source: string): TextEdit {
  const apart = (offset: number): string => (/\w/.test(source.charAt(offset)) ? ' ' : '');
  return { ...edit, text: apart(edit.start - 1) + edit.text + apart(edit.end) };
}
