import * as core from '@actions/core';
import { sweep } from '../sandbox/cleanup/sweep.ts';
import type { SandboxChoice } from '../sandbox/sandbox.ts';
import { orWarn } from './github/waits.ts';

// Containers belong to the engine, so they outlive a step that was killed.
const owner = core.getState('owner');
if (owner) await orWarn('remove leftover containers', sweep(core.getState('sandbox') as SandboxChoice, { owner }));
