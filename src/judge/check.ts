export type Decision = 'approve' | 'escalate' | 'reject';

export interface Check {
  name: string;
  decision: Decision;
  detail: string;
  /** The run that the check is about, by manifest id. */
  run?: string;
}

export interface Judgement {
  decision: Decision;
  /** The commits that were judged: the judge's own base, and the submission's head. */
  base: string;
  head: string;
  checks: Check[];
}

export function decisionOf(checks: Check[]): Decision {
  const anySays = (decision: Decision): boolean => checks.some((check) => check.decision === decision);
  if (anySays('reject')) return 'reject';
  return anySays('escalate') ? 'escalate' : 'approve';
}
