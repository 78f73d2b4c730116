import type { Runner } from '../../../model/runner.ts';
import { go } from './go.ts';

export const runners: Runner[] = [go];
