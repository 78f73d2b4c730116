import { describeChanges } from './every-runner.ts';

describeChanges('mocha');
