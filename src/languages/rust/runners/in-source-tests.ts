import { groupBy } from '../../../core/lists.ts';
import { type Replacement, replaced } from '../../shared/runners/source-edits.ts';
import { type ItemBlock, outlineOf, type RustItem, type TextRange } from '../source/items.ts';
import { examplesIn, hasTestAttribute, isTestItem } from '../source/test-items.ts';

/** A place that can hold tests: the test items of a module, or the doc comments of an item. */
interface Holder {
  /** Names the same place in another version of the file. */
  key: string;
  spans: TextRange[];
  text: string;
  /** Equal when two versions hold the same tests. */
  tests: string;
  /** For a module's tests: its other `use` items, and all of its other code. */
  around?: { uses: string[]; code: string };
  /** Where the other version's text goes if this one has none. */
  vacancy: number;
}

const SEEN_ELSEWHERE =
  /\b(pub|impl|macro_use|macro_export|no_mangle|export_name|global_allocator|ctor|include|mod\s+\S+\s*;)(?!\w)/;

/** Replaces the tests in `code` with those in `tests`: items that only tests compile, and doc comments with examples. */
export async function withRustTestsOf(_path: string, code: string, tests: string): Promise<string | undefined> {
  const others = groupBy(holdersIn(tests), ({ key }) => key);
  const edits = holdersIn(code).flatMap(({ key, spans, tests: own, around, vacancy }): Replacement[] => {
    const other = others.get(key)?.shift();
    if ((other?.tests ?? '') === own) return [];
    // A doc comment stays where the other version has none, since the crate may deny missing docs.
    const text = around ? withImports(other, around.code) : other?.text || blankDocs(key);
    if (spans.length === 0) return [{ start: vacancy, stop: vacancy, text: `\n${text}\n` }];
    return spans.map(({ start, stop }, index) => ({
      start,
      stop,
      text: index === spans.length - 1 ? `${text}\n` : '',
    }));
  });
  return edits.length > 0
    ? replaced(
        code,
        edits.toSorted((a, b) => a.start - b.start || a.stop - b.stop),
      )
    : undefined;
}

/** Whether the test items that differ between two versions of a file are out of reach of every other file's tests. */
export function keepsRustTestsApart(one: string, other: string): boolean {
  const [first, second] = [testItemsIn(one), testItemsIn(other)];
  return [...first, ...second].every(([text, isPrivate]) => isPrivate || (first.has(text) && second.has(text)));
}

/** Each test item's text, and whether it offers nothing to other files. */
function testItemsIn(source: string): Map<string, boolean> {
  const { code, top } = outlineOf(source);
  const visit = ({ items }: ItemBlock): [string, boolean][] =>
    items.flatMap((item) => {
      if (!isTestItem(item, code)) return item.body ? visit(item.body) : [];
      const isClosed = item.kind === 'mod' || (item.kind === 'fn' && hasTestAttribute(item));
      const isPrivate = isClosed && !SEEN_ELSEWHERE.test(code.slice(item.start, item.stop));
      return [[source.slice(item.start, item.stop), isPrivate]];
    });
  return new Map(visit(top));
}

/** Tests take names from their module with `use super::*`, so they bring along the imports that its code no longer has. */
function withImports(holder: Holder | undefined, code: string): string {
  const wordsIn = (text: string): Set<string> => new Set(text.match(/[\p{L}\p{N}_]+/gu));
  const { text = '', around } = holder ?? {};
  const [needed, present] = [wordsIn(text), wordsIn(code)];
  const lost = (around?.uses ?? []).flatMap(importsIn).filter((path) => {
    const name = path.split(/::| /).at(-1) ?? '';
    return needed.has(name) && !present.has(name);
  });
  return [text, ...lost.map((path) => `#[cfg(test)]\n#[allow(unused_imports)]\nuse ${path};`)].join('\n');
}

/** `use a::{self, b::C as D};` imports `a` and `a::b::C as D`. */
function importsIn(item: string): string[] {
  const prefixes = [''];
  const tree = item.replace(/^[\s\S]*?\buse\b/, '');
  return [...tree.matchAll(/([^{},;]*)([{},;])/g)].flatMap(([, words = '', mark]) => {
    const path = prefixes.at(-1) + words.trim();
    if (mark === '{') prefixes.push(path);
    if (mark === '}') prefixes.pop();
    return mark !== '{' && words.trim() ? [path.replace(/::self\b/, '')] : [];
  });
}

function blankDocs(key: string): string {
  return key.endsWith(' inner docs') ? '//! No examples.' : '/// No examples.';
}

function holdersIn(source: string): Holder[] {
  const { code, top } = outlineOf(source);
  const textOf = (spans: TextRange[]): string => spans.map(({ start, stop }) => source.slice(start, stop)).join('\n');
  const docsOf = (key: string, docs: TextRange[], vacancy: number): Holder => {
    return { key, spans: docs, text: textOf(docs), tests: examplesIn(source, docs).join('\n'), vacancy };
  };
  const keyOf = ({ kind, name, head, body }: RustItem): string =>
    kind === 'impl' ? code.slice(head, body?.start).replace(/\s+/g, '') : `${kind} ${name}`;

  const visit = (block: ItemBlock, key: string, isModule: boolean): Holder[] => {
    const tests = block.items.filter((item) => isModule && isTestItem(item, code));
    const text = textOf(tests);
    const rest = block.items.filter((item) => !tests.includes(item));
    const codeOf = ({ head, stop }: RustItem): string => code.slice(head, stop);
    const around = { uses: rest.filter(({ kind }) => kind === 'use').map(codeOf), code: rest.map(codeOf).join('\n') };
    const inner = rest.flatMap((item) => {
      const own = `${key}/${keyOf(item)}`;
      return [
        docsOf(`${own} docs`, item.docs, item.start),
        ...(item.body ? visit(item.body, own, item.kind === 'mod') : []),
      ];
    });
    const ofModule = [
      docsOf(`${key} inner docs`, block.docs, block.start),
      { key, spans: tests, text, tests: text, around, vacancy: block.stop },
    ];
    return [...(isModule ? ofModule : []), ...inner];
  };
  return visit(top, '', true);
}
