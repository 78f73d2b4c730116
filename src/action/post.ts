import * as core from '@actions/core';
import type { SandboxChoice } from '../environment/sandbox.ts';
import { sweep } from '../environment/sweep.ts';
import { orWarn } from './waits.ts';

// Containers belong to the engine, so they outlive a step that was killed.
const owner = core.getState('owner');
if (owner) await orWarn('remove leftover containers', sweep(core.getState('sandbox') as SandboxChoice, { owner }));
