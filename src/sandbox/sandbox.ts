import type { Tree } from '../git/tree.ts';
import type { ArtifactKind, Manifest, Overlay, TestCounts } from '../model/manifest.ts';
import type { EnvironmentSpec, SetupPlan } from '../model/project.ts';
import type { RunnerOutput } from '../model/runner.ts';
import type { Image } from './backend.ts';

export type SandboxChoice = 'auto' | 'docker' | 'podman' | 'local' | 'none';

/** Environment variables by name, as an entry point hands them down. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** A tar that is being downloaded. The file grows as it arrives, alone in a folder that the receiver removes. */
export interface Download {
  file: string;
  /** Rejects when the file cannot be trusted to be whole. */
  finished: Promise<void>;
}

/** Warm state kept beyond this machine, as one uncompressed tar for each key. A key's family ends at its first dash. */
export interface WarmCache {
  /** The newest key with one of these prefixes, earlier ones first. Each starts with the same whole family. */
  find(prefixes: [string, ...string[]]): Promise<string | undefined>;
  download(key: string): Download;
  /** `write` puts the tar at the path it is given. */
  save(key: string, write: (file: string) => Promise<void>): Promise<void>;
}

export interface WarmRequest {
  spec: EnvironmentSpec;
  plan: SetupPlan;
  /** Only for its commit, which a failed setup's manifest names. */
  tree: Tree;
  /**
   * Set when the inputs are a change's own rather than its base's, to a name for that change. Such state is visible to
   * that change alone, though it may use the base's state for the same key.
   */
  scope?: string;
  withSetupEnv: boolean;
  /** Runs setup again whatever is stored, and keeps nothing. */
  fresh?: boolean;
  signal: AbortSignal;
}

export interface WarmState {
  key: string;
  /** Tells apart installs that have the same key. Absent when there is no setup command. */
  installId?: string;
  imageId: string;
  source: 'setup' | 'cache' | 'machine';
  /** Unix seconds. */
  installedAt: number;
  /** The install failed, and was repeated without the dependencies' install scripts. */
  lenient?: boolean;
  /** Setup also changed files of the image. */
  changedSystem?: boolean;
}

export interface SandboxRequest {
  name: string;
  /** For the manifests of a named environment, so that the judge repeats them in the same suite. */
  suite?: string;
  spec: EnvironmentSpec;
  plan: SetupPlan;
  warm: WarmState;
  tree: Tree;
  /** Is built in place of `tree`, whose files are then written over it. */
  built?: Tree;
  overlay?: Overlay;
  /** Files for `$ONUS_TOOLS`, by name. */
  tools?: Record<string, string>;
  /** Another sandbox of this install is likely to be asked for next, so its container may start now. */
  isFollowed?: boolean;
  /** A tar that `fillCache` wrote. The sandbox starts without waiting for it. */
  compilerCache?: Promise<string | undefined>;
  /** What a token grants: hosts to reach through the egress proxy, and secrets' values by name. */
  grants?: { hosts: string[]; secrets: Record<string, string> };
  signal: AbortSignal;
}

export interface CommandRequest {
  command: string;
  cwd?: string;
  env?: Record<string, string>;
  resultGlobs?: string[];
  /** Stops the command; its log, files and manifest are still kept, with `timedOut`. */
  signal: AbortSignal;
  /** Gets the log as it is written, with secrets replaced. */
  onOutput?(chunk: Buffer): void;
  /** Adds to the manifest, which always has the log and the files matching the environment's own globs. */
  describe?(output: RunnerOutput): Promise<{ artifacts: KeptFile[]; tests?: TestCounts }>;
}

export interface CacheFilling {
  /** They may fail, and leave no evidence. */
  commands: Pick<CommandRequest, 'command' | 'cwd' | 'env'>[];
  /** Below `$ONUS_STATE`. */
  folders: string[];
  /** Gets a tar of the files that the commands add to `folders`. */
  file: string;
}

export interface KeptFile {
  kind: ArtifactKind;
  path: string;
  content: Buffer;
}

export interface RecordedCommand {
  id: string;
  manifest: Manifest;
  output: RunnerOutput;
}

/** One tree over one warm state, built and seeded, with its services up. */
export interface Sandbox {
  run(request: CommandRequest): Promise<RecordedCommand>;
  close(): Promise<void>;
}

export interface ReusableSandbox extends Sandbox {
  /** Writes more files into `$ONUS_TOOLS`, over any of the same names. */
  addTools(tools: Record<string, string>, signal: AbortSignal): Promise<void>;
}

/** A signal that aborts outside any step, such as during a pull, makes a method reject with the signal's reason. */
export interface Sandboxes {
  readonly kind: 'docker' | 'podman' | 'local';
  /** How many sandboxes may be open at once. */
  readonly capacity: number;
  /** The image that `open` would use. */
  image(request: WarmRequest): Promise<Image>;
  /** The key that `warm` would use, without running setup. */
  warmKey(request: WarmRequest): Promise<string>;
  /** Requests with the same key share one setup. Rejects with `StepFailed`, or `UserError` for an image that is unavailable. */
  warm(request: WarmRequest): Promise<WarmState>;
  /** Rejects with `StepFailed`. */
  open(request: SandboxRequest): Promise<ReusableSandbox>;
  /** Whether the cache holds the result of this setup in this very image. */
  isCached(request: WarmRequest): Promise<boolean>;
  /** Uses a sandbox of its own, with no build, seed or services. */
  fillCache(request: SandboxRequest, filling: CacheFilling): Promise<void>;
  /** Hands what was set up here to the cache; state with a scope only when `scoped` is set. */
  saveWarm(options: { scoped: boolean }): Promise<void>;
  /** Removes everything but warm state. */
  close(): Promise<void>;
}

/** Setup, build, seed or a service failed or was stopped. Its log is in the store under `recorded.id`. */
export class StepFailed extends Error {
  override name = 'StepFailed';
  readonly step: 'setup' | 'build' | 'seed' | 'service';
  readonly recorded: RecordedCommand;

  constructor(step: StepFailed['step'], recorded: RecordedCommand) {
    const { timedOut, exitCode } = recorded.output;
    super(`${step} ${timedOut ? 'was stopped' : `failed with exit code ${exitCode}`}`);
    this.step = step;
    this.recorded = recorded;
  }
}
