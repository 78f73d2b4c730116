import { unique } from '../../../core/lists.ts';
import { relativePath } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';

/** Setup leaves this file in `$ONUS_STATE` when a wrapper could not fetch its distribution. */
export const WRAPPER_GAVE_WAY = 'wrapper-gave-way';

/** Moves setup into a copy of the build files, so that nothing which it builds stays in the warm state. */
export function inScratchCopy(tree: Tree, folder: string): string[] {
  // Builds switch on whether folders such as src/test/kotlin exist.
  const roots = pathsIn(tree, folder).flatMap((path) => /^(?:.*?\/)??src\/[^/]+\/[^/]+(?=\/)/.exec(path)?.[0] ?? []);
  return [
    'export ONUS_JVM_OUT="$(mktemp -d "$ONUS_SCRATCH/jvm.XXXXXX")"',
    'export ONUS_JVM_ROOT="$ONUS_JVM_OUT/repo" ONUS_JVM_REQUEST="$ONUS_JVM_OUT/request.tsv"',
    'cp -R "$ONUS_REPO" "$ONUS_JVM_ROOT"',
    `cd "$ONUS_JVM_ROOT"/${shellJoin([folder || '.'])}`,
    shellJoin(['mkdir', '-p', '.', ...unique(roots).map((root) => `./${relativePath(folder, root)}`)]),
  ];
}

/** `path` is `sh`, and may use variables. */
export function writeFile(path: string, content: string): string {
  return `cat >"${path}" <<'ONUS_FILE'\n${content.replace(/\n$/, '')}\nONUS_FILE`;
}

export function orImagesOwn(wrapper: string): string {
  return `${wrapper} || true >"$ONUS_STATE/${WRAPPER_GAVE_WAY}"`;
}
