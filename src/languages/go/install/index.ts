import type { InstallSupport } from '../../../model/detection.ts';
import { recogniseGoInstall } from './install.ts';

export const install: InstallSupport = { recognise: recogniseGoInstall };
