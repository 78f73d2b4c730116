import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../core/lists.ts';
import { isInside } from '../core/paths.ts';
import { globMatcher } from '../formats/globs.ts';
import type { Tree } from '../git/tree.ts';
import { withVariantsOf } from '../languages/shared/project/invocations.ts';
import type { EnvironmentSpec, Invocation, Project, Suite } from '../model/project.ts';

/**
 * The base's project, with the head's own test scripts where they differ. The head supplies only commands that run
 * offline in the base's environment, and the cross run still holds its code to the base's scripts.
 */
export async function withHeadScripts(
  project: Project,
  { base, head }: { base: Tree; head: Tree },
  load: (tree: Tree) => Promise<Project | undefined>,
): Promise<Project> {
  const proposed = await load(head.with(project.declarationPaths.map((path) => [path, base.entries.get(path)])));
  if (!proposed) return project;
  const parts = proposed.suites.flatMap((suite) =>
    [...groupBy(suite.invocations, (call) => ownerOf(call, suite, project.suites))].map(([owner, invocations]) => ({
      owner,
      suite: { ...suite, invocations },
    })),
  );
  const successorOf = (suite: Suite): Suite | undefined => {
    const own = parts.filter(({ owner }) => owner === suite).map((part) => part.suite);
    return own[0] && { ...own[0], invocations: own.flatMap(({ invocations }) => invocations) };
  };
  const added = parts
    .filter(({ owner }) => !owner)
    .map(({ suite }) => ({ suite, model: project.suites.find((known) => installsAlike(known, suite)) }));
  const suites = project.suites.map((suite) => withScriptOf(suite, successorOf(suite)));
  // Tests that the head's script has stopped calling are reported as removed, so they are not a gap as well.
  const dropped = suites.flatMap(({ invocations, atHead }) =>
    invocations.filter(({ cwd }) => atHead?.invocations.every((call) => call.cwd !== cwd)),
  );
  const wasRun = ({ globs }: Project['unrunnable'][number]): boolean =>
    base
      .paths()
      .filter((path) => dropped.some(({ cwd }) => isInside(path, cwd)))
      .some(globMatcher(globs, { dot: true }));
  return {
    ...project,
    suites: [
      ...suites,
      ...added.flatMap(({ suite, model }) =>
        model ? withScriptOf({ ...model, name: suite.name, root: suite.root, invocations: [] }, suite) : [],
      ),
    ],
    unrunnable: [
      ...project.unrunnable,
      ...proposed.unrunnable.filter((code) => !wasRun(code)),
      ...added
        .filter(({ model }) => !model)
        .map(({ suite: { root } }) => ({
          globs: [root ? `${root.replace(/[^\w/]/g, '\\$&')}/**` : '**'],
          reason: `The change adds tests for ${root || 'the repository'} that need an environment which the base does not declare. They run once the change is merged.`,
        })),
    ],
  };
}

/** Adding or removing a package can move a suite's root, so a call is matched with the base's by its own folder first. */
function ownerOf({ cwd, runner }: Invocation, { name, root }: Suite, base: Suite[]): Suite | undefined {
  const callingThere = base.filter(({ invocations }) =>
    invocations.some((old) => old.cwd === cwd && old.runner === runner),
  );
  const atRoot = base.filter((suite) => suite.root === root);
  const candidates = callingThere.length > 0 ? callingThere : atRoot;
  return candidates.find((suite) => suite.name === name) ?? (candidates.length === 1 ? candidates[0] : undefined);
}

function installsAlike(known: Suite, added: Suite): boolean {
  const install = ({ build, ...rest }: EnvironmentSpec): object => rest;
  return isDeepStrictEqual(install(known.environment), install(added.environment));
}

function withScriptOf(suite: Suite, successor: Suite | undefined): Suite {
  const { build, setup } = successor?.environment ?? suite.environment;
  const runners = new Set(suite.invocations.map(({ runner }) => runner));
  const bringsRunner = successor?.invocations.some(({ runner }) => runner !== 'script' && !runners.has(runner));
  // A runner that only the head's own setup would install cannot start in the base's environment.
  if (bringsRunner && runners.size > 0 && setup !== suite.environment.setup) return suite;
  const invocations = withVariantsOf(suite.invocations, successor?.invocations ?? []);
  if (isDeepStrictEqual(invocations, suite.invocations) && build === suite.environment.build) return suite;
  const stepsNotRun = [...new Set([...suite.stepsNotRun, ...(successor?.stepsNotRun ?? [])])];
  return { ...suite, stepsNotRun, atHead: { invocations, build } };
}
