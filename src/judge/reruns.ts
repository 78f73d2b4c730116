import { uniqueBy } from '../core/lists.ts';
import type { Tree } from '../git/tree.ts';
import type { Lane, Run } from '../model/events.ts';
import type { Manifest } from '../model/manifest.ts';
import type { Planner } from '../model/planner.ts';
import type { Suite } from '../model/project.ts';
import { imageNameOf } from '../sandbox/container/images.ts';
import type { Check } from './check.ts';

export interface Rerun extends Lane {
  submitted: Manifest;
}

/** Each distinct command gets a lane, and so an environment of its own that no earlier command has prepared. */
export function rerunsOf(submitted: readonly Manifest[], suites: readonly Suite[]): Rerun[] {
  const distinct = uniqueBy(submitted, ({ command, environment }) =>
    JSON.stringify([command, environment.suite, environment.image, environment.setup]),
  );
  return distinct.flatMap((manifest, index) => {
    const suite = suiteFor(manifest, suites);
    if (!suite) return [];
    const step = { command: manifest.command, file: '' };
    const invocation = {
      runner: 'script' as const,
      variant: `${index + 1}`,
      cwd: suite.environment.workdir,
      args: [],
      env: {},
      step,
    };
    return { submitted: manifest, suite: suite.name, invocation, files: { head: [], base: [], cross: [] } };
  });
}

export function rerunPlanner(lanes: readonly Rerun[], head: Tree): Planner {
  return {
    recordsAs: 'suite-run',
    name: 'judge',
    lanes,
    treeOf: () => ({ tree: head }),
    next: (_: Lane, runs: readonly Run[]) => (runs.length === 0 ? [{ side: 'head', files: [], all: true }] : []),
  };
}

export function notRepeated(reason: string, run?: string): Check {
  return { name: 're-run', decision: 'escalate', detail: `Not repeated. ${reason}`, run };
}

/** A manifest only picks among the base's suites: nothing in it shapes the environment. */
function suiteFor({ environment: ran }: Manifest, suites: readonly Suite[]): Suite | undefined {
  const named = suites.find(({ name }) => name === ran.suite);
  if (named) return named;
  const alike = suites.filter(
    ({ environment }) => imageNameOf(environment.image) === ran.image && environment.setup === ran.setup,
  );
  const candidates = alike.length > 0 ? alike : suites;
  return candidates.find(({ root }) => root === '') ?? candidates[0];
}
