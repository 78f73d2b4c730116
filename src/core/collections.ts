/** The map's value for a key, made and kept on first use. */
export function remember<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** Everything that can be reached from `starts`, themselves included, nearest first. */
export function closureOf<T>(starts: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const reached = new Set(starts);
  for (const item of reached) for (const neighbour of next(item)) reached.add(neighbour);
  return reached;
}

/** Calls `make` on first use, and gives the same value from then on. */
export function once<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
