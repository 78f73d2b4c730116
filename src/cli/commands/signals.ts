import type { Command } from 'commander';

export function registerSignals(_program: Command): void {}
