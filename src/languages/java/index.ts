import type { Language } from '../../model/language.ts';
import { checks } from './checks.ts';
import { install } from './install/index.ts';
import { project } from './project/index.ts';
import { runners } from './runners/index.ts';
import { source } from './source/index.ts';

export const java: Language = {
  name: 'java',
  project,
  install,
  runners,
  source,
  checks,
  watch: async () => (await import('./watch/index.ts')).javaWatcher,
  record: async () => (await import('./record/index.ts')).javaRecorder,
};
