import type { SetupPlan } from '../../../model/project.ts';

/** Starts the line that an install prints between its two attempts. */
export const SECOND_ATTEMPT = 'onus: the install failed; trying again';

/** The file that setup leaves in `$ONUS_STATE` when it fell back to a less complete install. */
export const LENIENT_MARK = 'lenient';

const UNLESS_STRICT = '[ -z "$ONUS_STRICT" ]';

/** `sh` that runs `second` if `first` fails, and leaves the mark. */
export function orSettleFor(first: string, second: string[]): string {
  const unlessStrict = `${UNLESS_STRICT} || exit 1`;
  return [`${first} || {`, unlessStrict, `true >"$ONUS_STATE/${LENIENT_MARK}"`, ...second, '}'].join('\n');
}

/** The same setup, made to fail instead of falling back. */
export function strictly(plan: SetupPlan): SetupPlan {
  return { ...plan, command: `ONUS_STRICT=1\n${plan.command}` };
}

/** A build step whose failure is ignored, unless the plan comes from `withStrictBuild`. */
export function excusable(step: string): string {
  return `{ ${step} || ${UNLESS_STRICT}; }`;
}

/** Undefined when the build has no excusable step. */
export function withStrictBuild(plan: SetupPlan): SetupPlan | undefined {
  return plan.build?.includes(UNLESS_STRICT) ? { ...plan, build: `ONUS_STRICT=1\n${plan.build}` } : undefined;
}
