import { manifestsWithHarness } from '../config/harness.ts';
import { isInstallerName } from '../config/node/installers.ts';
import { readPackage } from '../config/node/workspace.ts';
import type { Suite } from '../config/project.ts';
import type { Overlay } from '../evidence/manifest.ts';
import type { Tree } from '../git/tree.ts';

export interface TestScript {
  command: string;
  cwd: string;
}

/** What `npm init` writes: it fails whatever the code does. */
const PLACEHOLDER = /no tests? specified/i;

/** The `test` script of a suite that has no built-in runner. */
export async function testScriptOf({ root, installer }: Suite, declaring: Tree): Promise<TestScript | undefined> {
  const script = (await readPackage(declaring, root)).scripts.test;
  if (!script || PLACEHOLDER.test(script)) return undefined;
  return { command: `${isInstallerName(installer) ? installer : 'npm'} run test`, cwd: root };
}

/** A change must not pass by rewriting the script that checks it. */
export async function withDeclaredScripts(tree: Tree, declaring: Tree): Promise<{ tree: Tree; overlay?: Overlay }> {
  const manifests = await manifestsWithHarness(tree, declaring);
  if (manifests.length === 0) return { tree };
  const overlay = { fromCommit: declaring.origin?.commit ?? '', paths: manifests.map(([path]) => path) };
  return { tree: tree.with(manifests), overlay };
}
