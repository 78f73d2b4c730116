import type { InstallSupport } from '../../../model/detection.ts';
import { recognisePythonInstall } from './install.ts';

export const install: InstallSupport = { recognise: recognisePythonInstall };
