import { Command } from 'commander';
import { VERSION } from '../core/version.ts';
import { registerAgents } from './commands/agents.ts';
import { registerBundle } from './commands/bundle.ts';
import { registerEnv } from './commands/env.ts';
import { registerEvidence } from './commands/evidence.ts';
import { registerFootprints } from './commands/footprints.ts';
import { registerInit } from './commands/init.ts';
import { registerInspect } from './commands/inspect.ts';
import { registerMap } from './commands/map.ts';
import { registerReport } from './commands/report.ts';
import { registerReproduce } from './commands/reproduce.ts';
import { registerSignals } from './commands/signals.ts';
import { registerToken } from './commands/token.ts';
import { registerVerify } from './commands/verify.ts';

/** Commands only declare their flags here, and import what they need when they run: `--help` stays quick. */
export function createProgram(): Command {
  const program = new Command('onus')
    .description('Runs the tests that reach a change at its base and head, and reports what really changed.')
    .version(VERSION)
    .enablePositionalOptions();
  for (const register of [
    registerReport,
    registerReproduce,
    registerMap,
    registerFootprints,
    registerVerify,
    registerInit,
    registerInspect,
    registerBundle,
    registerEnv,
    registerEvidence,
    registerSignals,
    registerToken,
    registerAgents,
  ])
    register(program);
  return program;
}
