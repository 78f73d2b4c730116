import { describeChanges } from './every-runner.ts';

describeChanges('node:test');
