import { sha256 } from '../../../core/hash.ts';
import { type Extractor, type Facts, listOf, OWN_PACKAGE, TOP_LEVEL, type Unit } from '../../../model/facts.ts';
import { codeDigestOf } from '../../shared/source/code-digest.ts';
import { pathsIn } from '../../shared/source/path-literals.ts';
import { descendants, digestOf, fieldOf, parserFor, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { OPENS_FILES } from './opens-files.ts';

const TYPE = /^(class|interface|enum|record|annotation_type)_declaration$/;
const FUNCTION = /^(method|constructor|compact_constructor)_declaration$/;
const BODY = /_body(_declarations)?$/;
const COMMENT = /^(line|block)_comment$/;
/** The compiler reads these in a comment. */
const DIRECTIVE = /\\u|@deprecated/;

/** Every unit counts as an effect: any of them can stop its module, and those that depend on it, from compiling. */
export async function javaExtractor(): Promise<Extractor> {
  const parse = await parserFor('java');
  return (text, path, fingerprints) => {
    const readsFiles = OPENS_FILES.test(text);
    const lists = readsFiles && /\b(listFiles|list|walk\w*|newDirectoryStream)\(/.test(text);
    const facts = path.endsWith('.java') ? javaFacts(parse(text), text, fingerprints) : wholeFile(text, fingerprints);
    const lines = text.split('\n');
    const pathsOf = ({ line, end }: Unit): string[] =>
      [
        ...lines
          .slice(line - 1, end)
          .join('\n')
          .matchAll(/"([^"\\\n]+)"/g),
      ].flatMap(([, literal = '']) => pathsIn(literal, readsFiles));
    return {
      ...facts,
      units: facts.units.map((unit) => ({
        ...unit,
        effect: true,
        paths: unit.kind === 'function' ? undefined : listOf(new Set(pathsOf(unit))),
      })),
      imports: [OWN_PACKAGE],
      reads: lists ? 'folders' : readsFiles ? 'files' : undefined,
    };
  };
}

type Declared = Pick<Facts, 'units' | 'codeDigest'>;

/** Kotlin, Groovy and Scala are not parsed, so any edit changes the whole file. */
function wholeFile(text: string, fingerprints: boolean): Declared {
  const fingerprint = fingerprints ? sha256(text) : undefined;
  const end = text.trimEnd().split('\n').length;
  return { units: [{ name: TOP_LEVEL, kind: 'statement', line: 1, end, fingerprint }], codeDigest: fingerprint };
}

function javaFacts(root: Syntax, source: string, fingerprints: boolean): Declared {
  const kept = (comment: string): string => (DIRECTIVE.test(comment) ? comment : '');
  const unitOf = (name: string, kind: Unit['kind'], node: Syntax, members: Syntax[] = []): Unit => {
    const tokenOf = (inner: Syntax): string | undefined => {
      if (members.includes(inner)) return '';
      if (COMMENT.test(inner.type)) return kept(textOf(inner, source));
      return inner.type === 'string_literal' ? textOf(inner, source) : undefined;
    };
    return {
      name,
      kind,
      line: node.line,
      end: node.end,
      fingerprint: fingerprints ? digestOf(node, source, tokenOf) : undefined,
    };
  };
  const unitsOf = (node: Syntax, outer: string): Unit[] => {
    const name = outer + textOf(fieldOf(node, 'name'), source);
    if (FUNCTION.test(node.type)) return [unitOf(name, 'function', node)];
    const members = membersOf(node);
    return [unitOf(name, 'class', node, members), ...members.flatMap((member) => unitsOf(member, `${name}.`))];
  };
  const units = root.children.flatMap((node) => {
    if (isDeclaration(node)) return unitsOf(node, '');
    if (COMMENT.test(node.type)) return [];
    const isImport = node.type === 'import_declaration';
    return unitOf(
      isImport ? textOf(node, source).replace(/\s+/g, ' ') : TOP_LEVEL,
      isImport ? 'import' : 'statement',
      node,
    );
  });
  if (!fingerprints) return { units };
  const comments = [...descendants(root, 'line_comment'), ...descendants(root, 'block_comment')];
  return {
    units,
    codeDigest: codeDigestOf(
      source,
      comments.sort((a, b) => a.start - b.start),
      kept,
    ),
  };
}

function isDeclaration({ type }: Syntax): boolean {
  return TYPE.test(type) || FUNCTION.test(type);
}

function membersOf(node: Syntax): Syntax[] {
  return node.children.flatMap((child) =>
    BODY.test(child.type) ? membersOf(child) : isDeclaration(child) ? child : [],
  );
}
