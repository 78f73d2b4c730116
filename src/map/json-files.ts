import { parse } from 'jsonc-parser';
import type { Tree } from '../git/tree.ts';

export type JsonObject = Record<string, unknown>;

export function asObject(value: unknown): JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : {};
}

/** Every string in a JSON value. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** As much as can be read: a broken manifest is the test run's to report, and editing one widens. */
export async function readJsonObject(tree: Tree, path: string): Promise<JsonObject> {
  return asObject(parse((await tree.readText(path)) ?? '', [], { allowTrailingComma: true }));
}
