import { withStrictBuild } from '../languages/shared/install/lenient-setup.ts';
import type { SetupPlan } from '../model/project.ts';
import { type Sandbox, StepFailed } from '../sandbox/sandbox.ts';

interface Opener<T> {
  plan: SetupPlan;
  open(plan: SetupPlan): Promise<T>;
}

/**
 * Opens the head's sandbox. A build that was learned from a workflow may need more than a sandbox has, so its failure
 * counts only if the base gets through it.
 */
export async function buildLikeBase<T>(head: Opener<T>, base: Opener<Sandbox>): Promise<T> {
  const strict = withStrictBuild(head.plan);
  if (!strict) return head.open(head.plan);
  try {
    return await head.open(strict);
  } catch (error) {
    if (!isBuildFailure(error) || (await builds(base))) throw error;
    return head.open(head.plan);
  }
}

async function builds({ plan, open }: Opener<Sandbox>): Promise<boolean> {
  try {
    await (await open(withStrictBuild(plan) ?? plan)).close();
    return true;
  } catch (error) {
    if (error instanceof StepFailed) return error.step !== 'build' && error.step !== 'setup';
    throw error;
  }
}

function isBuildFailure(error: unknown): boolean {
  return error instanceof StepFailed && error.step === 'build' && !error.recorded.output.timedOut;
}
