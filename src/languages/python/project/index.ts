import type { ProjectSupport } from '../../../model/detection.ts';
import { detectPython } from './detect.ts';

export const project: ProjectSupport = { detect: detectPython };
