import type { EvidenceStore } from '../evidence/store.ts';
import type { Tree } from '../git/tree.ts';
import type { Report } from '../report/model.ts';

/** Lines that ran and did not, by file. */
export type LineCoverage = Record<string, { covered: number[]; uncovered: number[] }>;

/** A finished run: all that a bundle, a check or a record is made from. */
export interface Outcome {
  report: Report;
  /** The event stream, one JSON object a line. The report is a pure function of it. */
  events: string;
  store: EvidenceStore;
  /** Ids of every manifest that the run made or relied on. */
  manifests: string[];
  base: Tree;
  head: Tree;
  coverage: { before?: LineCoverage; after?: LineCoverage };
  secondsByFile: Record<string, number>;
  /** Hands new warm state to `Context.warmCache`. Slow: call it once the verdict is out. */
  saveWarm(options: { scoped: boolean }): Promise<void>;
}
