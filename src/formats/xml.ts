import { UserError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { reportText } from './report-file.ts';

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string>>;
  children: XmlElement[];
  /** Its own text and CDATA, without its children's. */
  text: string;
}

const PREDEFINED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const NAME = String.raw`[A-Za-z_:\u00c0-\ufffd][\w:.\u00b7-\ufffd-]*`;
const TEXT = /[^<]+/y;
const TAG_START = new RegExp(`<(${NAME})`, 'y');
const ATTRIBUTE = new RegExp(String.raw`\s+(${NAME})\s*=\s*(?:"([^"<]*)"|'([^'<]*)')`, 'y');
const TAG_END = /\s*(\/?)>/y;
const CLOSING_TAG = new RegExp(String.raw`</(${NAME})\s*>`, 'y');
const CDATA = /<!\[CDATA\[(.*?)\]\]>/sy;
/** A report needs no entities of its own, and expanding them is how a small file exhausts memory. */
const SKIPPED = /<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>/sy;

/** The root element of a whole, well-formed document. `name` is for messages. */
export function readXml(bytes: Uint8Array, name: string): XmlElement {
  const source = reportText(bytes, name).replace(/\r\n?/g, '\n');
  if (!/\S/.test(source))
    throw new UserError(`${name} is an empty file. Check that the tool that writes it ran to its end.`);
  return new XmlReader(source, name).root();
}

/** Takes text as slices of the source: reports hold whole logs, and a general parser needs 40 bytes for each of theirs. */
class XmlReader {
  readonly #source: string;
  readonly #name: string;
  #index = 0;

  constructor(source: string, name: string) {
    this.#source = source;
    this.#name = name;
  }

  root(): XmlElement {
    this.#skipOutsideRoot();
    const root = this.#element(1);
    this.#skipOutsideRoot();
    if (this.#index < this.#source.length) throw this.#malformed('something follows the root element');
    return root;
  }

  #skipOutsideRoot(): void {
    while (this.#take(/\s+/y) ?? this.#take(SKIPPED));
  }

  #element(depth: number): XmlElement {
    const name = this.#take(TAG_START)?.[1];
    if (name === undefined) throw this.#malformed('expected a tag');
    if (depth > LIMITS.nesting)
      throw new UserError(`${this.#name} is over the limit of ${LIMITS.nesting} levels of nesting.`);
    const element: XmlElement = { name, attributes: this.#attributes(), children: [], text: '' };
    const end = this.#take(TAG_END);
    if (!end) throw this.#malformed(`<${name}> has a broken attribute, or no end`);
    if (end[1] === '') this.#fill(element, depth);
    return element;
  }

  #attributes(): Record<string, string> {
    const attributes: Record<string, string> = {};
    for (let found = this.#take(ATTRIBUTE); found; found = this.#take(ATTRIBUTE)) {
      const key = found[1] as string;
      if (Object.hasOwn(attributes, key)) throw this.#malformed(`the attribute ${key} is repeated`);
      attributes[key] = unescapeXml(found[2] ?? (found[3] as string));
    }
    return attributes;
  }

  #fill(element: XmlElement, depth: number): void {
    for (;;) {
      element.text += unescapeXml(this.#take(TEXT)?.[0] ?? '');
      const mark = this.#source[this.#index + 1];
      if (mark === '/' || mark === undefined) break;
      const cdata = mark === '!' && this.#take(CDATA);
      if (cdata) element.text += cdata[1];
      else if (!this.#take(SKIPPED)) element.children.push(this.#element(depth + 1));
    }
    if (this.#take(CLOSING_TAG)?.[1] !== element.name) throw this.#malformed(`<${element.name}> is not closed`);
  }

  #take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.#index;
    const found = token.exec(this.#source);
    if (found) this.#index = token.lastIndex;
    return found;
  }

  #malformed(cause: string): UserError {
    let line = 1;
    for (let at = 0; at < this.#index; at++) if (this.#source[at] === '\n') line++;
    return new UserError(`${this.#name} is not well-formed XML, and may have been cut short: ${cause} (line ${line}).`);
  }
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
