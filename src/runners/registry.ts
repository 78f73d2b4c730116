import type { RunnerName } from '../config/project.ts';
import { custom } from './custom.ts';
import { go } from './go.ts';
import { jest } from './jest.ts';
import { mocha } from './mocha.ts';
import { nodeTest } from './node-test.ts';
import { pytest } from './pytest.ts';
import type { Runner } from './runner.ts';
import { script } from './script.ts';
import { unittest } from './unittest.ts';
import { vitest } from './vitest.ts';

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
