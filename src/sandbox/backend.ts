import type { Secrets } from '../evidence/redaction.ts';
import type { EnvironmentSpec } from '../model/project.ts';
import type { SandboxWorkspace } from './command/workspace.ts';
import type { EngineKind, EngineObject } from './container/engine.ts';
import type { Download, Sandboxes } from './sandbox.ts';

export interface Image {
  /** The name that manifests record. */
  name: string;
  id: string;
  /** Equal for two images when an install made in one works in the other. */
  fingerprint: string;
  /** Equal for rebuilds that hold the same version of the same toolchain. Absent where the image cannot tell. */
  toolchain?: string;
  platform: string;
  user: string;
  /** The TCP ports that it declares. */
  ports: number[];
}

/** The finished result of one setup. */
export interface FinishedInstall {
  id: string;
  /** Unix seconds. */
  installedAt: number;
  /** Setup settled for less than it was asked to do. */
  lenient: boolean;
  /** Setup also changed files outside the workspace. */
  changedSystem?: boolean;
}

export interface Installation {
  workspace: SandboxWorkspace;
  /** Makes the workspace's contents an install, or says where it found one of `secrets` in them. */
  finish(
    result: { secrets: Secrets; lenient: boolean },
    signal: AbortSignal,
  ): Promise<FinishedInstall | { leak: string }>;
}

/** Installs that outlive the process. A slot is a warm key together with who may use it. */
export interface Shelf {
  /** An install that is found cannot be pruned until the backend closes. */
  find(image: Image, slots: string[]): Promise<FinishedInstall | undefined>;
  /** Rejects for a tar that is damaged, was not made for the slot `madeFor`, or is from another release of the system. */
  unpack(
    image: Image,
    slots: { slot: string; madeFor: string },
    download: Download,
    signal: AbortSignal,
  ): Promise<FinishedInstall>;
  pack(image: Image, install: FinishedInstall, file: string): Promise<void>;
}

export interface WorkspaceRequest {
  image: Image;
  installId: string | undefined;
  /** What `keepBuild` answered. The workspace starts as that one ended. */
  buildId?: string;
  spec: EnvironmentSpec;
  hosts: string[];
  signal: AbortSignal;
}

/** How another process finds a workspace again. */
export type Address =
  { kind: 'local'; folder: string } | { kind: EngineKind; program: string; container: string; objects: EngineObject[] };

export interface ServiceFailure {
  command: string;
  log: string;
}

export interface StartedWorkspace {
  workspace: SandboxWorkspace;
  startServices(): Promise<ServiceFailure | undefined>;
  /** Ends the workspace, and resolves to an id of its state. Undefined, with nothing ended, where it cannot be kept. */
  keepBuild(): Promise<string | undefined>;
  /** Keeps the workspace when the backend closes. */
  detach(): Address;
}

/** Where code runs: in containers, or on this machine. */
export interface Backend extends Pick<Sandboxes, 'kind' | 'capacity'> {
  readonly shelf?: Shelf;
  /** `onMissing` is called when the image has to be pulled or built first. */
  image(spec: EnvironmentSpec, signal: AbortSignal, onMissing?: () => void): Promise<Image>;
  /** Whether the image would have to be pulled. */
  lacks?(name: string): Promise<boolean>;
  /** With no slot, the install lasts only until `close`. */
  beginInstall(image: Image, spec: EnvironmentSpec, slot: string | undefined): Promise<Installation>;
  start(placement: WorkspaceRequest): Promise<StartedWorkspace>;
  close(): Promise<void>;
}
