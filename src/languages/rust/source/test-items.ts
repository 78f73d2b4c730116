import type { RustItem, TextRange } from './items.ts';

const TEST_ATTRIBUTE = /^(?:\w+::)*(?:\w*test|test_case|test_matrix|quickcheck|bench)\s*(?:\(|$)/;
const ONLY_FOR_TESTS =
  /^cfg\s*\(\s*(?:(?:doc)?test|any\s*\(\s*(?:(?:doc)?test[\s,]*)+\)|all\s*\((?:[^()]|\([^()]*\))*?(?<![\w"-])test\s*[,)][\s\S]*)\s*\)$/;
const FENCED = /^[ \t]*(`{3,}|~{3,})[\s\S]*?(?:^[ \t]*\1|$(?![\s\S]))/gm;
const INDENTED = /(?<=\n[ \t]*\n|^)(?: {5,}\S.*\n?)+/g;

export function keepsToTests(attributes: readonly string[]): boolean {
  return attributes.some((attribute) => ONLY_FOR_TESTS.test(attribute));
}

export function hasTestAttribute({ attributes }: RustItem): boolean {
  return attributes.some((attribute) => TEST_ATTRIBUTE.test(attribute));
}

/** Whether the item is compiled only for tests. `code` is the outline's. */
export function isTestItem(item: RustItem, code: string): boolean {
  const { kind, attributes, body, head, stop } = item;
  if (keepsToTests([...attributes, ...(body?.attributes ?? [])])) return true;
  if (kind === 'fn') return hasTestAttribute(item);
  return kind === 'macro' && /^(\w+::)?(proptest|quickcheck)\s*!/.test(code.slice(head, stop));
}

/** The code blocks in these doc comments, which rustdoc runs as tests. */
export function examplesIn(source: string, docs: readonly TextRange[]): string[] {
  const markdown = docs
    .map(({ start, stop }) => source.slice(start + 3, stop).replace(/^[ \t]*\*(?= |$)/gm, ''))
    .join('\n');
  return [...(markdown.match(FENCED) ?? []), ...(markdown.replace(FENCED, '').match(INDENTED) ?? [])];
}
