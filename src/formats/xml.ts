import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { messageOf, UserError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { reportText } from './report-file.ts';

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string>>;
  children: XmlElement[];
  /** Its own text and CDATA, without its children's. */
  text: string;
}

/** The parser's ordered form: one key is the element's name, `#text` or `#cdata`. */
type ParsedNode = Record<string, unknown>;

const ATTRIBUTES = ':@';
const PREDEFINED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** CDATA, a comment, or a tag that text follows; then that text. */
const MARKUP_AND_TEXT =
  /(<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|<[^!?<>"'](?:[^<>"']*(?:"[^<"]*"|'[^<']*'))*[^<>"']*>(?=\s*[^\s<]))([^<]*)/gs;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  cdataPropName: '#cdata',
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  // A report needs no entities of its own, and expanding them is how a small file exhausts memory.
  processEntities: false,
  maxNestedTags: LIMITS.nesting,
});

/** The root element of a whole, well-formed document. `name` is for messages. */
export function readXml(bytes: Uint8Array, name: string): XmlElement {
  const text = reportText(bytes, name).trimStart();
  if (text === '') throw new UserError(`${name} is an empty file. Check that the tool that writes it ran to its end.`);
  // Parsing comes first because only the parser stops at the nesting limit.
  const nodes = parse(text, name);
  validate(text, name);
  const [root, ...others] = elementOf('', { '': nodes }, 0, name).children;
  if (!root || others.length > 0) throw malformed(name, 'it must have exactly one root element');
  return root;
}

function parse(text: string, name: string): ParsedNode[] {
  try {
    return parser.parse(withTextAsCdata(text));
  } catch (error) {
    if (/nested/i.test(messageOf(error))) throw tooDeep(name);
    validate(text, name);
    throw malformed(name, messageOf(error));
  }
}

/** The parser needs 40 bytes for each character of plain text, and none for CDATA. Reports hold whole logs. */
function withTextAsCdata(source: string): string {
  return source.replace(MARKUP_AND_TEXT, (whole, markup: string, text: string) =>
    /\S/.test(text) ? `${markup}<![CDATA[${unescapeXml(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>` : whole,
  );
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

function elementOf(tag: string, node: ParsedNode, depth: number, name: string): XmlElement {
  if (depth > LIMITS.nesting) throw tooDeep(name);
  const attributes = (node[ATTRIBUTES] ?? {}) as Record<string, string>;
  for (const key in attributes) attributes[key] = unescapeXml(attributes[key] as string);
  const element: XmlElement = { name: tag, attributes, children: [], text: '' };
  for (const child of node[tag] as ParsedNode[]) {
    const key = Object.keys(child).find((candidate) => candidate !== ATTRIBUTES) ?? '';
    if (key === '#text') element.text += unescapeXml(child[key] as string);
    else if (key === '#cdata') element.text += (child[key] as ParsedNode[])[0]?.['#text'] ?? '';
    else element.children.push(elementOf(key, child, depth + 1, name));
  }
  return element;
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
