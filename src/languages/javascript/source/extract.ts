import { type ParserPlugin, parse } from '@babel/parser';
import type { File } from '@babel/types';
import { sha256 } from '../../../core/hash.ts';
import { type Facts, listOf, TOP_LEVEL, type Unit } from '../../../model/facts.ts';
import { codeDigestOf } from '../../shared/source/code-digest.ts';
import { isNamedLikeTest } from '../../shared/test-names.ts';
import { fingerprintOf } from './fingerprint.ts';
import { ANY_JSX_RUNTIME, OPENS_FILES } from './libraries.ts';
import { plainTestFacts } from './plain-test.ts';
import { type FileScope, UnitScan } from './scan.ts';
import { TopLevel } from './top-level.ts';

const DEFAULT_JSX_FACTORIES = ['React', 'h', 'jsx', 'createElement', 'Fragment'];
/** Comments that a runner, a compiler or a bundler obeys. */
const DIRECTIVE =
  /@(ts-|jsx|flow|noflow|jest-|vitest-|vite-|module-tag)|<reference|[#@]__[A-Z_]+__|source(Mapping)?URL=|import\.meta\.vitest|webpack[A-Z]/;
const JSDOC_TYPE = /@(?!link|see)\w+\s*\{.*\}/g;

export function extractJavaScript(text: string, path: string, fingerprints: boolean): Facts {
  const parsed = (source: string): Facts => factsOf(parseSource(source, path), source, path, { fingerprints });
  return (isNamedLikeTest(path) && plainTestFacts(text, path, fingerprints, parsed)) || parsed(text);
}

export function parseSource(text: string, path: string, { tokens = false } = {}): File {
  return parse(text, {
    tokens,
    sourceType: 'unambiguous',
    plugins: pluginsFor(path, text),
    attachComment: false,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
  });
}

/** With `typesRun`, types are read as if they were code. */
export function factsOf(
  { program, comments }: File,
  text: string,
  path: string,
  { fingerprints, typesRun = false }: { fingerprints: boolean; typesRun?: boolean },
): Facts {
  const remarks = (comments ?? []).map(({ value }) => value);
  const pragmas = remarks
    .flatMap((remark) => remark.match(/@jsx\w*\s+[^\s*]+/g) ?? [])
    .map((each) => each.split(/\s+/));
  const top = new TopLevel(program.body);
  // Decorators can see types at run time.
  const isDecorated = top.parts.some(({ unit }) => unit.kind === 'class' && unit.effect) && /^\s*@\w/m.test(text);
  const scope: FileScope = {
    names: new Set(top.parts.map(({ unit }) => unit.name)),
    commonjs: top.commonjs,
    typesRun: typesRun || isDecorated,
    importsInTypes: text.includes('import('),
    readsFiles: OPENS_FILES.test(text),
    jsx: jsxOf(pragmas),
    typeImports: top.typeImports,
    listsFolders: false,
  };
  const units = top.parts.map(({ unit, syntax }): Unit => {
    if (syntax) UnitScan.into(unit, syntax, scope);
    if (fingerprints)
      unit.fingerprint = syntax && (typesRun || unit.kind !== 'type') ? fingerprintOf(syntax, scope.typesRun) : '';
    return unit;
  });
  const prologue = [program.interpreter?.value, ...program.directives.map(({ value }) => value.value), ...pragmas].join(
    ' ',
  );
  if (prologue.trim()) {
    const fingerprint = fingerprints ? prologue : undefined;
    units.push({ name: TOP_LEVEL, kind: 'statement', line: 1, end: 1, effect: true, fingerprint });
  }
  // Package managers hand the manifest's fields to scripts as variables.
  if (text.includes('npm_package_'))
    units.push({ name: TOP_LEVEL, kind: 'statement', line: 1, end: 1, effect: true, paths: ['package.json'] });
  const spans = (comments ?? []).map(({ start, end }) => ({ start: start ?? 0, stop: end ?? 0 }));
  const typeRemarks = remarks.filter((remark) => /@ts-|<reference/.test(remark) || /\.[cm]?jsx?$/.test(path));
  return {
    units,
    imports: [...top.imports],
    bareImports: listOf(top.bareImports),
    typeImports: listOf(top.typeImports),
    reads: scope.listsFolders ? 'folders' : scope.readsFiles ? 'files' : undefined,
    commonjs: top.commonjs || undefined,
    readsImportsEarly: top.effects.readsImports || undefined,
    typeFingerprint: fingerprints ? sha256(fingerprintOf(program, true) + typeRemarks.join()) : undefined,
    codeDigest: fingerprints ? codeDigestOf(text, spans, (comment) => directivesIn(comment, path)) : undefined,
  };
}

function directivesIn(comment: string, path: string): string {
  if (DIRECTIVE.test(comment)) return comment;
  return /\.[cm]?jsx?$/.test(path) ? (comment.match(JSDOC_TYPE)?.join() ?? '') : '';
}

function pluginsFor(path: string, text: string): ParserPlugin[] {
  const common: ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  if (path.endsWith('.tsx')) return [...common, 'typescript', 'jsx'];
  if (path.endsWith('ts')) return [...common, ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]];
  return text.includes('@flow') ? [...common, 'jsx', 'flow'] : [...common, 'jsx'];
}

function jsxOf(pragmas: string[][]): FileScope['jsx'] {
  const source = pragmas.find(([name]) => name === '@jsxImportSource')?.[1];
  const named = pragmas.filter(([name]) => name === '@jsx' || name === '@jsxFrag').map(([, factory]) => factory ?? '');
  return {
    runtime: source ? `${source}/${ANY_JSX_RUNTIME}` : ANY_JSX_RUNTIME,
    factories: [...named, ...DEFAULT_JSX_FACTORIES],
  };
}
