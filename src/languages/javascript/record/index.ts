import type { Recorder } from '../../../model/footprint.ts';
import type { RunRequest } from '../../../model/runner.ts';
import { touchesReader } from '../../shared/record/touches.ts';
import { bodiesOf } from './bodies.ts';
import runtime from './runtime.cjs?raw';
import { vitestBatches, vitestParts } from './vitest-batches.ts';

const PRELOAD = 'export NODE_OPTIONS="--require \\"$ONUS_TOOLS/record.cjs\\" $NODE_OPTIONS"';

const isBatch = ({ files }: RunRequest): boolean => files.length > 1;

export const javascriptRecorder: Recorder = {
  runners: ['vitest', 'jest', 'mocha', 'node:test', 'jasmine', 'tape', 'tap', 'ava'],
  bodiesOf: async ({ path, text }) => bodiesOf(path, text),
  batchesOf: (files, { runner, sandboxes }) =>
    runner === 'vitest' ? vitestBatches(files, sandboxes) : files.map((file) => [file]),
  command: async (request, plain) => ({
    ...plain,
    command: `${PRELOAD}${isBatch(request) ? ' ONUS_BATCH=1' : ''}; ${plain.command}`,
    tools: { ...plain.tools, 'record.cjs': runtime },
  }),
  partsOf: (request, output) => (isBatch(request) ? vitestParts(request, output) : [output]),
  read: touchesReader(),
};
