import * as z from 'zod';
import type { Manifest } from '../model/manifest.ts';

const optionalText = z.string().optional();

// Loose objects, so that fields added by a later release survive.
const manifestSchema = z.looseObject({
  schema: z.literal(1),
  commit: z.string(),
  treeId: z.string(),
  command: z.string(),
  exitCode: z.number(),
  timedOut: z.boolean().optional(),
  startedAt: z.number(),
  finishedAt: z.number(),
  environment: z.looseObject({
    name: z.string(),
    suite: optionalText,
    image: z.string(),
    imageId: z.string(),
    isolated: z.boolean(),
    warmImage: optionalText,
    setup: optionalText,
    seed: optionalText,
    hosts: z.array(z.string()),
    secrets: z.array(z.string()),
  }),
  artifacts: z.array(
    z.looseObject({
      kind: z.enum(['log', 'junit', 'trace', 'coverage']),
      path: z.string(),
      sha256: z.string(),
      size: z.number(),
    }),
  ),
  tests: z.looseObject({ tests: z.number(), failures: z.number(), errors: z.number(), skipped: z.number() }).optional(),
  overlay: z.looseObject({ fromCommit: z.string(), paths: z.array(z.string()) }).optional(),
});

/** Nothing, for bytes that are not a manifest. */
export function parseManifest(bytes: Buffer): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}
