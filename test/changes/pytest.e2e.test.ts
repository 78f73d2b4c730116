import { describeChanges } from './every-runner.ts';

describeChanges('pytest');
