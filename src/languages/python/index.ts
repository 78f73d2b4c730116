import type { Language } from '../../model/language.ts';
import { checks } from './checks.ts';
import { install } from './install/index.ts';
import { project } from './project/index.ts';
import { pytest } from './runners/pytest.ts';
import { unittest } from './runners/unittest.ts';
import { source } from './source/index.ts';

export const python: Language = {
  name: 'python',
  project,
  install,
  runners: [pytest, unittest],
  source,
  checks,
  watch: async () => (await import('./watch/index.ts')).pythonWatcher,
  record: async () => (await import('./record/index.ts')).pythonRecorder,
};
