import { folderOf, selfAndParents } from '../../core/paths.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { ROOT } from '../container/container.ts';

/** What setup did outside the workspace. Paths start at the root, without its slash; parents come first. */
export interface SystemChanges {
  written: string[];
  removed: string[];
}

/** Scratch space, logs, download caches, and the files that an engine mounts. */
const NOT_KEPT = [
  /^(onus|tmp|run|dev|proc|sys|var\/tmp|var\/cache\/apt|var\/lib\/apt\/lists)(\/|$)/,
  /^(etc\/(hosts|hostname|resolv\.conf|mtab)|(usr\/)?sbin\/docker-init)$/,
  ...LANGUAGES.flatMap(({ install }) => install.patterns.homeLitter ?? []).map(
    (litter) => new RegExp(`^(root|home/[^/]+)/${litter.source.slice(1)}`),
  ),
];
const CACHES = LANGUAGES.flatMap(({ install }) => install.patterns.systemCache ?? []);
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
  // Keeping any change costs an image at every restore, which caches alone are not worth.
  if (kept.every(({ path }) => CACHES.some((cache) => cache.test(path)))) return { written: [], removed: [] };
  const removed = kept.filter(({ kind }) => kind === 'D').map(({ path }) => path);
  const written = new Set(kept.flatMap(({ kind, path }) => selfAndParents(kind === 'D' ? folderOf(path) : path)));
  written.delete('');
  return { written: [...written].sort(), removed };
}

const FOLDER = `${ROOT}/system`;

/** Repeats the changes that `packSystemChanges` kept, in a fresh container of the image. */
export const APPLY_SYSTEM_CHANGES = `[ -d ${FOLDER} ] || exit 0
cd / && xargs -0 rm -rf -- <${FOLDER}/removed || exit
for part in ${FOLDER}/*.tar; do [ ! -e "$part" ] || tar -xp --numeric-owner -f "$part" || exit; done`;

/** Copies the changes into the workspace, so that they travel with it. Resolves to whether there are any. */
export async function packSystemChanges(
  { written, removed }: SystemChanges,
  asRoot: (script: string, input: string) => Promise<string>,
): Promise<boolean> {
  if (written.length + removed.length === 0) return false;
  const listOf = (paths: string[]): string => paths.map((path) => `./${path}\0`).join('');
  await asRoot(`mkdir -m 700 ${FOLDER} && cat >${FOLDER}/removed`, listOf(removed));
  // One numbered tar for each batch of names: not every tar reads a list.
  const pack = 'tar -c --numeric-owner --no-recursion -f "$0/$(($(ls "$0" | wc -l) + 100000)).tar" "$@"';
  if (written.length > 0) await asRoot(`cd / && xargs -0 sh -c '${pack}' ${FOLDER}`, listOf(written));
  return true;
}
