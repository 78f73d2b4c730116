import * as z from 'zod';

export const FORMAT_VERSION = 1;

export const manifestSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  runId: z.string(),
  repository: z.string().nullable(),
  /** `base` is the merge base, and `baseTip` the commit that declared how to run the tests. */
  commits: z.object({ base: z.string(), baseTip: z.string(), head: z.string() }),
  tools: z.object({ onus: z.string(), images: z.array(z.object({ image: z.string(), id: z.string() })) }),
  missing: z.array(z.object({ path: z.string(), reason: z.string() })),
  /** The SHA-256 of every other member, by path. Last in the file, where the README's commands look for it. */
  files: z.record(z.string(), z.string().regex(/^[0-9a-f]{64}$/)),
});

export type BundleManifest = z.infer<typeof manifestSchema>;

export type Absence = BundleManifest['missing'][number];
