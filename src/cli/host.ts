import type { Context } from '../jobs/request.ts';
import type { Variables } from '../sandbox/sandbox.ts';

/** The part of a job's context that comes from environment variables. Code below the entry points never reads them. */
export function hostSettingsOf(
  variables: Variables,
): Pick<Context, 'variables' | 'owner' | 'setupNetwork' | 'targetBranch'> {
  const { ONUS_OWNER: owner, ONUS_SETUP_NETWORK: setupNetwork, GITHUB_BASE_REF: targetBranch } = variables;
  return { variables, owner, setupNetwork, targetBranch };
}
