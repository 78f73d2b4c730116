import type { Syntax } from '../../shared/source/tree-sitter.ts';
import { keepsToTests } from '../source/test-items.ts';
import { COMMENT, onOneLine } from './syntax.ts';

const TEST = /^(?:\w+::)*(?:test|bench|rstest|test_case|quickcheck|proptest|wasm_bindgen_test)\b/;
const NO_COVERAGE = /\b(?:coverage\(off\)|no_coverage|not\(tarpaulin(?:_include)?\)|tarpaulin::skip)/;
const MAY_MAKE_CONST = /^(?!doc\b)[^"]*\bconst(?:_fn)?\b/;
const GOVERNS_PROBE = /^(?:cfg\(|(?:allow|expect)\(.*\b(?:unreachable_code|unused|warnings)\b)/;

/** What the attributes of an item, a statement or a match arm say about it. */
export interface RustAttributes {
  /** What each says between its brackets, without white space. */
  all: string[];
  isTest: boolean;
  isExcluded: boolean;
  mayBeConst: boolean;
  /** Where the node starts with its attributes. */
  start: number;
  /** The attributes that a probe before the node needs too. */
  forProbe: string;
}

/** For the child of `holder` at `index`. */
export function attributesOf(holder: Syntax, index: number, text: string): RustAttributes {
  const node = holder.children[index] as Syntax;
  const outer: Syntax[] = [];
  for (let at = index - 1; at >= 0; at--) {
    const sibling = holder.children[at] as Syntax;
    if (sibling.type === 'attribute_item') outer.unshift(sibling);
    else if (!COMMENT.test(sibling.type)) break;
  }
  const own = node.children.filter(
    ({ type }) => type === (node.type === 'match_arm' ? 'attribute_item' : 'inner_attribute_item'),
  );
  const contentOf = (attribute: Syntax): string => onOneLine(attribute, text).replace(/^#\s*!?\s*\[\s*|\]$/g, '');
  const all = [...outer, ...own].map((attribute) => contentOf(attribute).replace(/\s/g, ''));
  return {
    all,
    isTest: keepsToTests(all) || all.some((content) => TEST.test(content)),
    isExcluded: all.some((content) => NO_COVERAGE.test(content)),
    mayBeConst: all.some((content) => MAY_MAKE_CONST.test(content.replace(/"[^"]*"/g, ''))),
    start: (outer[0] ?? node).start,
    forProbe: outer
      .map(contentOf)
      .filter((content) => GOVERNS_PROBE.test(content.replace(/\s/g, '')))
      .map((content) => `#[${content.replace(/^expect/, 'allow')}] `)
      .join(''),
  };
}
