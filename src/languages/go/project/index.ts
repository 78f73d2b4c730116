import type { ProjectSupport } from '../../../model/detection.ts';
import { detectGo } from './detect.ts';

export const project: ProjectSupport = { detect: detectGo };
