import { sourceOf } from '../../languages/sources.ts';
import type { Unit } from '../../model/facts.ts';
import type { SymbolRef } from '../graph/names.ts';
import type { Use } from '../graph/symbol-graph.ts';

/** Where a change enters the symbol graph, and the graph to follow it through. */
export interface ChangeInGraph {
  path: string;
  /** What behaves differently. */
  changed: SymbolRef[];
  /** Code that may reach the change in a way that the map cannot name. */
  blind: SymbolRef[];
  usesOf(symbol: SymbolRef): Use[];
  unitsOf(symbol: SymbolRef): readonly Unit[];
  isTest(path: string): boolean;
}

/** What the caller has seen the tests do. It answers only for the tests that it has seen, and must select the others itself. */
export interface Observed {
  /** Data files whose readers the caller knows, so that they need not widen the selection. */
  read: ReadonlySet<string>;
  /** Whether the caller would have seen any test read or load this document or source. */
  seesReadersOf(path: string): boolean;
  /** The tests that an edit to a source can affect. */
  testsMeeting(change: ChangeInGraph): Promise<ReadonlySet<string>>;
}

/** Where a folder compiles as one, the map follows no names, and a compiler may copy a constant into code that never loads its file. */
export function isFollowedByName(path: string): boolean {
  const source = sourceOf(path);
  return source !== undefined && !source.modules.loadByFolder;
}
