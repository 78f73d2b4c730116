import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { UserError } from '../core/errors.ts';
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

/** The bytes are let go before the text is parsed. */
export async function readReportText(file: string): Promise<string> {
  return decodeText(await readReportFile(file));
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
