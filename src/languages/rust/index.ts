import type { Language } from '../../model/language.ts';
import { checks } from './checks.ts';
import { install } from './install/index.ts';
import { project } from './project/index.ts';
import { cargo } from './runners/cargo.ts';
import { source } from './source/index.ts';

export const rust: Language = {
  name: 'rust',
  project,
  install,
  runners: [cargo],
  source,
  checks,
  watch: async () => (await import('./watch/index.ts')).rustWatcher,
};
