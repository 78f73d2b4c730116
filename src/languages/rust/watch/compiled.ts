import { COMPILED_PROBES } from '../../../model/strength.ts';

const VARIABLE = 'ONUS_PROBE_';

/** An expression that has rustc name a probe in its list of the crate's inputs, unless `cfg` leaves the probe out. */
export function compilationTrace(probe: number): string {
  return `option_env!("${VARIABLE}${probe}")`;
}

/** Lists the probes that were compiled. It leaves out build scripts, because no test can choose which of their branches run. */
export const LIST_COMPILED_PROBES = `find "$CARGO_TARGET_DIR" -name '*.d' ! -name 'build_script_*' -type f \\
  -exec sed -n 's/^# env-dep:${VARIABLE}//p' {} + | sort -u >"$ONUS_OUT/${COMPILED_PROBES}"`;
