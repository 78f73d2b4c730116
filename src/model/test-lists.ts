/** A list up to this long is always written out. */
const SHORT_LIST = 10;

interface Reaching {
  tests: string[];
  sameTestsAs?: string;
}

/**
 * Thousands of changed files can each reach the same thousand tests. A long list is written once; later files with the
 * same list keep its start and name the file that has it whole.
 */
export function foldTestLists<T extends Reaching>(items: readonly T[], nameOf: (item: T) => string): T[] {
  const keys = new Map<string[], string>();
  const holders = new Map<string, string>();
  return items.map((item) => {
    const { tests } = item;
    if (tests.length <= SHORT_LIST) return item;
    const key = keys.get(tests) ?? tests.join('\0');
    keys.set(tests, key);
    const holder = holders.get(key);
    if (holder === undefined) holders.set(key, nameOf(item));
    return holder === undefined ? item : { ...item, tests: tests.slice(0, SHORT_LIST), sameTestsAs: holder };
  });
}

export function unfoldTestLists<T extends Reaching>(items: readonly T[], nameOf: (item: T) => string): T[] {
  const lists = new Map(items.map((item) => [nameOf(item), item.tests]));
  return items.map(({ sameTestsAs, ...item }) => ({ ...item, tests: lists.get(sameTestsAs ?? '') ?? item.tests }) as T);
}
