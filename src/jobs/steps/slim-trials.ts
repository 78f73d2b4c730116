import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { writeAtomically } from '../../core/files.ts';
import { VERSION } from '../../core/version.ts';
import type { SlimOffer } from '../../sandbox/slim-images.ts';

const FILE = 'slim-images.json';

const trialSchema = z.object({
  full: z.object({ name: z.string(), fingerprint: z.string(), platform: z.string(), toolchain: z.string() }),
  slim: z.string(),
  warmKeys: z.array(z.string()),
  skipped: z.array(z.string()),
  /** Unix seconds. */
  triedAt: z.number(),
  /** Why the slim image cannot stand in. */
  refusal: z.string().optional(),
});
const fileSchema = z.object({ version: z.literal(VERSION), trials: z.array(trialSchema) });

export type SlimTrial = z.infer<typeof trialSchema>;

/** A file that is damaged, or from another version, holds no trials. */
export async function loadSlimTrials(dir: string): Promise<SlimTrial[]> {
  try {
    return fileSchema.parse(JSON.parse(await readFile(join(dir, FILE), 'utf8'))).trials;
  } catch {
    return [];
  }
}

export function saveSlimTrials(dir: string, trials: SlimTrial[]): Promise<void> {
  return writeAtomically(join(dir, FILE), JSON.stringify({ version: VERSION, trials }));
}

export async function loadSlimOffers(dir: string): Promise<SlimOffer[]> {
  return (await loadSlimTrials(dir)).filter(({ refusal }) => refusal === undefined);
}
