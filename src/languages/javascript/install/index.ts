import type { InstallSupport } from '../../../model/detection.ts';
import { recogniseNodeInstall } from './install.ts';

export const install: InstallSupport = { recognise: recogniseNodeInstall };
