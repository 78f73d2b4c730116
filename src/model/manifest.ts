export type ArtifactKind = 'log' | 'junit' | 'trace' | 'coverage';

export interface Artifact {
  kind: ArtifactKind;
  path: string;
  sha256: string;
  size: number;
}

export interface TestCounts {
  tests: number;
  failures: number;
  errors: number;
  skipped: number;
}

export interface Overlay {
  fromCommit: string;
  paths: string[];
}

/** The record of one command in one environment. The SHA-256 of its stored bytes is its id. */
export interface Manifest {
  schema: 1;
  commit: string;
  treeId: string;
  command: string;
  exitCode: number;
  timedOut?: boolean;
  /** Unix seconds. */
  startedAt: number;
  finishedAt: number;
  environment: {
    name: string;
    /** The suite that a named environment was made for. */
    suite?: string;
    image: string;
    imageId: string;
    /** False for the `local` sandbox. */
    isolated: boolean;
    warmImage?: string;
    setup?: string;
    seed?: string;
    hosts: string[];
    secrets: string[];
  };
  artifacts: Artifact[];
  tests?: TestCounts;
  overlay?: Overlay;
}
