import { groupBy } from '../../../core/lists.ts';
import { type Replacement, replaced } from '../../shared/runners/source-edits.ts';
import { type Block, type Item, outlineOf, type Span } from '../source/items.ts';
import { examplesIn, isTestItem } from '../source/test-items.ts';

/** A place that can hold tests: the test items of a module, or the doc comments of an item. */
interface Holder {
  /** Names the same place in another version of the file. */
  key: string;
  spans: Span[];
  text: string;
  /** Equal when two versions hold the same tests. */
  tests: string;
  /** Where the other version's text goes if this one has none. */
  vacancy: number;
}

/** Replaces the tests in `code` with those in `tests`: items that only tests compile, and doc comments with examples. */
export async function withRustTestsOf(_path: string, code: string, tests: string): Promise<string | undefined> {
  const others = groupBy(holdersIn(tests), ({ key }) => key);
  const edits = holdersIn(code).flatMap(({ key, spans, tests: own, vacancy }): Replacement[] => {
    const other = others.get(key)?.shift();
    if ((other?.tests ?? '') === own) return [];
    // A doc comment stays where the other version has none, since the crate may deny missing docs.
    const text = other?.text || (key.endsWith(' docs') ? blankDocs(key) : '');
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

function blankDocs(key: string): string {
  return key.endsWith(' inner docs') ? '//! No examples.' : '/// No examples.';
}

function holdersIn(source: string): Holder[] {
  const { code, top } = outlineOf(source);
  const textOf = (spans: Span[]): string => spans.map(({ start, stop }) => source.slice(start, stop)).join('\n');
  const docsOf = (key: string, docs: Span[], vacancy: number): Holder => {
    return { key, spans: docs, text: textOf(docs), tests: examplesIn(source, docs).join('\n'), vacancy };
  };
  const keyOf = ({ kind, name, head, body }: Item): string =>
    kind === 'impl' ? code.slice(head, body?.start).replace(/\s+/g, '') : `${kind} ${name}`;

  const visit = (block: Block, key: string, isModule: boolean): Holder[] => {
    const tests = block.items.filter((item) => isModule && isTestItem(item, code));
    const text = textOf(tests);
    const inner = block.items
      .filter((item) => !tests.includes(item))
      .flatMap((item) => {
        const own = `${key}/${keyOf(item)}`;
        return [
          docsOf(`${own} docs`, item.docs, item.start),
          ...(item.body ? visit(item.body, own, item.kind === 'mod') : []),
        ];
      });
    const ofModule = [
      docsOf(`${key} inner docs`, block.docs, block.start),
      { key, spans: tests, text, tests: text, vacancy: block.stop },
    ];
    return [...(isModule ? ofModule : []), ...inner];
  };
  return visit(top, '', true);
}
