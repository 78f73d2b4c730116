import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../core/lists.ts';
import { isInside } from '../core/paths.ts';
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
  const headSuites = proposed.suites.flatMap((suite) => splitLike(project.suites, suite));
  const successorOf = (suite: Suite): Suite | undefined => {
    const atRoot = headSuites.filter(({ root }) => root === suite.root);
    const othersAtRoot = project.suites.some((other) => other !== suite && other.root === suite.root);
    return atRoot.find(({ name }) => name === suite.name) ?? (othersAtRoot ? undefined : atRoot[0]);
  };
  const successors = new Set(project.suites.map(successorOf));
  const added = headSuites
    .filter((suite) => !successors.has(suite) && suite.invocations.length > 0)
    .map((suite) => ({ suite, model: project.suites.find((known) => installsAlike(known, suite)) }));
  return {
    ...project,
    suites: [
      ...project.suites.map((suite) => withScriptOf(suite, successorOf(suite))),
      ...added.flatMap(({ suite, model }) =>
        model ? withScriptOf({ ...model, name: suite.name, root: suite.root, invocations: [] }, suite) : [],
      ),
    ],
    unrunnable: [
      ...project.unrunnable,
      ...proposed.unrunnable,
      ...added
        .filter(({ model }) => !model)
        .map(({ suite: { root } }) => ({
          globs: [root ? `${root.replace(/[^\w/]/g, '\\$&')}/**` : '**'],
          reason: `The change adds tests for ${root || 'the repository'} that need an environment which the base does not declare. They run once the change is merged.`,
        })),
    ],
  };
}

/** A new package can widen its neighbour's suite to their common folder. The neighbour's tests stay in their old suite. */
function splitLike(base: Suite[], suite: Suite): Suite[] {
  if (base.some(({ root }) => root === suite.root)) return [suite];
  const ownerOf = ({ cwd, runner }: Invocation): Suite | undefined =>
    base.find(
      ({ root, invocations }) =>
        isInside(root, suite.root) && invocations.some((old) => old.cwd === cwd && old.runner === runner),
    );
  return [...groupBy(suite.invocations, ownerOf)].map(([owner, invocations]) => ({
    ...suite,
    name: owner?.name ?? suite.name,
    root: owner?.root ?? suite.root,
    invocations,
  }));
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
