import { isDeepStrictEqual } from 'node:util';
import { remember } from '../../core/collections.ts';
import { uniqueBy } from '../../core/lists.ts';
import { isInside } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import { runnerFor } from '../../languages/runners.ts';
import { globsFrom } from '../../languages/shared/runners/script-paths.ts';
import type { Invocation, Project, Suite } from '../../model/project.ts';
import type { TestLayout } from '../../model/runner.ts';

export interface Target {
  suite: Suite;
  /** The base's invocation, or the head's if only the head's test script makes this call. */
  invocation: Invocation;
  /** Set where the change alters this call in the test script. A side whose script lacks the call is left out. */
  rescripted?: { base?: Invocation; head?: Invocation };
}

/** The tests of a whole project, as far as can be told without running anything. */
export interface ProjectLayout {
  targets: Target[];
  isTest(path: string): boolean;
  /** A file that is run as a test and is code all the same: it has tests inside, or only the head calls it a test. */
  isAlsoCode(path: string): boolean;
  checksTypes(path: string): boolean;
  /** For each check of a whole program's types, whether a test is part of it. */
  typeChecks: ((path: string) => boolean)[];
  /** The invocations that may run a test file. None for one that every runner's config leaves out. */
  targetsFor(path: string): Target[];
  /** The invocations that compile a source in every run. */
  compilersOf(path: string): Target[];
  /** The tests below `folder` load `path`. */
  preloaded: { path: string; folder: string }[];
}

function targetsOf(suite: Suite): Target[] {
  const atHead = suite.atHead?.invocations ?? suite.invocations;
  return uniqueBy([...suite.invocations, ...atHead], ({ variant }) => variant).map((invocation) => {
    const [base, head] = [suite.invocations, atHead].map((side) =>
      side.find(({ variant }) => variant === invocation.variant),
    );
    return isDeepStrictEqual(base, head) ? { suite, invocation } : { suite, invocation, rescripted: { base, head } };
  });
}

/** `trees` is one tree, or the base and the head. A file is a test, or is preloaded, when it is so in any of them. */
export async function layoutOf(project: Project, trees: readonly Tree[]): Promise<ProjectLayout> {
  const targets = project.suites.flatMap(targetsOf);
  const entries = await Promise.all(
    targets.map(async (target) => {
      const invocations = [target.invocation, target.rescripted?.head ?? target.invocation];
      const layouts = invocations.flatMap((invocation, side) => {
        const tree = trees[side];
        return tree ? [runnerFor(invocation.runner).layout(invocation, tree)] : [];
      });
      return { target, layouts: await Promise.all(layouts) };
    }),
  );
  const isDeclared = project.tests.globs && globsFrom('', project.tests.globs);
  const where = (holds: (layout: TestLayout) => boolean | undefined): Target[] =>
    entries.filter(({ layouts }) => layouts.some(holds)).map(({ target }) => target);
  const isKnown = (path: string): boolean =>
    entries.some(({ layouts }) => layouts.some((layout) => layout.isTest(path)));
  const isTestAtBase = (path: string): boolean =>
    entries.some(
      ({ target, layouts: [layout] }) => (!target.rescripted || target.rescripted.base) && layout?.isTest(path),
    );

  const find = (path: string): Target[] => {
    if (isDeclared && !isDeclared(path)) return [];
    const claims = where((layout) => layout.isTest(path) && !layout.excludes?.(path));
    if (claims.length > 0 || !isDeclared) return claims;
    return targets.filter(
      ({ invocation }) =>
        isInside(path, invocation.cwd) && (runnerFor(invocation.runner).conventions?.files.test(path) ?? true),
    );
  };
  const found = new Map<string, Target[]>();

  const preloaded = entries.flatMap(({ target, layouts }) =>
    layouts.flatMap((layout) =>
      layout.preloaded.map((path) => ({ path, folder: layout.preloadScope?.(path) ?? target.invocation.cwd })),
    ),
  );
  return {
    targets,
    isTest: isDeclared ?? isKnown,
    isAlsoCode: (path) =>
      where((layout) => layout.inSource?.(path)).length > 0 ||
      (trees.every((tree) => tree.has(path)) && !isDeclared && isKnown(path) && !isTestAtBase(path)),
    checksTypes: (path) =>
      entries.some(({ layouts }) => layouts.some((layout) => layout.checksTypes?.(path) && layout.isTest(path))),
    typeChecks: entries.flatMap(({ layouts }) => {
      const checks = layouts.flatMap(({ sharesTypeCheck }) => sharesTypeCheck ?? []);
      return checks.length > 0 ? (path: string) => checks.some((covers) => covers(path)) : [];
    }),
    targetsFor: (path) => remember(found, path, () => find(path)),
    compilersOf: (path) => where((layout) => layout.compiles?.(path)),
    preloaded: uniqueBy(preloaded, ({ folder, path }) => `${folder}\0${path}`),
  };
}
