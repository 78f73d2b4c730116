import type * as z from 'zod';
import { UserError } from '../core/errors.ts';
import { jsonOrUndefined, plural } from '../core/text.ts';

/** One reason to refuse a bundle, in the words that every reader uses. */
export class BundleFailure extends Error {}

export class RefusedBundle extends UserError {
  readonly failures: readonly string[];

  constructor(file: string, failures: readonly string[]) {
    super([`The bundle ${file} is refused, with ${plural(failures.length, 'failure')}:`, ...failures].join('\n'));
    this.failures = failures;
  }
}

/** A bundle's JSON is untrusted, so its shape is checked before anything reads it. */
export function checkedJson<T>(path: string, text: string, schema: z.ZodType<T>): T {
  const value = jsonOrUndefined(text);
  if (value === undefined) throw new BundleFailure(`file invalid: ${path} is not JSON`);
  return checkedValue(path, value, schema);
}

export function checkedValue<T>(path: string, value: unknown, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (!issue) return data as T;
  throw new BundleFailure(`file invalid: ${path} at ${issue.path.join('.') || 'its top'}: ${issue.message}`);
}
