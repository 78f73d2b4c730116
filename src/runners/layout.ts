import type { Invocation, Project, RunnerName, Suite } from '../config/project.ts';
import { uniqueBy } from '../core/lists.ts';
import { folderOf, isInside } from '../core/paths.ts';
import type { Tree } from '../git/tree.ts';
import { SCRIPT_FILE } from './javascript.ts';
import { runnerFor } from './registry.ts';
import { globsFrom } from './script-paths.ts';

export interface Target {
  suite: Suite;
  invocation: Invocation;
}

/** The tests of a whole project, as far as can be told without running anything. */
export interface ProjectLayout {
  isTest(path: string): boolean;
  checksTypes(path: string): boolean;
  /** For each check of a whole program's types, whether a test is part of it. */
  typeChecks: ((path: string) => boolean)[];
  /** The invocations that may run a test file. None for one that every runner's config leaves out. */
  targetsFor(path: string): Target[];
  /** The tests below `folder` load `path`. */
  preloaded: { path: string; folder: string }[];
}

const LANGUAGES: Record<RunnerName, RegExp> = {
  vitest: SCRIPT_FILE,
  jest: SCRIPT_FILE,
  mocha: SCRIPT_FILE,
  'node:test': SCRIPT_FILE,
  pytest: /\.py$/,
  unittest: /\.py$/,
  go: /_test\.go$/,
  custom: /./,
  script: /./,
};

/** A file is a test, or is preloaded, when it is so in any of `trees`. */
export async function layoutOf(project: Project, trees: readonly Tree[]): Promise<ProjectLayout> {
  const targets = project.suites.flatMap((suite) => suite.invocations.map((invocation) => ({ suite, invocation })));
  const entries = await Promise.all(
    targets.map(async (target) => {
      const runner = runnerFor(target.invocation.runner);
      return { target, layouts: await Promise.all(trees.map((tree) => runner.layout(target.invocation, tree))) };
    }),
  );
  const isDeclared = project.tests.globs && globsFrom('', project.tests.globs);

  const isKnown = (path: string): boolean =>
    entries.some(({ layouts }) => layouts.some((layout) => layout.isTest(path)));

  const find = (path: string): Target[] => {
    if (isDeclared && !isDeclared(path)) return [];
    const claims = entries.filter(({ layouts }) =>
      layouts.some((layout) => layout.isTest(path) && !layout.excludes?.(path)),
    );
    if (claims.length > 0 || !isDeclared) return claims.map(({ target }) => target);
    return targets.filter(
      ({ invocation }) => isInside(path, invocation.cwd) && LANGUAGES[invocation.runner].test(path),
    );
  };
  const found = new Map<string, Target[]>();
  const targetsFor = (path: string): Target[] => {
    const known = found.get(path) ?? find(path);
    found.set(path, known);
    return known;
  };

  const preloaded = entries.flatMap(({ target, layouts }) =>
    layouts
      .flatMap((layout) => layout.preloaded)
      .map((path) => ({ path, folder: /(?:^|\/)conftest\.py$/.test(path) ? folderOf(path) : target.invocation.cwd })),
  );
  return {
    isTest: isDeclared ?? isKnown,
    checksTypes: (path) =>
      entries.some(({ layouts }) => layouts.some((layout) => layout.checksTypes(path) && layout.isTest(path))),
    typeChecks: entries
      .filter(({ layouts }) => layouts.some(({ sharesTypeCheck }) => sharesTypeCheck))
      .map(
        ({ layouts }) =>
          (path) =>
            layouts.some((layout) => layout.sharesTypeCheck?.(path)),
      ),
    targetsFor,
    preloaded: uniqueBy(preloaded, ({ folder, path }) => `${folder}\0${path}`),
  };
}
