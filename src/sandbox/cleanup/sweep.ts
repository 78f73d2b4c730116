import { UserError } from '../../core/errors.ts';
import { ContainerEngine, type EngineObject } from '../container/engine.ts';
import type { SandboxChoice } from '../sandbox.ts';
import { partsOf } from '../warm/warm-volumes.ts';
import { ageInSeconds, isAbandoned, isOwnedBy, LABEL, labelValue } from './ownership.ts';
import { listTempFolders, removeFolder } from './temp-folder.ts';

const HOUR = 3600;
const KEPT_INSTALLS = 12;
const KEPT_SECONDS = 14 * 24 * HOUR;
/** A new install is always kept this long, because the run that made it may be between two sandboxes. */
const GRACE_SECONDS = HOUR;

export interface SweepOptions {
  /** Only this owner's things. */
  owner?: string;
  /** Also finished warm state: what is old or beyond the newest few, or all that no container uses. */
  warm?: 'old' | 'all';
}

export interface Swept {
  kind: EngineObject['kind'] | 'folder' | 'warm state';
  name: string;
}

/** Removes what killed runs left. Live runs and named environments keep theirs. */
export async function sweep(choice: SandboxChoice, options: SweepOptions = {}): Promise<Swept[]> {
  const swept: Swept[] = [];
  for (const { folder, labels } of await listTempFolders()) {
    if (!isAbandoned(labels, options.owner)) continue;
    await removeFolder(folder);
    swept.push({ kind: 'folder', name: folder });
  }
  for (const engine of await enginesFor(choice)) {
    swept.push(...(await sweepEngine(engine, options.owner)));
    if (options.warm) swept.push(...(await expireWarm(engine, options)));
  }
  return swept;
}

/** Keeps warm state from filling the disk. */
export async function expireWarm(engine: ContainerEngine, { owner, warm }: SweepOptions): Promise<Swept[]> {
  const markers = (await engine.list('volume', `${LABEL.role}=ready`))
    .filter(({ labels }) => isOwnedBy(labels, owner))
    .map(({ name, labels }) => ({ volume: name.replace(/-ready$/, ''), age: ageInSeconds(labels) }))
    .sort((a, b) => a.age - b.age);
  const swept: Swept[] = [];
  for (const [rank, { volume, age }] of markers.entries()) {
    if (warm !== 'all' && age < (rank < KEPT_INSTALLS ? KEPT_SECONDS : GRACE_SECONDS)) continue;
    if (await engine.call(['ps', '--all', '--quiet', '--filter', `volume=${volume}`])) continue;
    const problems = await engine.remove(partsOf(volume));
    if (problems.length === 0) swept.push({ kind: 'warm state', name: volume });
  }
  return swept;
}

async function enginesFor(choice: SandboxChoice): Promise<ContainerEngine[]> {
  if (choice === 'local' || choice === 'none') return [];
  if (choice !== 'auto') return [await ContainerEngine.find(choice)];
  return ContainerEngine.find(choice).then(
    (engine) => [engine],
    () => [],
  );
}

async function sweepEngine(engine: ContainerEngine, owner: string | undefined): Promise<Swept[]> {
  const filter = owner === undefined ? LABEL.process : `${LABEL.owner}=${labelValue(owner)}`;
  const kinds = ['container', 'volume', 'network', 'image'] as const;
  const all = (await Promise.all(kinds.map((kind) => engine.list(kind, filter)))).flat();
  const finished = new Set(
    all
      .filter(({ labels }) => labels[LABEL.role] === 'ready')
      .flatMap(({ name }) => partsOf(name.replace(/-ready$/, '')).map((part) => part.name)),
  );
  const abandoned = all.filter(
    ({ name, labels }) => !finished.has(name.replace(/^localhost\//, '')) && isAbandoned(labels, owner),
  );
  const problems = await engine.remove(abandoned);
  if (problems.length > 0)
    throw new UserError(`${engine.program} would not remove everything:\n${problems.join('\n')}`);
  return abandoned.map(({ kind, name }) => ({ kind, name }));
}
