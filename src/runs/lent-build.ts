// A build that was learned from a workflow is often for publishing, and no test uses it. The head is always built, but
// the other runs can then start from that one build.

import type { Tree } from '../git/tree.ts';
import type { Run } from '../model/events.ts';
import type { RunnerOutput } from '../model/runner.ts';
import type { SandboxRequest } from '../sandbox/sandbox.ts';
import { failuresOf } from '../strength/outcome.ts';
import { Hits } from '../strength/probes.ts';

/** The build of the head with its probes, which betray a test that runs the built code after all. */
export interface LentBuild {
  head: Tree;
  probed: Tree;
}

/** The built code's probes still need the files that came with them. */
export function overLentBuild({ head, probed }: LentBuild, tree: Tree): Pick<SandboxRequest, 'tree' | 'built'> {
  const support = [...probed.entries].filter(([path]) => !head.has(path) && !tree.has(path));
  return { built: probed, tree: tree.with(support) };
}

/** Whether a run on the lent build shows what one on its own build would. Otherwise it is repeated there. */
export function countsOnLentBuild({ side, result, failedStep }: Run, output: RunnerOutput): boolean {
  if (failedStep) return false;
  // The cross run has the head's code, built or not. The reverse run must not meet it, and is expected to fail.
  return side === 'cross' ? failuresOf(result).length === 0 : new Hits(output, result).fired().length === 0;
}
