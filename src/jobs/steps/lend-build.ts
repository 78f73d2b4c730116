import { withStrictBuild } from '../../languages/shared/install/lenient-setup.ts';
import type { HeadWatch } from '../../runs/head-watch.ts';
import type { BehaviorInput } from './behavior.ts';
import type { FootprintsByTarget } from './footprints.ts';

/** Lends the head's build to the test files that have footprints, and so were seen to read nothing that it makes. */
export function lendHeadBuild(
  { change: { head }, selection, engine }: BehaviorInput,
  { written: probed }: HeadWatch,
  holding: FootprintsByTarget,
): void {
  // No probe would show what the build makes of a changed file that is neither code nor a test.
  if (!probed || selection.changes.some(({ role }) => role === 'other')) return;
  engine.lendBuilds(async ({ suite, invocation }, files) => {
    const [, footprints] =
      [...holding].find(([target]) => target.suite === suite && target.invocation.variant === invocation.variant) ?? [];
    if (!files.every((file) => footprints?.has(file))) return undefined;
    // A build that the project declares for its tests is there because they need it.
    const { plan } = await (await engine.environments()).warmRequest(suite, head);
    return withStrictBuild(plan) && { head, probed };
  });
}
