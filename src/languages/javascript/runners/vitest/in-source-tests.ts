import type { ImportDeclaration, Statement } from '@babel/types';
import { type Replacement, replaced, unlessUnparsed } from '../../../shared/runners/source-edits.ts';
import { escapeRegExp } from '../../../shared/runners/user-patterns.ts';

/** Vitest looks for this text to tell which sources hold tests. */
export const IN_SOURCE_MARK = 'import.meta.vitest';

interface Part extends Replacement {
  statement: Statement;
}

/** Replaces the `if (import.meta.vitest)` blocks of `code` with those of `tests`. */
export async function withVitestBlocksOf(path: string, code: string, tests: string): Promise<string | undefined> {
  const { parseSource } = await import('../../source/extract.ts');
  const partsOf = (source: string): Part[] =>
    parseSource(source, path).program.body.map((statement) => {
      const [start, stop] = [statement.start ?? 0, statement.end ?? 0];
      return { statement, start, stop, text: source.slice(start, stop) };
    });
  return unlessUnparsed(() => {
    const [own, others] = [partsOf(code).filter(isTestBlock), partsOf(tests)];
    const textOf = (parts: Part[]): string => parts.map(({ text }) => text).join('\n');
    const blocks = textOf(others.filter(isTestBlock));
    if (blocks === textOf(own)) return undefined;
    const removals = own.map((part) => ({ ...part, text: '' }));
    const rest = replaced(code, removals);
    const imports = others.flatMap(({ statement }) =>
      statement.type === 'ImportDeclaration' ? importsFor(statement, tests, blocks, rest) : [],
    );
    // Vitest runs tests after the whole module has loaded, and the code keeps its lines when they come last.
    return `${[rest.trimEnd(), blocks, ...imports].join('\n')}\n`;
  });
}

function isTestBlock({ statement, text, start }: Part): boolean {
  if (statement.type !== 'IfStatement' || statement.alternate) return false;
  const condition = text.slice((statement.test.start ?? 0) - start, (statement.test.end ?? 0) - start);
  return condition.includes(IN_SOURCE_MARK) && !/!\s*import\.meta\.vitest/.test(condition);
}

/** Imports of the names that `blocks` use and `code` no longer has. */
function importsFor(declaration: ImportDeclaration, source: string, blocks: string, code: string): string[] {
  const from = source.slice(declaration.source.start ?? 0, declaration.end ?? 0);
  return declaration.specifiers.flatMap(({ type, local, start, end }) => {
    const name = new RegExp(String.raw`(?<![\w$])${escapeRegExp(local.name)}(?![\w$])`);
    if (!name.test(blocks) || name.test(code)) return [];
    const text = source.slice(start ?? 0, end ?? 0);
    const keyword = declaration.importKind === 'type' ? 'import type' : 'import';
    return `${keyword} ${type === 'ImportSpecifier' ? `{ ${text} }` : text} from ${from}`;
  });
}
