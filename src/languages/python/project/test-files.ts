import { pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';

const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;

export function pythonTestsIn(tree: Tree, folder: string): string[] {
  return pathsIn(tree, folder).filter(
    (path) => TEST_FILE.test(path) && !/(^|\/)(node_modules|testdata|fixtures?)\//.test(path),
  );
}
