import type { Recorder } from '../../../model/footprint.ts';
import { touchesReader } from '../../shared/record/touches.ts';
import { bodiesOf } from './bodies.ts';
import runtime from './runtime.cjs?raw';

export const javascriptRecorder: Recorder = {
  runners: ['vitest', 'jest', 'mocha', 'node:test', 'jasmine', 'tape'],
  bodiesOf: async ({ path, text }) => bodiesOf(path, text),
  command: async (_, plain) => ({
    ...plain,
    command: `export NODE_OPTIONS="--require \\"$ONUS_TOOLS/record.cjs\\" $NODE_OPTIONS"; ${plain.command}`,
    tools: { ...plain.tools, 'record.cjs': runtime },
  }),
  read: touchesReader(),
};
