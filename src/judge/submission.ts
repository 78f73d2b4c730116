import * as z from 'zod';
import { messageOf, UserError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import { runFileSchema } from '../evidence/run-file.ts';
import type { CoverageBlock } from '../report/model.ts';

const commitId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'expected a full commit id');

const claimsSchema = z.object({
  schemaVersion: z.literal(1),
  base: commitId,
  head: commitId,
  evidence: z.array(runFileSchema),
});

/** All that the judge reads of a submission. The rest is for people, and is never trusted. */
export type Claims = z.infer<typeof claimsSchema>;

export interface Submission extends Claims {
  summary?: string;
  agent?: { tool?: string; model?: string };
  pullRequest?: { number: number; url?: string; author?: string };
  files: string[];
  coverage: CoverageBlock;
}

export function readClaims(bytes: Uint8Array, name: string): Claims {
  try {
    return claimsSchema.parse(JSON.parse(decodeText(bytes)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UserError(`${name} is not a submission. Make one with \`onus submit\`.\n${cause}`);
  }
}
