import fc from 'fast-check';
import { describe, test } from 'vitest';
import { disagrees, reportOn } from '../../scripts/selection/agreement.mjs';
import { describeDamage, seeded } from '../../scripts/selection/damages.mjs';
import { sampleDamages } from '../../scripts/selection/sample.mjs';
import { CLI } from '../support/cli.ts';
import { hasEngine, IMAGES } from '../support/engine.ts';
import { makeRepo, tempDir } from '../support/repo.ts';
import { generateProjects } from './projects.ts';

// ONUS_TEST_SEED draws other projects and damages, and ONUS_TEST_RUNS draws more.
const { seed, numRuns } = fc.readConfigureGlobal();
const [failing, passing] = [Math.ceil(numRuns * 0.03), Math.ceil(numRuns * 0.01)];

describe.skipIf(!hasEngine)("verdicts agree with the project's own test command", () => {
  for (const project of generateProjects(seeded(seed)))
    test(`on random damage to ${project.language}`, async ({ expect, onTestFinished }) => {
      const samples = sampleDamages({
        clone: makeRepo(project.files, tempDir(onTestFinished)).dir,
        ref: 'main',
        image: IMAGES.toolchain,
        test: project.test,
        timeout: 120,
        seed: `${seed} ${project.language}`,
        failing,
        passing,
      });
      const verdicts = [];
      for await (const sample of samples) {
        const { verdict } = await reportOn(sample, CLI);
        verdicts.push(verdict);
        const message = `${verdict}, though the suite ${sample.outcome}: ${describeDamage(sample.damage)}`;
        expect.soft(disagrees(sample, verdict), message).toBe(false);
      }
      expect(verdicts).toHaveLength(failing + passing);
      // An Onus that could run nothing would never disagree.
      expect(verdicts).toContain('fail');
    });
});
