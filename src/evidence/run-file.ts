import * as z from 'zod';
import { messageOf, UserError } from '../core/errors.ts';
import { soleJsonObject } from '../formats/json-documents.ts';
import type { Manifest } from '../model/manifest.ts';

const runFileSchema = z.object({
  commit: z.string(),
  image: z.string(),
  setup: z.string().optional(),
  command: z.string(),
  exitCode: z.int(),
  outputTail: z.string().default(''),
  /** The manifest's id in the store. */
  manifest: z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 hex digits'),
});

/** What `onus env run` prints: a claim about a run, which its manifest backs. */
export type RunFile = z.infer<typeof runFileSchema>;

export function runFileOf(id: string, { commit, command, exitCode, environment }: Manifest, outputTail = ''): RunFile {
  return { commit, image: environment.image, setup: environment.setup, command, exitCode, outputTail, manifest: id };
}

export function readRunFile(bytes: Uint8Array, name: string): RunFile {
  const refusal = (cause: string): UserError =>
    new UserError(`${name} is not a run (${cause}). Make one with \`onus env run NAME -- COMMAND > run.json\`.`);
  let json: unknown;
  try {
    json = soleJsonObject(bytes, name);
  } catch (error) {
    throw refusal(messageOf(error).replace(/\.$/, ''));
  }
  const parsed = runFileSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw refusal(parsed.error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; '));
}
