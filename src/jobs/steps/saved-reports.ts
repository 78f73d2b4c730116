import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { newestFirst, writeAtomically } from '../../core/files.ts';
import { sha256 } from '../../core/hash.ts';

/** Keeps a run's event stream beside its evidence, so that it can be bundled later. */
export async function saveReport(storeDir: string, events: string): Promise<void> {
  await writeAtomically(join(storeDir, 'reports', `${sha256(events)}.ndjson`), events);
}

/** The newest saved stream whose SHA-256 starts with `idPrefix`. */
export async function readSavedReport(storeDir: string, idPrefix = ''): Promise<string> {
  const folder = join(storeDir, 'reports');
  const [newest] = await newestFirst(folder, (name) => name.startsWith(idPrefix) && name.endsWith('.ndjson'));
  if (!newest)
    throw new UserError(`The store ${storeDir} has no report${idPrefix && ` ${idPrefix}`}. Run \`onus report\` first.`);
  const events = await readFile(join(folder, newest), 'utf8');
  if (`${sha256(events)}.ndjson` !== newest) throw new UserError(`The saved report ${newest} was altered.`);
  return events;
}
