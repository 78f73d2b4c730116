import type { Tree } from '../../../git/tree.ts';
import type { Watcher } from '../../../model/strength.ts';
import { tokensIn, withSyntax } from '../../shared/watch/syntax.ts';
import { withSwitches } from '../breaks/switches.ts';
import { declarationsOf } from './declarations.ts';
import { excludedFiles } from './exclusions.ts';
import { withJavaFile } from './file.ts';
import { withProbes } from './probes.ts';
import { sitesIn } from './sites.ts';

const TEST_SOURCE = /(?:^|\/)src\/test\/.*\.java$/;
const SUPERCLASS = /(?<=\bextends\s+(?:\w+\.)*)\w+\b(?!\.)/g;

export const javaWatcher: Watcher = {
  handles: (path) => path.endsWith('.java'),
  sitesOf: (path, text) => withJavaFile(text, (file) => sitesIn(file, path)),
  tokensOf: (_, text) => withSyntax('java', text, (root) => tokensIn(root, text)),
  declarationsOf: (_, text) => withSyntax('java', text, (root) => declarationsOf(root, text)),
  async watch(sources, tree) {
    const inherited = sources.length > 0 ? await inheritedTests(tree) : [];
    const files = new Map<string, string>();
    for (const source of sources) {
      const probed = await withJavaFile(source.text, (file) => withProbes(file, source, inherited));
      files.set(source.path, probed ?? source.text);
    }
    return files;
  },
  excludedFiles,
  withSwitches,
  compilesInRun: true,
  startsSlowly: true,
  compiledInto: String.raw`/(target|build)(/((test-)?classes|maven-status|generated[^/]*|resources|libs|tmp)(/.*)?)?$|/\.gradle(/|$)`,
};

/** The classes among the tests that other tests extend. The stack does not show for which class such a test runs. */
async function inheritedTests(tree: Tree): Promise<string[]> {
  const paths = tree.paths().filter((path) => TEST_SOURCE.test(path));
  const texts = await Promise.all(paths.map(async (path) => (await tree.readText(path)) ?? ''));
  const declared = new Set(texts.flatMap((text) => text.match(/(?<=\bclass\s+)\w+/g) ?? []));
  return [...new Set(texts.flatMap((text) => text.match(SUPERCLASS) ?? []))].filter((name) => declared.has(name));
}
