import { isInside } from '../core/paths.ts';
import { projectFolders, relativePath } from '../formats/manifests.ts';
import type { Tree } from '../git/tree.ts';

const ANY_MANIFEST = /^(package\.json|go\.mod|pyproject\.toml|setup\.py|Cargo\.toml|Gemfile|pom\.xml)$/;
const DATA_FOLDER = /(^|\/)([._][^/]*|node_modules|vendor|third[-_]party|testdata|fixtures?|examples?|tests?)(\/|$)/;

/**
 * Of `folders`, those that are projects even if they are called `docs`, `sandbox` or `mail-templates`: the ones that
 * are `named` as tested, and all of them where the repository has no other project.
 */
export function projectsDespiteName(tree: Tree, scope: string, folders: string[], named: string[]): string[] {
  const hasNoOther = projectFolders(tree, ANY_MANIFEST, scope).length === 0;
  return folders.filter(
    (folder) =>
      isInside(folder, scope) &&
      (named.includes(folder) || (hasNoOther && !DATA_FOLDER.test(relativePath(scope, folder)))),
  );
}
