import { sha256 } from '../../../../core/hash.ts';
import type { Invocation } from '../../../../model/project.ts';
import script from './jest-transforms.cjs?raw';

export const CACHE_FOLDER = 'jest';
export const CACHE_TOOLS = { 'jest-transforms.cjs': script };
/** Follows the steps below, on Jest's command line. */
export const CACHE_FLAG = '${cached:+"--cacheDirectory=$ONUS_JEST_CACHE"}';

const SCRIPT = '$ONUS_TOOLS/jest-transforms.cjs';

function place({ cwd, args, env }: Invocation): string {
  return `export ONUS_JEST_CACHE="$ONUS_STATE/${CACHE_FOLDER}/${sha256(JSON.stringify([cwd, args, env])).slice(0, 16)}"`;
}

export function stepsToFillCache(invocation: Invocation): string[] {
  return [
    place(invocation),
    'mkdir -p "$ONUS_JEST_CACHE" && cached=1',
    `export NODE_OPTIONS="$NODE_OPTIONS --require \\"${SCRIPT}\\""`,
  ];
}

/** A recording does without the cache, since a footprint has to show what transforms read. */
export function stepsToUseCache(invocation: Invocation): string[] {
  const isThere = '[ -f "$ONUS_JEST_CACHE/inputs.json" ] && [ ! -f "$ONUS_TOOLS/record.cjs" ]';
  return [place(invocation), `cached=; if ${isThere} && NODE_OPTIONS= node "${SCRIPT}"; then cached=1; fi`];
}
