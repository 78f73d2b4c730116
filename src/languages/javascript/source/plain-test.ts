import { sha256 } from '../../../core/hash.ts';
import { countLines } from '../../../git/diff.ts';
import { type Facts, listOf, TOP_LEVEL, type Unit } from '../../../model/facts.ts';
import { mayBePath } from '../../shared/source/path-literals.ts';
import { OPENS_FILES } from './libraries.ts';

/** Any sign, even inside a string or a comment, that a body does more than use the names that it imports. */
const NOT_PLAIN =
  /\b(export|exports|eval|Worker|SharedWorker|Bun|Deno|mock|proxyquire|rewire|esmock)\b|[rR]equire\b|Actual\b|Mock(FromModule)?\b|mockModule|npm_package_/;
const JSX = /<\/|\/>/;

const IMPORT = /^import\b[^'"]{0,4096}['"].*\r?\n/gm;

/**
 * Tests are most of a repository's text, and most are a list of named imports over a body that only uses them. For
 * those it is enough to parse the imports: the body counts as using every imported name and path that it spells.
 */
export function plainTestFacts(
  text: string,
  path: string,
  fingerprints: boolean,
  parse: (header: string) => Facts,
): Facts | undefined {
  const last = [...text.matchAll(IMPORT)].at(-1);
  const split = (last?.index ?? 0) + (last?.[0].length ?? 0);
  const [header, body] = [text.slice(0, split), text.slice(split)];
  if (!last || /\bimport\b/.test(body) || NOT_PLAIN.test(body) || OPENS_FILES.test(text)) return undefined;
  if (!/\.[cm]?ts$/.test(path) && JSX.test(body)) return undefined;
  let facts: Facts;
  try {
    facts = parse(header);
  } catch {
    return undefined;
  }
  // A namespace needs the body parsed, to learn which of its members are used.
  if (!facts.units.every(({ kind, member }) => kind === 'import' && member !== undefined)) return undefined;
  const literals = new Set(body.match(/(?<=['"`}])[^'"`\s${}]{1,200}(?=['"`$])/g));
  const fingerprint = fingerprints ? sha256(text) : undefined;
  const rest: Unit = {
    name: TOP_LEVEL,
    kind: 'statement',
    line: countLines(header) + 1,
    end: countLines(text),
    effect: true,
    refs: listOf(facts.units.map(({ name }) => name).filter((name) => body.includes(name))),
    paths: listOf([...literals].filter((literal) => mayBePath(literal, false))),
    fingerprint,
  };
  return { ...facts, units: [...facts.units, rest], typeFingerprint: fingerprint, codeDigest: fingerprint };
}
