import { sha256 } from '../../../core/hash.ts';
import { shellJoin } from '../../../core/shell.ts';
import script from './resident.sh?raw';

export const RESIDENT_TOOLS = { 'resident.sh': script };
export const LOAD_RESIDENT = '. "$ONUS_TOOLS/resident.sh"';

interface Resident {
  /** Runs share a process only if this is equal. */
  identity: unknown;
  /** A file in `$ONUS_OUT` that every run writes. */
  results: string;
  /** The runner's own variables that differ between runs. */
  renewed: string[];
}

/** The words to put before a command so that its process may stay for the next run. */
export function residentPrefix({ identity, results, renewed }: Resident): string {
  return shellJoin(['onus_resident', sha256(JSON.stringify(identity)).slice(0, 16), results, renewed.join(' ')]);
}
