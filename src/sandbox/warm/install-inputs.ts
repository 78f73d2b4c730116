import { sha256 } from '../../core/hash.ts';
import type { WarmRequest } from '../sandbox.ts';

/** Equal for two requests that install the same, given the same image and day. */
export function installInputsOf({ spec, plan }: Pick<WarmRequest, 'spec' | 'plan'>): string {
  const variables = Object.entries(spec.env).sort(([a], [b]) => (a < b ? -1 : 1));
  const { command, activate, files, keyedAs = files, wholeTree, unlocked } = plan;
  return sha256(JSON.stringify([command, activate, variables, spec.workdir, keyedAs.digest(), wholeTree, unlocked]));
}
