import type { Command } from 'commander';

export function registerMap(_program: Command): void {}
