import { describeChanges } from './every-runner.ts';

describeChanges('vitest');
