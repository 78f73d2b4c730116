import { type MatcherView, XMLParser, XMLValidator } from 'fast-xml-parser';
import { messageOf, UserError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string>>;
  children: XmlElement[];
  /** The element's text and CDATA, without that of its children. */
  text: string;
}

/** Is given each element at its end, with those around it, outermost first. What it takes is left out of the tree. */
export type ElementTaker = (element: XmlElement, outer: readonly XmlElement[]) => boolean;

const PREDEFINED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** CDATA, a comment, or a tag that long text follows; then that text. */
const MARKUP_AND_TEXT =
  /(<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|<[^!?<>"'](?:[^<>"']*(?:"[^<"]*"|'[^<']*'))*[^<>"']*>(?=[^<]{500}))([^<]*)/gs;

/** The name of the root element, without reading the rest. */
export function rootNameOf(text: string): string | undefined {
  for (const [, name] of text.matchAll(/<!--.*?(?:-->|$)|<([^\s!?/<>]+)/gs)) if (name) return name;
  return undefined;
}

/** The root element of a whole, well-formed document. `name` is for messages. */
export function readXml(source: string, name: string, take: ElementTaker = () => false): XmlElement {
  const text = source.trimStart();
  if (text === '') throw new UserError(`${name} is an empty file. Check that the tool that writes it ran to its end.`);
  // Parsing comes first because only the parser stops at the nesting limit.
  const [root, ...others] = parse(text, name, take);
  validate(text, name);
  if (!root || others.length > 0) throw malformed(name, 'it must have exactly one root element');
  return root;
}

/** The parser's own tree takes ten times a file's size, so its hooks are used as events and told to keep nothing. */
function parse(text: string, name: string, take: ElementTaker): XmlElement[] {
  const roots: XmlElement[] = [];
  const open: XmlElement[] = [];
  const closeTo = (depth: number): void => {
    while (open.length > depth) {
      const element = open.pop() as XmlElement;
      if (open.length === 0) roots.push(element);
      else if (!take(element, open)) open.at(-1)?.children.push(element);
    }
  };
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    // A report needs no entities of its own, and expanding them is how a small file exhausts memory.
    processEntities: false,
    maxNestedTags: LIMITS.nesting,
    jPath: false,
    updateTag(tag, path, attributes = {}) {
      const depth = (path as MatcherView).getDepth();
      if (depth > LIMITS.nesting) throw tooDeep(name);
      // The validator passes over it, and as an element it would hide the failure that follows it from its case.
      if (tag.startsWith('!')) throw malformed(name, `<${tag.slice(0, 20)} is no tag, comment or CDATA`);
      closeTo(depth - 1);
      for (const key in attributes) attributes[key] = unescapeXml(attributes[key] as string);
      open.push({ name: tag, attributes, children: [], text: '' });
      return false;
    },
    tagValueProcessor(_tag, value, path) {
      const element = open[(path as MatcherView).getDepth() - 1];
      if (element) element.text += unescapeXml(value);
      return '';
    },
  });
  try {
    parser.parse(escapedAlike(text));
    closeTo(0);
    return roots;
  } catch (error) {
    if (/nest(ed|ing)/i.test(messageOf(error))) throw tooDeep(name);
    validate(text, name);
    throw error instanceof UserError ? error : malformed(name, messageOf(error));
  }
}

/**
 * The parser's hook cannot tell CDATA from text, so both reach it escaped. Long text becomes CDATA, since the parser
 * needs 40 bytes for each character of plain text, and reports hold whole logs.
 */
function escapedAlike(source: string): string {
  return source.replace(MARKUP_AND_TEXT, (_, markup: string, text: string) => {
    const escaped = markup.startsWith('<![') ? markup.replaceAll('&', '&amp;') : markup;
    return /\S/.test(text) ? `${escaped}<![CDATA[${text.replaceAll(']]>', ']]&gt;')}]]>` : escaped + text;
  });
}

function validate(text: string, name: string): void {
  const validity = XMLValidator.validate(text);
  if (validity !== true)
    throw malformed(name, `${validity.err.msg.replace(/\s+/g, ' ').slice(0, 200)} (line ${validity.err.line})`);
}

function malformed(name: string, cause: string): UserError {
  return new UserError(`${name} is not well-formed XML, and may have been cut short: ${cause}`);
}

function tooDeep(name: string): UserError {
  return new UserError(`${name} is over the limit of ${LIMITS.nesting} levels of nesting.`);
}

function unescapeXml(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g,
    (reference, named?: string, digits?: string) => {
      if (named) return PREDEFINED[named] as string;
      const codePoint = Number(`0${digits}`);
      return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : reference;
    },
  );
}

/** For text and double-quoted attributes. Characters that XML cannot hold become U+FFFD. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"\t\n\r]/g, (char) => `&#${char.charCodeAt(0)};`)
    .replace(/[^\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}
