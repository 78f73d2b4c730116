import { join } from 'node:path';
import type { Repository } from '../git/repository.ts';
import { EvidenceStore } from './store.ts';

/** The named store, or else the repository's own. */
export function storeOf({ repository, storeDir }: { repository: Repository; storeDir?: string }): EvidenceStore {
  return new EvidenceStore(storeDir ?? join(repository.commonDir, 'onus/evidence'));
}
