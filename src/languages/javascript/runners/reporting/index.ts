import { ava } from './ava.ts';
import { bun } from './bun.ts';
import type { RunnerEntry } from './entry.ts';
import { jasmine } from './jasmine.ts';
import { playwright } from './playwright.ts';
import { tap } from './tap.ts';
import { tape } from './tape.ts';

export const RUNNER_ENTRIES: readonly RunnerEntry[] = [ava, jasmine, tap, tape, bun, playwright];
