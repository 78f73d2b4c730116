import type { WatchedEvent } from '../model/strength-events.ts';

/** Why those of a file's statements whose probes did not fire may still have run. */
export function doubtAbout(
  sites: readonly { probe: number }[],
  watched: readonly Pick<WatchedEvent, 'ran' | 'doubt' | 'sparesHeardFiles'>[],
): string | undefined {
  const wasHeard = (): boolean => watched.some(({ ran }) => sites.some(({ probe }) => ran.includes(probe)));
  return watched.find(({ doubt, sparesHeardFiles }) => doubt && !(sparesHeardFiles && wasHeard()))?.doubt;
}
