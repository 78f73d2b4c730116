import type { Variables } from '../sandbox/sandbox.ts';

interface HostSettings {
  variables: Variables;
  owner?: string;
  setupNetwork?: string;
  targetBranch?: string;
}

/** The part of a job's context that comes from environment variables. Code below the entry points never reads them. */
export function hostSettingsOf(variables: Variables): HostSettings {
  const { ONUS_OWNER: owner, ONUS_SETUP_NETWORK: setupNetwork, GITHUB_BASE_REF: targetBranch } = variables;
  return { variables, owner, setupNetwork, targetBranch };
}
