import type { Program, Statement } from '@babel/types';
import { sha256 } from '../../../core/hash.ts';
import { AMBIENT, ANY_NAME, type Facts, isDeclaration, TOP_LEVEL, type Unit } from '../../../model/facts.ts';
import { isNamedLikeTest } from '../../shared/test-names.ts';
import { factsOf, parseSource } from './extract.ts';
import { plainTestFacts } from './plain-test.ts';

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g;
const REFERENCE = /^\/\/\/\s*<reference\b/m;

/** A file as the type checker sees it: types count as code does, and nothing runs when it is loaded. */
export function extractTypes(text: string, path: string, fingerprints: boolean): Facts {
  const whole = (name: string, more: Partial<Unit>): Unit => ({
    ...{ name, kind: 'statement', line: 1, end: 1 },
    ...{ fingerprint: fingerprints ? sha256(text) : undefined, ...more },
  });
  // Types in comments, and declarations that stand beside a JavaScript file, cannot be followed by name.
  const isDeclarations = /\.d\.[cm]?ts$/.test(path);
  if (isDeclarations || !/\.[cm]?tsx?$/.test(path)) {
    const uses = [...text.matchAll(SPECIFIER)].map(([, specifier = '']) => specifier);
    return { units: [whole(isDeclarations ? AMBIENT : TOP_LEVEL, { uses, refs: [ANY_NAME] })], imports: [] };
  }

  const parsed = (source: string): Facts => {
    const file = parseSource(source, path);
    for (const statement of file.program.body) takeTypesForValues(statement);
    const facts = factsOf(file, source, path, { fingerprints, typesRun: true });
    const { units, typeImports, bareImports } = facts;
    if (typeImports) units.push(whole(TOP_LEVEL, { uses: typeImports, fingerprint: undefined }));
    if (bareImports) units.push(whole(AMBIENT, { fingerprint: fingerprints ? bareImports.join() : undefined }));
    if (REFERENCE.test(source) || declaresGlobals(file.program)) units.push(whole(AMBIENT, { refs: [ANY_NAME] }));
    return facts;
  };
  const mayBePlain = isNamedLikeTest(path) && !/\bdeclare\b/.test(text);
  const { units, imports } = (mayBePlain && plainTestFacts(text, path, fingerprints, parsed)) || parsed(text);
  // A statement can narrow what is declared after it.
  const statements = units.some(({ name }) => name === TOP_LEVEL) ? [TOP_LEVEL] : [];
  return { imports, units: units.map((unit) => withoutRunning(unit, statements)) };
}

function takeTypesForValues(statement: Statement): void {
  for (const node of [statement, ...(('specifiers' in statement && statement.specifiers) || [])]) {
    if ('importKind' in node) node.importKind = 'value';
    if ('exportKind' in node) node.exportKind = 'value';
  }
}

function declaresGlobals({ sourceType, body }: Program): boolean {
  return (
    sourceType === 'script' ||
    body.some(
      (node) => node.type === 'TSModuleDeclaration' && (node.kind === 'global' || node.id.type === 'StringLiteral'),
    )
  );
}

function withoutRunning(unit: Unit, statements: string[]): Unit {
  const { name, kind, line, end, exported, from, member, refs, uses, fingerprint } = unit;
  const kept = { name, kind, line, end, exported, from, member, refs, uses, fingerprint };
  return isDeclaration(unit) ? { ...kept, kind: 'variable', refs: [...(refs ?? []), ...statements] } : kept;
}
