import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** A reader sees all of the file or none of it. `draftFolder` must be on the same file system. */
export async function writeAtomically(
  file: string,
  content: Parameters<typeof writeFile>[1],
  draftFolder = dirname(file),
): Promise<void> {
  const draft = join(draftFolder, randomUUID());
  await Promise.all([draftFolder, dirname(file)].map((folder) => mkdir(folder, { recursive: true })));
  try {
    await writeFile(draft, content);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
}
