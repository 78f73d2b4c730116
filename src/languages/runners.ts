import type { RunnerName } from '../model/project.ts';
import type { Runner } from '../model/runner.ts';
import { go } from './go/runners/go.ts';
import { jest } from './javascript/runners/jest/jest.ts';
import { mocha } from './javascript/runners/mocha/mocha.ts';
import { nodeTest } from './javascript/runners/node-test/node-test.ts';
import { vitest } from './javascript/runners/vitest/vitest.ts';
import { pytest } from './python/runners/pytest.ts';
import { unittest } from './python/runners/unittest.ts';
import { custom } from './shared/runners/custom.ts';
import { script } from './shared/runners/script.ts';

const RUNNERS: Record<RunnerName, Runner> = {
  vitest,
  jest,
  'node:test': nodeTest,
  mocha,
  pytest,
  unittest,
  go,
  custom,
  script,
};

export function runnerFor(name: RunnerName): Runner {
  return RUNNERS[name];
}
