import type { InstallSupport, ProjectSupport } from './detection.ts';
import type { Runner } from './runner.ts';
import type { SourceSupport } from './source.ts';

/** All that Onus knows of one language. */
export interface Language {
  /** Its folder under `languages`. */
  name: string;
  /** Finds its projects, and how they are tested. */
  project: ProjectSupport;
  /** Recognises its install commands, and plans them. */
  install: InstallSupport;
  runners: Runner[];
  /** Reads its sources for the map. Without it, any change to them selects all of their component's tests. */
  source?: SourceSupport;
}
