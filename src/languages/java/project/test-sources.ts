import { posix } from 'node:path';
import { remember } from '../../../core/collections.ts';
import type { Tree, TreeEntry } from '../../../git/tree.ts';

export const JVM_SOURCE = /\.(java|kt|groovy|scala)$/;
/** Any source set but `main` may hold tests. Sources among resources are data. */
const NOT_TESTS = /(^|\/)src\/(main|jmh|testFixtures|[^/]+\/resources[^/]*)\/|(^|\/)buildSrc\//;
const TEST_FOLDER = /(^|\/)(src\/(\w*[tT]est\w*|it)|tests?)\//;
const TEST_NAME = /(^|\/)(Test|IT)[^/]*$|(Tests?|TestCase|IT|ITCase|Spec|Suite)\.\w+$/;
const TEST_MARK = /@(\w+\.)*(\w*Test(Factory|Template)?|RunWith|Suite|Theory|Property|Example|Factory)\b|\bTestCase\b/;
/** Outside the usual folders, only these tell a test from the product's own code. */
const PLAIN_MARK = /@(\w+\.)*(Parameterized)?Test\b|\bextends\s+TestCase\b/;
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const TYPE_OR_BRACE =
  /[{}]|(\babstract\s+(?:\w+\s+)*)?(?<![.:])\b(class|interface|object|record|enum)\s+([\p{L}_$][\p{L}\p{N}_$]*)([^{}\n]*)/gu;

export interface TestSource {
  /** The qualified names of its top-level classes. */
  classes: string[];
  /** Its text, with comments and strings blanked and lines kept. */
  code: string;
  mayHoldTests: boolean;
}

const known = new WeakMap<TreeEntry, Map<string, Promise<TestSource>>>();

export function isProductSource(path: string): boolean {
  return JVM_SOURCE.test(path) && (/(^|\/)src\/main\//.test(path) || !TEST_FOLDER.test(path));
}

/** The sources outside the product's own that may hold tests. Only a run tells which of them the build collects. */
export async function testSourcesIn(tree: Tree, paths: readonly string[]): Promise<Map<string, TestSource>> {
  const candidates = paths.filter((path) => JVM_SOURCE.test(path) && !NOT_TESTS.test(path));
  const sources = await Promise.all(candidates.map(async (path) => [path, await readSource(tree, path)] as const));
  return new Map(sources.flatMap(([path, source]) => (source?.mayHoldTests ? [[path, source]] : [])));
}

function readSource(tree: Tree, path: string): Promise<TestSource> | undefined {
  const entry = tree.entries.get(path);
  if (!entry) return undefined;
  const byPath = known.get(entry) ?? new Map<string, Promise<TestSource>>();
  known.set(entry, byPath);
  return remember(byPath, path, async () => sourceOf(path, (await tree.readText(path)) ?? ''));
}

function sourceOf(path: string, text: string): TestSource {
  const code = text.replace(COMMENT_OR_STRING, (found) => found.replace(/[^\n]+/g, ' '));
  const prefix = /^\s*package\s+([^\s;]+)/m.exec(code)?.[1]?.replaceAll('`', '');
  const names = new Set([posix.parse(path).name]);
  let [depth, isConcrete, inherits] = [0, false, false];
  for (const [token, abstract, kind, name, rest = ''] of code.matchAll(TYPE_OR_BRACE)) {
    if (!name) depth += token === '{' ? 1 : -1;
    else if (depth === 0) names.add(name);
    if (!name || abstract || kind === 'interface') continue;
    isConcrete = true;
    inherits ||= /\b(extends|implements)\b.*(Test|Spec|Contract)|:.*(Test|Spec)/.test(rest);
  }
  const isLikeTest = TEST_FOLDER.test(path)
    ? TEST_MARK.test(code) || TEST_NAME.test(path) || inherits
    : PLAIN_MARK.test(code);
  const classes = [...names].map((name) => (prefix ? `${prefix}.${name}` : name));
  return { classes, code, mayHoldTests: isLikeTest && (isConcrete || !/\b(abstract|interface)\b/.test(code)) };
}
