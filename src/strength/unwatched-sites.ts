import { groupBy, nameSome, unique } from '../core/lists.ts';
import type { ChangedCodeEvent, WatchedEvent } from '../model/strength-events.ts';

const LEFT_OUT = 'that code is not part of the build that the tests run';

export interface WatchableCode {
  /** With only the sites that a test could be seen to run. A file that is left with none is judged by the map. */
  files: ChangedCodeEvent['files'];
  /** Names the other sites. */
  notes: string[];
}

/** Sets aside the changed statements that have no probe, and those that no build kept. */
export function watchableCode({ files }: ChangedCodeEvent, runs: readonly WatchedEvent[]): WatchableCode {
  const isTraced = runs.some(({ compiled }) => compiled);
  const built = new Set(
    runs.flatMap(({ compiled = [], ran, ranWithoutPassing }) => [...compiled, ...ran, ...ranWithoutPassing]),
  );
  const parted = files.map((file) => {
    const isBuilt = ({ probe }: { probe: number }): boolean => !(file.traced && isTraced) || built.has(probe);
    const leftOut = file.sites.filter((site) => !isBuilt(site)).map(({ line }) => ({ line, reason: LEFT_OUT }));
    return { ...file, sites: file.sites.filter(isBuilt), unwatched: [...(file.unwatched ?? []), ...leftOut] };
  });
  const places = parted.flatMap(({ path, unwatched }) =>
    unwatched.map(({ line, reason }) => ({ at: `${path}:${line}`, reason })),
  );
  return {
    files: parted.filter(({ sites, unwatched }) => sites.length > 0 || unwatched.length === 0),
    notes: [...groupBy(places, ({ reason }) => reason)].map(
      ([reason, own]) =>
        `Onus did not see whether tests run ${nameSome(unique(own.map(({ at }) => at)), 10)}, because ${reason}.`,
    ),
  };
}
