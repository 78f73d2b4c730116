import type { CheckVocabulary } from './checks.ts';
import type { InstallSupport, ProjectSupport } from './detection.ts';
import type { Recorder } from './footprint.ts';
import type { Runner, RunRequest } from './runner.ts';
import type { SourceSupport } from './source.ts';
import type { Watcher } from './strength.ts';

/** All that Onus knows of one language. */
export interface Language {
  /** Its folder under `languages`. */
  name: string;
  /** Finds its projects, and how they are tested. */
  project: ProjectSupport;
  /** Recognises its install commands, and plans them. */
  install: InstallSupport;
  runners: Runner[];
  /** Surrounds any runner's command with what this language's scripts would give it, such as their variables. */
  wrapCommand?(request: RunRequest, command: string): Promise<string>;
  /** Reads its sources for the map. Without it, any change to them selects all of their component's tests. */
  source?: SourceSupport;
  /** Without it, a workflow or setting that checks less of this language goes unreported. */
  checks?: CheckVocabulary;
  /** Loads what puts probes and breaks into its sources. Without it, the map says whether tests reach a change. */
  watch?(): Promise<Watcher>;
  /** Loads what records footprints. It needs `watch`. Without it, the map alone selects this language's tests. */
  record?(): Promise<Recorder>;
}
