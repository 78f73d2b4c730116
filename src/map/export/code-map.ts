import type { LineCoverage } from '../../model/events.ts';
import type { Component } from '../graph/components.ts';

/**
 * `declared`: a manifest says so. `static`: the source does. `traced`: a run showed it. `inferred` and `low` are guesses:
 * a path that had to be searched for, or a method known only by its name.
 */
export type Confidence = 'declared' | 'static' | 'traced' | 'inferred' | 'low';

/** Each end is a file's path, a symbol's id or `component:NAME`. */
export interface Edge {
  from: string;
  to: string;
  kind: 'imports' | 'reexports' | 'calls' | 'references' | 'depends' | 'covers';
  confidence: Confidence;
  /** For `imports` and `reexports`. */
  names?: string[];
}

export interface MapSymbol {
  /** `path#name` */
  id: string;
  file: string;
  /** A method is `Class.method`. Edges name the class, never the method. */
  name: string;
  kind: 'function' | 'class' | 'variable' | 'type' | 'method';
  line: number;
  end: number;
}

export interface MapFile {
  path: string;
  language?: string;
  component: string;
  test: boolean;
  /** Why the file has no symbols. */
  problem?: string;
  coverage?: LineCoverage[string];
}

/** The map without its edges, which are most of its size. */
export type MapOutline = Omit<CodeMap, 'edges' | 'traces'>;

export interface CodeMap {
  schemaVersion: 1;
  components: Component[];
  files: MapFile[];
  symbols: MapSymbol[];
  edges: Edge[];
  /** `confirmed` calls were in the map already; the `upgraded` ones among them had been guesses. */
  traces?: { recorded: number; added: number; confirmed: number; upgraded: number };
  coverage?: { formats: string[]; matched: number; unmatched: number; lines: number; ran: number; testLinks: number };
  notes: string[];
}
