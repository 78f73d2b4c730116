import { isDeepStrictEqual } from 'node:util';
import { unique } from '../core/lists.ts';
import { folderOf, nameOf } from '../core/paths.ts';
import type { Tree } from '../git/tree.ts';
import { commandOf, withVariants } from './invocations.ts';
import { pathsIn } from './manifests.ts';
import type { Invocation, Project, Suite } from './project.ts';

const PACKAGE_MANIFEST = /^(package\.json|pyproject\.toml|go\.mod)$/;

/**
 * The base's project, with a suite for each package that the change adds and that is tested just as one of the base's
 * is: by the same command, in the same environment. The change supplies a folder, and nothing that is run.
 */
export async function withAddedPackages(
  project: Project,
  { base, head }: { base: Tree; head: Tree },
  declaredByHead: () => Promise<Project | undefined>,
): Promise<Project> {
  const taken = new Set(
    project.suites.flatMap(({ name, invocations }) => [name, ...invocations.map(({ cwd }) => cwd)]),
  );
  const manifests = head.paths().filter((path) => !base.has(path) && PACKAGE_MANIFEST.test(nameOf(path)));
  // Only a new folder will do: in an old one, the change could have code counted as tests.
  const folders = unique(manifests.map(folderOf)).filter(
    (folder) => !taken.has(folder) && pathsIn(base, folder).length === 0,
  );
  if (folders.length === 0) return project;
  const proposed = (await declaredByHead())?.suites ?? [];
  const added = folders.flatMap((folder) => suiteFor(folder, proposed, project.suites) ?? []);
  return { ...project, suites: [...project.suites, ...added] };
}

function suiteFor(folder: string, proposed: Suite[], known: Suite[]): Suite | undefined {
  const callsOf = ({ invocations }: Suite): Invocation[] => invocations.filter(({ cwd }) => cwd === folder);
  const wanted = proposed.find((suite) => callsOf(suite).length > 0);
  if (!wanted) return undefined;
  const calls = callsOf(wanted);
  const model = known.find(
    ({ environment, invocations }) =>
      isDeepStrictEqual(environment, wanted.environment) &&
      calls.every((call) => !call.custom && invocations.some((one) => commandOf(one) === commandOf(call))),
  );
  const invocations = withVariants(calls, folder);
  return model && { ...model, name: folder, root: folder, invocations, stepsNotRun: wanted.stepsNotRun };
}
