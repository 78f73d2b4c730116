import { withStrictBuild } from '../languages/shared/install/lenient-setup.ts';
import type { SetupPlan } from '../model/project.ts';
import { type Sandbox, StepFailed } from '../sandbox/sandbox.ts';

interface Opener<T> {
  plan: SetupPlan;
  open(plan: SetupPlan): Promise<T>;
}

/** A build that was learned from a workflow may need more than a sandbox has, so its failure counts only if the base gets through it. */
export class LearnedBuild {
  #worksAtBase: Promise<boolean> | undefined;

  /** The plan in which every step counts, unless the base is already known to fail it. */
  async strictest(plan: SetupPlan): Promise<SetupPlan> {
    return (await this.#worksAtBase) === false ? plan : (withStrictBuild(plan) ?? plan);
  }

  async openHead<T>(head: Opener<T>, base: Opener<Sandbox>): Promise<T> {
    const plan = await this.strictest(head.plan);
    try {
      return await head.open(plan);
    } catch (error) {
      if (plan === head.plan || !isBuildFailure(error)) throw error;
      this.#worksAtBase ??= builds(base);
      if (await this.#worksAtBase) throw error;
      return head.open(head.plan);
    }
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
