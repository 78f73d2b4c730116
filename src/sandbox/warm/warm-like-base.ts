import { strictly } from '../../languages/shared/install/lenient-setup.ts';
import { type Sandboxes, StepFailed, type WarmRequest, type WarmState } from '../sandbox.ts';

/** An install may go without its dependencies' scripts only where the base's cannot run them either. */
export async function warmLikeBase(
  sandboxes: Sandboxes,
  requests: { own: WarmRequest; base: WarmRequest },
  note: (text: string) => void,
): Promise<WarmState> {
  const { own, base } = requests;
  const warm = await sandboxes.warm(own);
  if (!warm.lenient) return warm;
  const baseInstalls = await sandboxes.warm(base).then(
    ({ lenient }) => !lenient,
    (error: unknown) => {
      if (error instanceof StepFailed) return false;
      throw error;
    },
  );
  if (baseInstalls) return sandboxes.warm({ ...own, plan: strictly(own.plan) });
  note(
    "The install fails at the base too, so it was repeated without the dependencies' install scripts and, if need be, past an outdated lockfile.",
  );
  return warm;
}
