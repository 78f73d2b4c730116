import * as z from 'zod';
import { isTable } from '../formats/loose.ts';

export const FORMAT_VERSION = 1;

export const manifestSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  runId: z.string(),
  repository: z.string().nullable(),
  /** `base` is what ran as the base, and `baseTip` the commit that declared how to run the tests. */
  commits: z.object({ base: z.string(), baseTip: z.string(), head: z.string() }),
  tools: z.object({ onus: z.string(), images: z.array(z.object({ image: z.string(), id: z.string() })) }),
  missing: z.array(z.object({ path: z.string(), reason: z.string() })),
  /** The SHA-256 of every other member, by path. Last in the file, where the README's commands look for it. */
  files: z.custom<Record<string, string>>(isIndex, 'expected a SHA-256 for each path'),
});

/** The index is checked in place, since a schema for records would copy all 200,000 entries. */
function isIndex(files: unknown): boolean {
  return (
    isTable(files) && Object.values(files).every((hash) => typeof hash === 'string' && /^[0-9a-f]{64}$/.test(hash))
  );
}

export type BundleManifest = z.infer<typeof manifestSchema>;

export type Absence = BundleManifest['missing'][number];
