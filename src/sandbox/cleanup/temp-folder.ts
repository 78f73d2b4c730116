import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exec } from '../../core/process.ts';
import { shellQuote } from '../../core/shell.ts';
import { killByVariableScript } from '../command/command.ts';
import { type Labels, labelsFor } from './ownership.ts';

const PREFIX = 'onus-env-';
const LABELS_FILE = 'labels.json';

/** Labelled like a container, so that a sweep can tell whose it is. */
export function makeTempFolder(holder: { owner?: string; record?: string }): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), PREFIX)));
  writeFileSync(join(folder, LABELS_FILE), JSON.stringify(labelsFor('run', holder)));
  return folder;
}

/** The temporary folders that Onus made for the current user. */
export async function listTempFolders(): Promise<{ folder: string; labels: Labels }[]> {
  const found: { folder: string; labels: Labels }[] = [];
  for (const name of await readdir(tmpdir())) {
    if (!name.startsWith(PREFIX)) continue;
    const folder = join(realpathSync(tmpdir()), name);
    try {
      const stats = await lstat(folder);
      if (!stats.isDirectory() || stats.uid !== process.getuid?.()) continue;
      found.push({ folder, labels: JSON.parse(await readFile(join(folder, LABELS_FILE), 'utf8')) as Labels });
    } catch {
      // Its process is making or removing it at this moment.
    }
  }
  return found;
}

/** Ends the commands that ran below `folder`, then removes it, read-only folders included. */
export async function removeFolder(folder: string): Promise<void> {
  const path = shellQuote(folder);
  const script = `${killByVariableScript(`ONUS_REPO=${folder}/`)}
rm -rf ${path} 2>/dev/null || { chmod -R u+rwx ${path}; rm -rf ${path}; }`;
  await exec('sh', ['-c', script], { detached: true });
}
