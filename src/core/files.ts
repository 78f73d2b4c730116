import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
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

/** The wanted names in a folder, the most recently modified first. */
export async function newestFirst(folder: string, isWanted = (_name: string) => true): Promise<string[]> {
  const names = (await readdir(folder).catch(() => [])).filter(isWanted);
  const dated = names.map(async (name) => ({ name, time: (await stat(join(folder, name))).mtimeMs }));
  return (await Promise.all(dated)).sort((a, b) => b.time - a.time).map(({ name }) => name);
}
