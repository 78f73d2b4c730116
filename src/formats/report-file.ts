import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { messageOf, UserError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { decodeText } from '../core/text.ts';

/** Reads a file that the user named, refusing one over the limit before any of it is in memory. */
export async function readReportFile(file: string): Promise<Buffer> {
  const stats = await stat(file).catch((cause: NodeJS.ErrnoException) => {
    throw new UserError(
      cause.code === 'ENOENT' ? `${file} does not exist. Check the path.` : `${file} cannot be read: ${cause.message}`,
    );
  });
  if (stats.isDirectory()) throw new UserError(`${file} is a folder. Name a file in it.`);
  refuseOversized(stats.size, file);
  return stats.isFile() ? readFile(file) : readReportStream(createReadStream(file), file);
}

/** A pipe has no size to ask for, so it is refused once it has passed the limit. */
export async function readReportStream(stream: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    refuseOversized(size, name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function reportText(bytes: Uint8Array, name: string): string {
  refuseOversized(bytes.length, name);
  return decodeText(bytes);
}

function refuseOversized(size: number, name: string): void {
  if (size > LIMITS.reportFileBytes) {
    throw new UserError(`${name} is over the limit of ${LIMITS.reportFileBytes / 2 ** 20} MB for one file. Split it.`);
  }
}

export interface JsonDocument {
  value: unknown;
  text: string;
  line: number;
}

/** The JSON objects of a text that holds one or many, each on a line or over several. Comment lines may stand between them. */
export function* jsonDocuments(text: string, name: string): Generator<JsonDocument> {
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
      const refusal = (cause: string): UserError => new UserError(`${name}, line ${line}: ${cause}`);
      if (char !== '{') throw refusal('expected a JSON object.');
      const { end, newlines } = endOfObject(text, index, refusal);
      const document = text.slice(index, end);
      let value: unknown;
      try {
        value = JSON.parse(document);
      } catch (error) {
        throw refusal(`not valid JSON (${messageOf(error)}).`);
      }
      yield { value, text: document, line };
      line += newlines;
      index = end;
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

function endOfObject(
  text: string,
  start: number,
  refusal: (cause: string) => UserError,
): { end: number; newlines: number } {
  let depth = 0;
  let newlines = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const char = text[index];
    if (inString) {
      if (char === '\\') index++;
      else if (char === '"') inString = false;
    } else if (char === '"') inString = true;
    else if (char === '\n') newlines++;
    else if ((char === '{' || char === '[') && ++depth > LIMITS.nesting)
      throw refusal(`over the limit of ${LIMITS.nesting} levels of nesting.`);
    else if ((char === '}' || char === ']') && --depth === 0) return { end: index + 1, newlines };
  }
  throw refusal('the JSON object that starts here never ends, so the file may have been cut short.');
}
