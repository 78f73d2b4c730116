import { withStrictBuild } from '../../languages/shared/install/lenient-setup.ts';
import type { HeadWatch } from '../../runs/head-watch.ts';
import type { Shortcuts } from '../../runs/shortcuts.ts';
import type { BehaviorInput } from './behavior.ts';
import { type FootprintsByTarget, footprintsOf } from './footprints.ts';

export function shortcutsOf(
  { change: { head }, selection, engine }: BehaviorInput,
  { written: probed }: HeadWatch,
  holding: FootprintsByTarget,
): Shortcuts {
  // No probe would show what a build makes of a changed file that is neither code nor a test.
  const mayLend = probed && selection.changes.every(({ role }) => role !== 'other');
  return {
    standAlone({ suite, invocation }, files) {
      const [, footprints] = footprintsOf(holding, suite.name, invocation) ?? [];
      return files.every((file) => footprints?.has(file));
    },
    async lentBuild(suite) {
      if (!mayLend) return undefined;
      // A build that is learned from a workflow is often only for publishing. One that is declared is there for the tests.
      const { plan } = await (await engine.environments()).warmRequest(suite, head);
      return withStrictBuild(plan) && { head, probed };
    },
  };
}
