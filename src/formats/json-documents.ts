import { messageOf, UserError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { reportText } from './report-file.ts';

export interface JsonDocument {
  /** Each deferred list holds only a number here. */
  value: unknown;
  text: string;
  line: number;
  /** The items of a deferred list, parsed some at a time. */
  batchesOf(deferred: unknown[]): Iterable<unknown[]>;
}

interface Outline {
  end: number;
  newlines: number;
  /** For each deferred list, where its brackets are and the commas between its batches. */
  lists: number[][];
}

const BATCH_CHARACTERS = 64 * 1024;

/**
 * The JSON objects of a text that holds one or many, each on a line or over several. Comment lines may stand between them.
 * Lists at `deferredDepth` (the object's own is 1) are parsed only when asked for, so that they are never in memory whole.
 */
export function* jsonDocuments(text: string, name: string, deferredDepth = 0): Generator<JsonDocument> {
  let line = 1;
  for (let index = 0; index < text.length; ) {
    const char = text[index] as string;
    if (char === '\n') line++;
    if (/[\s\ufeff]/.test(char)) {
      index++;
    } else if (char === '#' || text.startsWith('//', index)) {
      const end = text.indexOf('\n', index);
      index = end < 0 ? text.length : end;
    } else {
      const outline = char === '{' ? outlineOf(text, index, deferredDepth) : 'expected a JSON object.';
      if (typeof outline === 'string') throw new UserError(`${name}, line ${line}: ${outline}`);
      yield { line, ...documentOf(text.slice(index, outline.end), outline.lists, `${name}, line ${line}`) };
      line += outline.newlines;
      index = outline.end;
    }
  }
}

/** The one JSON object of a file. */
export function soleJsonObject(bytes: Uint8Array, name: string): unknown {
  const [first, second] = jsonDocuments(reportText(bytes, name), name);
  if (!first) throw new UserError(`${name} is an empty file.`);
  if (second) throw new UserError(`${name}, line ${second.line}: a second JSON object, where only one belongs.`);
  return first.value;
}

/** `place` names the file and the line, for messages. */
function documentOf(text: string, lists: Outline['lists'], place: string): Omit<JsonDocument, 'line'> {
  const parse = (json: string): unknown => {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw new UserError(`${place}: not valid JSON (${messageOf(error)}).`);
    }
  };
  function* batchesOf([number]: unknown[]): Generator<unknown[]> {
    const cuts = lists[number as number] as number[];
    for (let next = 1; next < cuts.length; next++)
      yield parse(`[${text.slice((cuts[next - 1] as number) + 1, cuts[next])}]`) as unknown[];
  }
  const startAfter = (number: number): number => (lists[number]?.at(-1) ?? -1) + 1;
  const parts = lists.map((cuts, number) => `${text.slice(startAfter(number - 1), cuts[0])}[${number}]`);
  return { text, value: parse(parts.join('') + text.slice(startAfter(lists.length - 1))), batchesOf };
}

/** The outline of the object at `start`, or the reason why it cannot be read. Places in `lists` count from `start`. */
function outlineOf(text: string, start: number, deferredDepth: number): Outline | string {
  const lists: number[][] = [];
  let cuts: number[] | undefined;
  let depth = 0;
  let newlines = 0;
  for (let index = start; index < text.length; index++) {
    const char = text[index];
    if (char === '"') {
      for (index++; index < text.length && text[index] !== '"'; index++) if (text[index] === '\\') index++;
    } else if (char === '\n') {
      newlines++;
    } else if (char === '{' || char === '[') {
      if (++depth > LIMITS.nesting) return `over the limit of ${LIMITS.nesting} levels of nesting.`;
      if (char === '[' && depth === deferredDepth) cuts = [index - start];
    } else if (char === '}' || char === ']') {
      if (cuts && depth === deferredDepth) {
        lists.push([...cuts, index - start]);
        cuts = undefined;
      }
      if (--depth === 0) return { end: index + 1, newlines, lists };
    } else if (char === ',' && cuts && depth === deferredDepth) {
      if (index - start - (cuts.at(-1) as number) > BATCH_CHARACTERS) cuts.push(index - start);
    }
  }
  return 'the JSON object that starts here never ends, so the file may have been cut short.';
}
