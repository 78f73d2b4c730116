/** Reads other tools' settings, where a value of the wrong type counts as absent. */
export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The table that `keys` lead to, or an empty one. */
export function table(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((inner, key) => (isTable(inner) ? inner[key] : undefined), value);
  return isTable(found) ? found : {};
}

export function text(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** A number or its digits; else NaN. */
export function numberOf(value: unknown): number {
  return typeof value === 'number' ? value : Number(text(value));
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function strings(value: unknown): string[] {
  return list(value).filter((item) => typeof item === 'string');
}

export function stringTable(value: unknown): Record<string, string> {
  return Object.fromEntries(
    Object.entries(table(value)).filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

/** Every string at any depth. */
export function leaves(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leaves) : [];
}

export function pick(source: Table, keys: readonly string[]): Table {
  return Object.fromEntries(keys.filter((key) => source[key] !== undefined).map((key) => [key, source[key]]));
}

/** `target` with the keys that `isTaken` accepts taken from `source`. */
export function withKeys(target: Table, source: Table, isTaken: (key: string) => boolean): Table {
  const kept = Object.keys(target).filter((key) => !isTaken(key));
  return { ...pick(target, kept), ...pick(source, Object.keys(source).filter(isTaken)) };
}

export function changedKeys(before: Record<string, string>, after: Record<string, string>): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => after[key] !== before[key]);
}
