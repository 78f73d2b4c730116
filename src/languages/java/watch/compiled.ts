import { HITS_PREFIX } from '../../../model/strength.ts';

const MARKER = 'OnusCompiled';

/** A constant runs no code, so its probe is a class that the compiler writes out along with it. */
export function compilationMarker(probe: number): string {
  return `\nfinal class ${MARKER}${probe} { private ${MARKER}${probe}() {} }`;
}

/** Fires the probes of the constants that were compiled. */
export const FIRE_COMPILED_PROBES = `find "$ONUS_REPO" -name '${MARKER}*.class' |
  sed 's/.*${MARKER}\\([0-9]*\\)\\.class$/[\\1]/' >"$ONUS_OUT/${HITS_PREFIX}compiled"`;
