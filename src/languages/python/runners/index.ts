import type { Runner } from '../../../model/runner.ts';
import { pytest } from './pytest.ts';
import { unittest } from './unittest.ts';

export const runners: Runner[] = [pytest, unittest];
