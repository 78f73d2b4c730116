import { sha256 } from '../../../core/hash.ts';
import { type Facts, listOf, OWN_PACKAGE, TOP_LEVEL, type Unit, type UnitKind } from '../../../model/facts.ts';
import { replaced } from '../../shared/runners/source-edits.ts';
import { codeDigestOf } from '../../shared/source/code-digest.ts';
import { pathsIn } from '../../shared/source/path-literals.ts';
import { INCLUDE, includesIn, OPENS_FILES } from './includes.ts';
import { type ItemBlock, isDocComment, lineFinder, outlineOf, type RustItem, type TextRange } from './items.ts';
import { examplesIn } from './test-items.ts';

const KINDS: Record<string, UnitKind> = {
  fn: 'function',
  macro_rules: 'function',
  struct: 'class',
  enum: 'class',
  union: 'class',
  trait: 'class',
  type: 'class',
  const: 'variable',
  static: 'variable',
};
const STARTS_PROCESS = /\bCommand::(new|cargo_bin)\b|\bcargo_bin\w*|\b(escargot|trycmd|duct|xshell)\b/;
/** `clap` has a `Command` too, which starts nothing. */
const KNOWS_PROCESSES = /\bprocess\b|\b(assert_cmd|snapbox|escargot|trycmd|duct|xshell)\b/;

/** Every unit counts as an effect: any of them can stop the crate, and all that depends on it, from compiling. */
export function rustFacts(source: string, _path: string, fingerprints: boolean): Facts {
  const { code, comments, strings, top } = outlineOf(source);
  const lineOf = lineFinder(source);
  const readsFiles = OPENS_FILES.test(code) || source.includes('CARGO_MANIFEST_DIR');
  const knowsProcesses = KNOWS_PROCESSES.test(code);
  const textOf = ({ start, stop }: TextRange): string => source.slice(start, stop);
  const docs = comments.filter((comment) => isDocComment(textOf(comment)));
  const literals = [...strings, ...[...code.matchAll(/' +'/g)].map(spanOf)];

  /** `span` without `holes`, which other units stand for. */
  const unitOf = (name: string, kind: UnitKind, span: TextRange, holes: TextRange[]): Unit => {
    const isOwn = ({ start }: TextRange): boolean =>
      start >= span.start && start < span.stop && !holes.some((hole) => start >= hole.start && start < hole.stop);
    const cuts = holes.map(({ start, stop }) => ({ start: start - span.start, stop: stop - span.start, text: '' }));
    const own = replaced(code.slice(span.start, span.stop), cuts);
    const tokens = (): unknown => [
      own.match(/[\p{L}\p{N}_]+|\S/gu),
      literals.filter(isOwn).map(textOf),
      examplesIn(source, docs.filter(isOwn)),
    ];
    return {
      name,
      kind,
      line: lineOf(span.start),
      end: lineOf(span.stop - 1),
      exported: kind !== 'statement' || undefined,
      effect: true,
      uses: listOf(includesIn(replaced(textOf(span), cuts)).map((path) => INCLUDE + path)),
      paths: listOf(new Set(strings.filter(isOwn).flatMap((string) => pathsIn(textOf(string), readsFiles)))),
      opaque: knowsProcesses && STARTS_PROCESS.test(own) ? 'process' : undefined,
      fingerprint: fingerprints ? sha256(JSON.stringify(tokens())) : undefined,
    };
  };

  const declared = declarationsIn(top, '', code);
  const units: Unit[] = [
    { name: `* ${OWN_PACKAGE}`, kind: 'star', from: OWN_PACKAGE, line: 1, end: 1 },
    { ...unitOf(TOP_LEVEL, 'statement', top, declared), end: 1 },
    ...declared.map((item) => unitOf(item.name, KINDS[item.kind] ?? 'statement', item, [])),
  ];
  const lists = /\b(read_dir|WalkDir|glob|include_dir|TestCases)\b/.test(code);
  // Doc comments count: they hold tests, macros read them, and a misplaced or missing one can stop the build.
  const codeDigest = fingerprints
    ? codeDigestOf(source, comments, (comment) => (isDocComment(comment) ? comment : ''))
    : undefined;
  return { units, imports: [OWN_PACKAGE], reads: lists ? 'folders' : readsFiles ? 'files' : undefined, codeDigest };
}

function spanOf({ 0: text, index }: RegExpExecArray): TextRange {
  return { start: index, stop: index + text.length };
}

/** Named items, also inside inline modules and `impl` blocks, in the order of the source. */
function declarationsIn(block: ItemBlock, prefix: string, code: string): RustItem[] {
  return block.items.flatMap((item) => {
    const { kind, name, body, head } = item;
    if (body && kind === 'mod') return declarationsIn(body, `${prefix}${name}.`, code);
    if (body && kind === 'impl') return declarationsIn(body, `${prefix}${typeIn(code.slice(head, body.start))}.`, code);
    return KINDS[kind] && name ? [{ ...item, name: prefix + name }] : [];
  });
}

/** The name of the type that an `impl` header is for. */
function typeIn(header: string): string {
  let plain = header.replace(/->|\bwhere\b.*/gs, '');
  while (/<[^<>]*>/.test(plain)) plain = plain.replace(/<[^<>]*>/g, '');
  return plain.match(/[\p{L}\p{N}_]+/gu)?.at(-1) ?? 'impl';
}
