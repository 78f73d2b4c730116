import type { Language } from '../../model/language.ts';
import { install } from './install/index.ts';
import { project } from './project/index.ts';
import { runners } from './runners/index.ts';
import { inPackageScript } from './runners/package-script.ts';
import { source } from './source/index.ts';

export const javascript: Language = {
  name: 'javascript',
  project,
  install,
  runners,
  wrapCommand: inPackageScript,
  source,
};
