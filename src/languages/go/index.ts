import type { Language } from '../../model/language.ts';
import { checks } from './checks.ts';
import { install } from './install/index.ts';
import { project } from './project/index.ts';
import { go as goTest } from './runners/go.ts';
import { source } from './source/index.ts';

export const go: Language = {
  name: 'go',
  project,
  install,
  runners: [goTest],
  source,
  checks,
  watch: async () => (await import('./watch/index.ts')).goWatcher,
  record: async () => (await import('./record/index.ts')).goRecorder,
};
