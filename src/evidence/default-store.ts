import { join } from 'node:path';
import type { Repository } from '../git/repository.ts';

export function defaultStoreDir({ commonDir }: Repository): string {
  return join(commonDir, 'onus/evidence');
}
