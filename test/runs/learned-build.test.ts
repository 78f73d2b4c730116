import { expect, test } from 'vitest';
import { excusable } from '../../src/languages/shared/install/lenient-setup.ts';
import { LearnedBuild } from '../../src/runs/learned-build.ts';
import { StepFailed } from '../../src/sandbox/sandbox.ts';

test('a build that fails at the base is tried strictly only once on each side', async () => {
  const opened = [];
  const plan = { build: excusable('make docs') };
  const side = (name) => ({
    plan,
    async open(chosen) {
      opened.push(chosen === plan ? name : `${name}, strictly`);
      if (chosen !== plan) throw new StepFailed('build', { output: { exitCode: 1, timedOut: false } });
    },
  });
  const build = new LearnedBuild();
  await build.openHead(side('head'), side('base'));
  await build.openHead(side('head'), side('base'));
  expect(opened).toEqual(['head, strictly', 'base, strictly', 'head', 'head']);
  expect(await build.strictest(plan)).toBe(plan);
});
