import type { ProjectSupport } from '../../../model/detection.ts';
import { detectNode } from './detect.ts';

export const project: ProjectSupport = { detect: detectNode };
