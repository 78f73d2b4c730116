import { shellQuote } from '../../core/shell.ts';
import { LENIENT_MARK } from '../../languages/shared/install/lenient-setup.ts';
import { runScript, type SandboxWorkspace } from '../command/workspace.ts';

/** An estimate for downloading, decompressing and unpacking together. */
const RESTORED_KB_PER_SECOND = 200_000;

export interface SetupSurvey {
  lenient: boolean;
  /** From a cache. Zero when not asked for, or where the image has no `du`. */
  restoreSeconds: number;
}

/** Looks at what a finished setup left in its workspace. */
export async function surveySetup(
  workspace: SandboxWorkspace,
  withSize: boolean,
  signal: AbortSignal,
): Promise<SetupSurvey> {
  const script = `cd ${shellQuote(workspace.root)} || exit
${withSize ? 'du -skc repo state 2>/dev/null' : ''}
[ ! -e state/${LENIENT_MARK} ] || echo lenient`;
  const printed = await runScript(workspace, "read setup's result", script, { signal });
  const kilobytes = Number([...printed.matchAll(/^\d+/gm)].at(-1)?.[0] ?? 0);
  return { lenient: /^lenient$/m.test(printed), restoreSeconds: kilobytes / RESTORED_KB_PER_SECOND };
}
