import { randomBytes } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { unixSeconds } from '../../core/time.ts';

export type Labels = Record<string, string>;

export const LABEL = {
  /** `run` for what ends with its process; `warm`, `ready` and `image` for what is kept. */
  role: 'onus.role',
  process: 'onus.process',
  created: 'onus.created',
  owner: 'onus.owner',
  /** The file of a named environment, which keeps its things past the process that made them. */
  record: 'onus.record',
  slot: 'onus.slot',
} as const;

/** A process that cannot be seen from here is taken for dead after this long. */
const UNSEEN_SECONDS = 24 * 3600;

export function uniqueName(kind: string): string {
  return `onus-${kind}-${randomBytes(8).toString('hex')}`;
}

/** Names this process by its host and pid namespace, its pid, and its start time, since pids are reused. */
export function thisProcess(): string {
  return `${thisPlace()} ${process.pid} ${startOf(process.pid)}`;
}

/** Every label is always set, since containers inherit their image's. */
export function labelsFor(role: string, holder: { owner?: string; record?: string }): Labels {
  return {
    [LABEL.role]: role,
    [LABEL.process]: thisProcess(),
    [LABEL.created]: String(unixSeconds()),
    [LABEL.owner]: labelValue(holder.owner ?? ''),
    [LABEL.record]: labelValue(holder.record ?? ''),
  };
}

/** Podman reads some labels as CSV. */
export function labelValue(text: string): string {
  return text.replace(/[%,"\n]/g, encodeURIComponent);
}

export function isOwnedBy(labels: Labels, owner: string | undefined): boolean {
  return owner === undefined || labels[LABEL.owner] === labelValue(owner);
}

export function ageInSeconds(labels: Labels): number {
  return Date.now() / 1000 - Number(labels[LABEL.created]);
}

/** Whether neither a live process nor a named environment holds the labelled object. With an `owner`, only that owner's things count. */
export function isAbandoned(labels: Labels, owner: string | undefined): boolean {
  if (!isOwnedBy(labels, owner)) return false;
  const { [LABEL.process]: maker = '', [LABEL.record]: record } = labels;
  const [place, pid, started] = maker.split(' ');
  if (place !== thisPlace()) return !record && (owner !== undefined || ageInSeconds(labels) > UNSEEN_SECONDS);
  return startOf(Number(pid)) !== started && !(record && recordNames(decodeURIComponent(record), maker));
}

function recordNames(record: string, maker: string): boolean {
  try {
    return readFileSync(record, 'utf8').includes(JSON.stringify(maker));
  } catch (error) {
    // Another user's environment cannot be read, and is not ours to remove.
    return (error as NodeJS.ErrnoException).code !== 'ENOENT';
  }
}

function thisPlace(): string {
  const namespace = process.platform === 'linux' ? readlinkSync('/proc/self/ns/pid').replace(/\D/g, '') : '';
  return `${encodeURIComponent(hostname())}/${namespace}`;
}

/** Undefined for a process that has ended. */
function startOf(pid: number): string | undefined {
  try {
    if (process.platform !== 'linux') return process.kill(pid, 0) && 'alive';
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? 'alive' : undefined;
  }
}
