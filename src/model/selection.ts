export interface SelectedTest {
  file: string;
  /** The test file itself was added, edited or deleted. */
  changed: boolean;
  /** Dependency hops between the test's own imports and the changed file. */
  depth: number;
  /** The changed file that it reaches, or the one that widened to it. */
  via?: string;
  /** When only widening selects it: the path in `widened` that says why. */
  widenedBy?: string;
  /** Whether the file exists on each side. */
  base: boolean;
  head: boolean;
}

export interface ChangedSymbol {
  name: string;
  kind: 'added' | 'modified' | 'deleted';
  line: number;
}

export interface ChangedFile {
  path: string;
  kind: 'added' | 'modified' | 'deleted';
  component: string;
  /**
   * `harness` judges the code: helpers, fixtures, snapshots, mocks, setup files, runner config. `code` is source in a
   * mapped language; `other` is whatever else can matter (data, manifests, lockfiles); `inert` cannot change a result.
   */
  role: 'test' | 'harness' | 'code' | 'other' | 'inert';
  symbols: ChangedSymbol[];
  /**
   * The test files that this change can reach, on either side, before `depth` and `maxFiles` cut any. For code that
   * needs a test, those that only load its file are left out. Changes that reach the same tests share one array.
   */
  tests: string[];
}

export interface Selection {
  /** Nearest first. */
  selected: SelectedTest[];
  truncated: number;
  widened: { path: string; reason: string }[];
  changes: ChangedFile[];
  /** The folder of every component on either side, and whether any test is in it or reaches it. */
  components: { name: string; path: string; hasTests: boolean }[];
  notes: string[];
}
