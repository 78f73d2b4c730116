/**
 * An outline of Rust source. It is read from brackets alone, because items also lie inside macro calls such as
 * `cfg_if!`, which a parser leaves as tokens, and because it must work on syntax that is newer than Onus.
 */

export interface TextRange {
  start: number;
  stop: number;
}

/** The span starts at the item's first doc comment or attribute. */
export interface RustItem extends TextRange {
  /** A keyword such as `fn` or `mod`, `macro` for a macro call, or else `other`. */
  kind: string;
  name: string;
  /** Where the item itself starts, after its doc comments and attributes. */
  head: number;
  attributes: string[];
  docs: TextRange[];
  /** What lies between its braces. A function's body is not read. */
  body?: ItemBlock;
}

export interface ItemBlock extends TextRange {
  items: RustItem[];
  /** Those written `#![...]` and `//!`, which apply to the block's owner. */
  attributes: string[];
  docs: TextRange[];
}

export interface RustOutline {
  /** The source with comments and the insides of literals blanked, each character in its place. */
  code: string;
  comments: TextRange[];
  strings: TextRange[];
  top: ItemBlock;
}

const OPENER = /\/\/.*|\/\*|(?<!\w)[bc]?r(#*)"|"|'(?:\\.[^'\n]*|[^'\\\n])'/gu;
const DECLARATION =
  /(?:pub\b\s*(?:\([^)]*\))?\s*)?(?:(?:default|async|unsafe|safe|auto|const(?=\s+(?:fn|unsafe|async|extern)\b)|extern(?:\s*"[^"]*")?)\s+)*(?:(fn|mod|struct|enum|union|trait|impl|type|const|static|use|crate|macro_rules)\b[\s!]*(?:mut\s+|r#)?([\p{L}\p{N}_]*)|([\p{L}\p{N}_:]*)(\s*!)?)/uy;
const ATTRIBUTE = /#\s*(!?)\s*\[/y;
const ENDS_AT_SEMICOLON = /^(const|static|type|use)$/;
const MAX_DEPTH = 50;

export function isDocComment(comment: string): boolean {
  return /^(\/\/\/(?!\/)|\/\/!|\/\*\*(?![*/])|\/\*!)/.test(comment);
}

export function outlineOf(source: string): RustOutline {
  const { code, comments, strings } = blanked(source);
  const docs = new Map(
    comments.filter(({ start, stop }) => isDocComment(source.slice(start, stop))).map((doc) => [doc.start, doc]),
  );
  const closers = closersIn(code);
  const after = (opener: number): number => (closers.get(opener) ?? code.length) + 1;
  const matchAt = (pattern: RegExp, index: number): RegExpExecArray | null => {
    pattern.lastIndex = index;
    return pattern.exec(code);
  };

  const readItem = (head: number, end: number, inList: boolean, depth: number): Omit<RustItem, keyof Preamble> => {
    const [, keyword, declared, word = '', bang] = matchAt(DECLARATION, head) ?? [];
    const kind = keyword ?? (bang ? 'macro' : 'other');
    const item = { kind, name: declared ?? word, head };
    for (let at = head; at < end; at = closers.has(at) ? after(at) : at + 1) {
      if (code[at] === ';' || (inList && code[at] === ',')) return { ...item, stop: at + 1 };
      if (code[at] !== '{' || ENDS_AT_SEMICOLON.test(kind)) continue;
      const stop = Math.min(after(at), end);
      if (kind === 'fn' || depth === MAX_DEPTH) return { ...item, stop };
      return { ...item, stop, body: readBlock(at + 1, stop - 1, /^(struct|enum|union)$/.test(kind), depth + 1) };
    }
    return { ...item, stop: end };
  };

  const readBlock = (start: number, stop: number, isList: boolean, depth: number): ItemBlock => {
    const block: ItemBlock = { start, stop, items: [], attributes: [], docs: [] };
    let preamble: Preamble | undefined;
    const preambleAt = (at: number): Preamble => (preamble ??= { start: at, attributes: [], docs: [] });
    for (let at = start; at < stop; ) {
      const doc = docs.get(at);
      const attribute = code[at] === '#' && matchAt(ATTRIBUTE, at);
      if (doc) {
        (source[at + 2] === '!' ? block : preambleAt(at)).docs.push(doc);
        at = doc.stop;
      } else if (attribute) {
        const end = after(at + attribute[0].length - 1);
        (attribute[1] ? block : preambleAt(at)).attributes.push(source.slice(at + attribute[0].length, end - 1).trim());
        at = end;
      } else if (/[\s;,]/.test(code[at] ?? '')) {
        at++;
      } else {
        const item = { ...preambleAt(at), ...readItem(at, stop, isList, depth) };
        block.items.push(item);
        preamble = undefined;
        at = item.stop;
      }
    }
    return block;
  };
  return { code, comments, strings, top: readBlock(0, source.length, false, 0) };
}

type Preamble = Pick<RustItem, 'start' | 'attributes' | 'docs'>;

function blanked(source: string): Omit<RustOutline, 'top'> {
  const [comments, strings]: [TextRange[], TextRange[]] = [[], []];
  const opener = new RegExp(OPENER);
  let code = '';
  for (let match = opener.exec(source); match; match = opener.exec(source)) {
    const [text, hashes] = match;
    const inner = match.index + text.length;
    let blank: TextRange = { start: match.index + 1, stop: inner - 1 };
    if (text.startsWith('/')) {
      blank = { start: match.index, stop: text === '/*' ? endOfComment(source, inner) : inner };
      comments.push(blank);
      opener.lastIndex = blank.stop;
    } else if (!text.startsWith("'")) {
      blank = { start: inner, stop: endOfString(source, inner, hashes) };
      strings.push(blank);
      opener.lastIndex = blank.stop + 1;
    }
    code += source.slice(code.length, blank.start) + source.slice(blank.start, blank.stop).replace(/[^\n]/g, ' ');
  }
  return { code: code + source.slice(code.length), comments, strings };
}

/** Block comments nest. */
function endOfComment(source: string, from: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let depth = 1, mark = marks.exec(source); mark; mark = marks.exec(source)) {
    depth += mark[0] === '/*' ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return source.length;
}

/** `hashes` is set for a raw string, which has no escapes. */
function endOfString(source: string, from: number, hashes: string | undefined): number {
  let at = from;
  while (at < source.length && !source.startsWith(`"${hashes ?? ''}`, at))
    at += hashes === undefined && source[at] === '\\' ? 2 : 1;
  return Math.min(at, source.length);
}

/** For each opening bracket, the place of its partner. */
function closersIn(code: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of code.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else closers.set(open.pop() ?? -1, index);
  }
  return closers;
}

/** Gives the line of any place in `source`. */
export function lineFinder(source: string): (index: number) => number {
  const newlines = [...source.matchAll(/\n/g)].map(({ index }) => index);
  return (index) => {
    let [low, high] = [0, newlines.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((newlines[middle] ?? 0) < index) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}
