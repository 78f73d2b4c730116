/** Values by name. */
export type Secrets = Readonly<Record<string, string>>;

/** Longer secrets are matched piece by piece, which keeps each expression small enough to compile. */
const PIECE_CHARS = 256;
/** No encoding below spends more bytes than this on one byte of a secret. */
const MAX_EXPANSION = 12;
const SHORTEST_FRAGMENT = 4;

const ESCAPES: Record<string, string[]> = {
  '"': ['&quot;'],
  "'": ['&apos;'],
  '&': ['&amp;'],
  '<': ['&lt;'],
  '>': ['&gt;'],
  ' ': ['\\+'],
  '\n': ['\\r\\n', '\\\\n'],
  '\r': ['\\\\r'],
  '\t': ['\\\\t'],
  '\b': ['\\\\b'],
  '\f': ['\\\\f'],
};

/**
 * Replaces secrets with `[secret NAME]`: as they are, URL-, JSON- or XML-escaped in any mixture, and inside base64 or
 * hex. It works on bytes, read as Latin-1, so that it damages nothing else.
 */
export class Redactor {
  readonly #labels: string[] = [];
  readonly #pattern: RegExp | undefined;
  readonly #longestMatch: number;
  #pending = '';

  constructor(secrets: Secrets) {
    // Longest first, for a secret that begins with another.
    const pieces = Object.entries(secrets)
      .flatMap(([name, value]) => piecesOf(value.trim()).map((piece) => ({ name, piece })))
      .sort((a, b) => b.piece.length - a.piece.length);
    this.#labels = pieces.map(({ name }) => Buffer.from(`[secret ${name}]`).toString('latin1'));
    this.#longestMatch = Math.max(0, ...pieces.map(({ piece }) => Buffer.byteLength(piece))) * MAX_EXPANSION;
    if (pieces.length > 0) this.#pattern = new RegExp(pieces.map(({ piece }) => `(${formsOf(piece)})`).join('|'), 'g');
  }

  bytes(bytes: Buffer): Buffer {
    return this.#pattern ? this.#replace(this.#pattern, bytes.toString('latin1'), 0).done : bytes;
  }

  text(text: string): string {
    return this.#pattern ? this.bytes(Buffer.from(text)).toString() : text;
  }

  /** For a stream: holds back whatever a later chunk could turn into a secret. */
  push(chunk: Buffer): Buffer {
    if (!this.#pattern) return chunk;
    const { done, rest } = this.#replace(this.#pattern, this.#pending + chunk.toString('latin1'), this.#longestMatch);
    this.#pending = rest;
    return done;
  }

  flush(): Buffer {
    const rest = Buffer.from(this.#pending, 'latin1');
    this.#pending = '';
    return this.bytes(rest);
  }

  #replace(pattern: RegExp, text: string, holdBack: number): { done: Buffer; rest: string } {
    const safeEnd = text.length - holdBack;
    let done = '';
    let position = 0;
    for (const match of text.matchAll(pattern)) {
      if (match.index >= safeEnd) break;
      done += text.slice(position, match.index) + this.#labels[match.indexOf(match[0], 1) - 1];
      position = match.index + match[0].length;
    }
    const end = Math.max(position, safeEnd);
    return { done: Buffer.from(done + text.slice(position, end), 'latin1'), rest: text.slice(end) };
  }
}

/** What base64 makes of `text` at each of its three alignments, less the characters that depend on its neighbours. */
export function base64Fragments(text: string): string[] {
  const bytes = Buffer.from(text);
  return [0, 1, 2]
    .map((shift) =>
      Buffer.concat([Buffer.alloc(shift), bytes])
        .toString('base64')
        .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
    )
    .filter((fragment) => fragment.length >= SHORTEST_FRAGMENT);
}

function piecesOf(value: string): string[] {
  const chars = [...value];
  const count = Math.ceil(chars.length / PIECE_CHARS);
  const boundary = (index: number): number => Math.floor((index * chars.length) / count);
  return Array.from({ length: count }, (_, index) => chars.slice(boundary(index), boundary(index + 1)).join(''));
}

function formsOf(piece: string): string {
  const hex = Buffer.from(piece).toString('hex');
  return [
    [...piece].map(formsOfChar).join(''),
    // `base64` wraps its lines, and the URL-safe alphabet swaps two characters.
    ...base64Fragments(piece).map((fragment) =>
      [...fragment].map((char) => ({ '+': '(?:[+-]|%2[bB])', '/': '(?:[/_]|%2[fF])' })[char] ?? char).join('\\r?\\n?'),
    ),
    ...(piece.length >= SHORTEST_FRAGMENT ? [anyCase(hex)] : []),
  ].join('|');
}

function formsOfChar(char: string): string {
  if (/[A-Za-z0-9]/.test(char)) return char;
  const bytes = [...Buffer.from(char)].map((byte) => byte.toString(16).padStart(2, '0'));
  const literal = bytes.map((byte) => `\\x${byte}`).join('');
  const codePoint = char.codePointAt(0) ?? 0;
  const units = char.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  const forms = [
    ...(ESCAPES[char] ?? []),
    bytes.map((byte) => `%${anyCase(byte)}`).join(''),
    units.map((unit) => `\\\\u${anyCase(unit)}`).join(''),
    `&#0{0,2}${codePoint};`,
    `&#x0{0,2}${anyCase(codePoint.toString(16))};`,
    ...(`"'/\\`.includes(char) ? [`\\\\${literal}`] : []),
    literal,
  ];
  return `(?:${forms.join('|')})`;
}

function anyCase(hex: string): string {
  return hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}
