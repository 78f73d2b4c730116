import * as z from 'zod';
import { jsonOrUndefined } from '../core/text.ts';

const optionalText = z.string().optional();

const artifactSchema = z.object({
  kind: z.enum(['log', 'junit', 'trace', 'coverage', 'attachment']),
  path: z.string(),
  sha256: z.string(),
  size: z.number(),
});

const manifestSchema = z.object({
  schema: z.literal(1),
  commit: z.string(),
  treeId: z.string(),
  command: z.string(),
  exitCode: z.number(),
  timedOut: z.boolean().optional(),
  /** Unix seconds. */
  startedAt: z.number(),
  finishedAt: z.number(),
  environment: z.object({
    name: z.string(),
    /** The suite that a named environment was made for. */
    suite: optionalText,
    image: z.string(),
    imageId: z.string(),
    /** False for the `local` sandbox. */
    isolated: z.boolean(),
    warmImage: optionalText,
    setup: optionalText,
    seed: optionalText,
    hosts: z.array(z.string()),
    secrets: z.array(z.string()),
  }),
  artifacts: z.array(artifactSchema),
  tests: z.object({ tests: z.number(), failures: z.number(), errors: z.number(), skipped: z.number() }).optional(),
  overlay: z.object({ fromCommit: z.string(), paths: z.array(z.string()) }).optional(),
});

/** The record of one command in one environment. The SHA-256 of its stored bytes is its id. */
export type Manifest = z.infer<typeof manifestSchema>;
export type Artifact = z.infer<typeof artifactSchema>;
export type ArtifactKind = Artifact['kind'];
export type TestCounts = NonNullable<Manifest['tests']>;
export type Overlay = NonNullable<Manifest['overlay']>;

/** Undefined for bytes that are not a manifest. Fields that a later release added are kept. */
export function parseManifest(bytes: Buffer): Manifest | undefined {
  const value = jsonOrUndefined(bytes.toString());
  return manifestSchema.safeParse(value).success ? (value as Manifest) : undefined;
}
