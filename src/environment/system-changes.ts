import { folderOf, selfAndParents } from '../core/paths.ts';

/** What setup did outside the workspace. Paths start at the root, without its slash; parents come first. */
export interface SystemChanges {
  written: string[];
  removed: string[];
}

/** Scratch space, logs, download caches, and the files that an engine mounts. */
const NOT_KEPT = [
  /^(onus|tmp|run|dev|proc|sys|var\/tmp|var\/cache\/apt|var\/lib\/apt\/lists)(\/|$)/,
  /^(etc\/(hosts|hostname|resolv\.conf|mtab)|(usr\/)?sbin\/docker-init)$/,
  /^(root|home\/[^/]+)\/(\.npm\/(_logs|_update-notifier-last-checked)|\.config\/go\/telemetry)(\/|$)/,
];
/** Folders that merely starting a container, or a temporary file, marks as changed. */
const TOUCHED = /^(etc|root|home\/[^/]+)$/;

/** Reads the output of `diff`. A folder counts only for what is kept below it, or when it changed by itself. */
export function systemChangesOf(diff: string): SystemChanges {
  const changes = [...diff.matchAll(/^([ACD]) \/(.+)$/gm)].map(([, kind = '', path = '']) => ({ kind, path }));
  const parents = new Set(changes.map(({ path }) => folderOf(path)));
  const kept = changes.filter(
    ({ kind, path }) =>
      !parents.has(path) && !NOT_KEPT.some((pattern) => pattern.test(path)) && !(kind === 'C' && TOUCHED.test(path)),
  );
  const removed = kept.filter(({ kind }) => kind === 'D').map(({ path }) => path);
  const written = new Set(kept.flatMap(({ kind, path }) => selfAndParents(kind === 'D' ? folderOf(path) : path)));
  written.delete('');
  return { written: [...written].sort(), removed };
}
