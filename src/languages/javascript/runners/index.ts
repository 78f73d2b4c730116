import type { Runner } from '../../../model/runner.ts';
import { jest } from './jest/jest.ts';
import { mocha } from './mocha/mocha.ts';
import { nodeTest } from './node-test/node-test.ts';
import { vitest } from './vitest/vitest.ts';

export const runners: Runner[] = [vitest, jest, nodeTest, mocha];
