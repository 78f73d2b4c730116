import { unique } from '../../../core/lists.ts';
import { isInside } from '../../../core/paths.ts';
import { repoPath } from '../../../formats/shell-steps.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RecipeStep } from '../../../model/recipe.ts';
import { isGoTest } from '../project/lessons.ts';

const IMPORT = /^(?:import)?[ \t]+(?:[\w.]+[ \t]+)?"(\w[\w.~/-]{0,199})"/gm;
/** The imports are passed in one variable, which holds 128 KB. */
const MAX_IMPORTS = 600;

/**
 * Builds and vets an empty test that imports what the project does, which leaves those packages in the build cache.
 * The cache is keyed by content, so it cannot go stale. Failures are ignored, because the cache only saves time.
 */
export function precompile(module: string): string[] {
  const importable = `'{{if and .GoFiles (ne .Name "main") (not .Error) (not .DepsErrors)}}import _ "{{.ImportPath}}"{{end}}'`;
  return [
    `cd ${repoPath(module)}`,
    'warm=$(mktemp -d onuswarmXXXXXX)',
    'echo "package warm" > "$warm/warm_test.go"',
    `go list -e -f ${importable} testing $ONUS_GO_IMPORTS >> "$warm/warm_test.go" || true`,
    'go test -exec true "./$warm" || true',
    '[ -z "$ONUS_GO_FLAGS" ] || go test $ONUS_GO_FLAGS -exec true "./$warm" || true',
    'rm -r "$warm"',
    // Go deletes entries that look five days unused, and touches others, which copies them into each sandbox's layer.
    `find "$GOCACHE" -type f -name '*-[ad]' -exec touch -t 203701010000 {} + || true`,
  ];
}

/** The packages of Go itself and of `dependencies` that the sources in these modules import. */
export async function importHints(
  tree: Tree,
  modules: string[],
  dependencies: string[],
  steps: RecipeStep[],
): Promise<Record<string, string>> {
  const sources = tree
    .paths()
    .filter((path) => path.endsWith('.go') && !/(^|\/)(vendor|testdata)\//.test(path))
    .filter((path) => modules.some((module) => isInside(path, module)));
  const imports: string[] = [];
  for (const path of sources) {
    const [header = ''] = ((await tree.readText(path)) ?? '').split(/^(?:func|type|var|const)\b/m, 1);
    imports.push(...[...header.matchAll(IMPORT)].map(([, name = '']) => name));
  }
  const isForeign = (name: string): boolean =>
    !/^[^/]*\./.test(name) || dependencies.some((module) => name === module || isInside(name, module));
  // Go takes these for patterns, or lets nobody else import them.
  const isOffLimits = (name: string): boolean => /^(all|std|cmd|tool|work)$|\.\.\.|(^|\/)internal(\/|$)/.test(name);
  const wanted = unique(imports).filter((name) => isForeign(name) && !isOffLimits(name));
  // With the race detector, every package is compiled anew.
  const flags = steps.filter(isGoTest).some(({ words }) => words.includes('-race')) && { ONUS_GO_FLAGS: '-race' };
  return { ONUS_GO_IMPORTS: wanted.slice(0, MAX_IMPORTS).join(' '), ...flags };
}
