import { groupBy, nameSome, unique } from '../core/lists.ts';
import type { ChangedCodeEvent, ChangedSite, WatchedEvent } from '../model/strength-events.ts';

const LEFT_OUT = 'that code is not part of the build that the tests run';
const CONSTANT = 'that value is part of a declaration, and no break of it could be tried';

export interface WatchableCode {
  /** With only the sites that a test could be seen to run. A file that is left with none is judged by the map. */
  files: ChangedCodeEvent['files'];
  /** Names the other sites. */
  notes: string[];
}

/** Sets aside the changed statements that have no probe or that no build kept, and the constants that are not among the `broken` probes. */
export function watchableCode(
  { files }: ChangedCodeEvent,
  runs: readonly WatchedEvent[],
  broken: ReadonlySet<number>,
): WatchableCode {
  const isTraced = runs.some(({ compiled }) => compiled);
  const built = new Set(
    runs.flatMap(({ compiled = [], ran, ranWithoutPassing }) => [...compiled, ...ran, ...ranWithoutPassing]),
  );
  const parted = files.map((file) => {
    const whyUnseen = ({ probe, isConstant }: ChangedSite): string | undefined => {
      if (file.traced && isTraced && !built.has(probe)) return LEFT_OUT;
      return isConstant && !broken.has(probe) ? CONSTANT : undefined;
    };
    const setAside = file.sites.flatMap((site) => {
      const reason = whyUnseen(site);
      return reason ? { line: site.line, reason } : [];
    });
    return {
      ...file,
      sites: file.sites.filter((site) => !whyUnseen(site)),
      unwatched: [...(file.unwatched ?? []), ...setAside],
    };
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
