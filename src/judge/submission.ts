import * as z from 'zod';
import { messageOf, UserError } from '../core/errors.ts';
import { type RunFile, readRunFile } from '../evidence/run-file.ts';
import { soleJsonObject } from '../formats/json-documents.ts';
import type { CoverageBlock } from '../model/report.ts';

const commitId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'expected a full commit id');

const claimsSchema = z.object({
  schemaVersion: z.literal(1),
  base: commitId,
  head: commitId,
  evidence: z.array(z.looseObject({})),
});

/** All that the judge reads of a submission. The rest is for people, and is never trusted. */
export type Claims = Omit<z.infer<typeof claimsSchema>, 'evidence'> & { evidence: RunFile[] };

export interface Submission extends Claims {
  summary?: string;
  agent?: { tool?: string; model?: string };
  pullRequest?: { number: number; url?: string; author?: string };
  files: string[];
  coverage: CoverageBlock;
}

export function readClaims(bytes: Uint8Array, name: string): Claims {
  try {
    const { evidence, ...commits } = claimsSchema.parse(soleJsonObject(bytes, name));
    const runs = evidence.map((run, index) => readRunFile(Buffer.from(JSON.stringify(run)), `evidence[${index}]`));
    return { ...commits, evidence: runs };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UserError(`${name} is not a submission. Make one with \`onus submit\`.\n${cause}`);
  }
}
