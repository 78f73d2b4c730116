import { folderOf, isInside, joinPath, relativePath } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { globsFrom } from '../../shared/runners/script-paths.ts';
import { boundedMatcher } from '../../shared/runners/user-patterns.ts';
import { type Literal, readLiterals, valuesAt } from '../runners/config-literals.ts';
import { isOwnFile } from '../runners/javascript.ts';

type ExclusionTest = (path: string) => boolean;

const NYC_CONFIG = /(?:^|\/)(?:\.?(?:nyc|c8)rc(?:\.json)?|(?:nyc|c8)\.config\.[cm]?js)$/;
const OTHER_CONFIG = /(?:^|\/)(?:package\.json|(?:jest|vite|vitest)\.config\.(?:[cm]?[jt]s|json))$/;

/** What the settings of Vitest, Jest, nyc and c8 name as left out. A list of what to include excuses nothing. */
export async function excludedFiles(tree: Tree): Promise<ExclusionTest> {
  const configs = tree
    .paths()
    .filter((path) => (NYC_CONFIG.test(path) || OTHER_CONFIG.test(path)) && isOwnFile(path, ''));
  const found = await Promise.all(configs.map(async (path) => matchersOf(path, await readLiterals(tree, path))));
  const matchers = found.flat();
  return (path) => matchers.some((matches) => matches(path));
}

function matchersOf(config: string, literals: Literal[]): ExclusionTest[] {
  const folder = folderOf(config);
  const root = joinPath(folder, valuesAt(literals, 'rootDir')[0] ?? '');
  const listed = valuesAt(
    literals,
    ...(NYC_CONFIG.test(config) ? ['exclude'] : ['coverage.exclude', 'nyc.exclude', 'c8.exclude']),
  );
  const negated = valuesAt(literals, 'collectCoverageFrom').flatMap((glob) =>
    glob.startsWith('!') ? glob.slice(1).replace('<rootDir>/', '') : [],
  );
  return [
    globsFrom(
      folder,
      listed.flatMap((glob) => [glob, `${glob}/**`]),
    ),
    globsFrom(root, negated),
    ...valuesAt(literals, 'coveragePathIgnorePatterns').flatMap((pattern) => patternFrom(root, pattern)),
  ];
}

/** A pattern that is not valid matches nothing. */
function patternFrom(root: string, pattern: string): ExclusionTest[] {
  try {
    const matches = boundedMatcher(new RegExp(pattern.replace('<rootDir>', '^')), []);
    return [(path) => isInside(path, root) && matches(`/${relativePath(root, path)}`)];
  } catch {
    return [];
  }
}
