import { COMPILED_PROBES, HITS_PREFIX } from '../../../model/strength.ts';

const VARIABLE = 'ONUS_PROBE_';
const OF_CONSTANT = 'ONUS_CONSTANT_';

/** An expression that has rustc name a probe in its list of the crate's inputs, unless `cfg` leaves the probe out. */
export function compilationTrace(probe: number): string {
  return `option_env!("${VARIABLE}${probe}")`;
}

/** A constant runs no code, so its probe is a statement that fires by being compiled. */
export function constantProbe(probe: number): string {
  return `let _ = option_env!("${OF_CONSTANT}${probe}");`;
}

/** Build scripts are left out, because no test can choose which of their branches run. */
function editDependencyLists(edit: string, file: string): string {
  return `find "$CARGO_TARGET_DIR" -name '*.d' ! -name 'build_script_*' -type f \\
  -exec sed -n '${edit}p' {} + | sort -u >"$ONUS_OUT/${file}"`;
}

/** Lists the probes that were compiled, and fires those of constants. */
export const LIST_COMPILED_PROBES = [
  editDependencyLists(`s/^# env-dep:${VARIABLE}//`, COMPILED_PROBES),
  editDependencyLists(`s/^# env-dep:${OF_CONSTANT}\\(.*\\)/[\\1]/`, `${HITS_PREFIX}compiled`),
].join('\n');
