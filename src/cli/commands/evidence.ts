import type { Command } from 'commander';

export function registerEvidence(_program: Command): void {}
