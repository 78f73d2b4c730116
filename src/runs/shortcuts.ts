import type { Tree } from '../git/tree.ts';
import type { Run } from '../model/events.ts';
import type { Invocation, Suite } from '../model/project.ts';
import type { RunnerOutput } from '../model/runner.ts';
import type { SandboxRequest } from '../sandbox/sandbox.ts';
import { failuresOf } from '../strength/outcome.ts';
import { Hits } from '../strength/probes.ts';

/** What cross runs, reverse runs and breaks may leave out. The head's own run leaves out nothing. */
export interface Shortcuts {
  /** Whether these test files were seen to pass with no other file loaded, and to read nothing that a build makes. */
  standAlone(command: { suite: Suite; invocation: Invocation }, files: readonly string[]): boolean;
  /** The head's build, if such files may start from it. */
  lentBuild(suite: Suite): Promise<LentBuild | undefined>;
}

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

/** Whether a cross or reverse run that took shortcuts can be believed. Otherwise it is repeated without them. */
export function countsDespiteShortcuts({ side, result, failedStep }: Run, output: RunnerOutput): boolean {
  if (failedStep) return false;
  // The cross run has the head's code, built or not. The reverse run must not meet it, and is expected to fail.
  return side === 'cross' ? failuresOf(result).length === 0 : new Hits(output, result).fired().length === 0;
}
