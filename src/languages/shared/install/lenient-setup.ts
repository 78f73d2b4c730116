import type { SetupPlan } from '../../../model/project.ts';

/** In `$ONUS_STATE`, once setup has settled for less than it was asked to do. */
export const LENIENT_MARK = 'lenient';

/** `sh` that runs `second` if `first` fails, and leaves the mark. */
export function orSettleFor(first: string, second: string[]): string {
  const unlessStrict = '[ -z "$ONUS_STRICT" ] || exit 1';
  return [`${first} || {`, unlessStrict, `true >"$ONUS_STATE/${LENIENT_MARK}"`, ...second, '}'].join('\n');
}

/** The same setup, which fails where it would have settled for less. */
export function strictly(plan: SetupPlan): SetupPlan {
  return { ...plan, command: `ONUS_STRICT=1\n${plan.command}` };
}
