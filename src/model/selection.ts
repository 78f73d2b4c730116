import * as z from 'zod';

/** Fields that a later release adds survive parsing, while the inferred types stay exact. */
export const object = z.looseObject as unknown as typeof z.object;
const changeKind = z.enum(['added', 'modified', 'deleted']);

export const selectedTest = object({
  file: z.string(),
  /** The test file itself was added, edited or deleted. */
  changed: z.boolean(),
  /** Dependency hops between the test's own imports and the changed file. */
  depth: z.number(),
  /** The changed file that it reaches, or the one that widened to it. */
  via: z.string().optional(),
  /** When only widening selects it: the path in `widened` that says why. */
  widenedBy: z.string().optional(),
  /** Whether the file exists on each side. */
  base: z.boolean(),
  head: z.boolean(),
});

export const changedFile = object({
  path: z.string(),
  kind: changeKind,
  component: z.string(),
  /**
   * `harness` judges the code: helpers, fixtures, snapshots, mocks, setup files, runner config. `code` is source in a
   * mapped language; `other` is whatever else can matter (data, manifests, lockfiles); `inert` cannot change a result.
   */
  role: z.enum(['test', 'harness', 'code', 'other', 'inert']),
  /** Code that no test imports, and that a command or settings name: a bundler's entry point, or else a script of the build. */
  mayBeTool: z.literal(true).optional(),
  symbols: z.array(object({ name: z.string(), kind: changeKind, line: z.number() })),
  /**
   * The test files that this change can reach, on either side, before `depth` and `maxFiles` cut any. For code that
   * needs a test, those that only load its file are left out. Changes that reach the same tests share one array.
   */
  tests: z.array(z.string()),
});

export type SelectedTest = z.infer<typeof selectedTest>;
export type ChangedFile = z.infer<typeof changedFile>;
export type ChangedSymbol = ChangedFile['symbols'][number];

export interface Selection {
  /** Nearest first. */
  selected: SelectedTest[];
  truncated: number;
  widened: { path: string; reason: string }[];
  changes: ChangedFile[];
  /** The folder of every component on either side, and whether any test is in it or reaches it. */
  components: { name: string; path: string; hasTests: boolean }[];
  notes: string[];
  /** Set when footprints were used: how many test files they took from the map's selection, and added to it. */
  footprints?: { dropped: number; added: number };
}
