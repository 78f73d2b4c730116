import { coverageBlock, loadCoverage } from '../coverage/load.ts';
import { storeOf } from '../evidence/default-store.ts';
import type { RunFile } from '../evidence/run-file.ts';
import { diffTrees } from '../git/diff.ts';
import { checkEvidence } from '../judge/evidence-checks.ts';
import type { Submission } from '../judge/submission.ts';
import type { Context } from './request.ts';
import { openChange } from './steps/change.ts';

export interface SubmitRequest extends Pick<Submission, 'summary' | 'agent' | 'pullRequest'> {
  base: string;
  head: string;
  evidence: RunFile[];
}

/** `problems` are what the judge will hold against the evidence. Only the judge refuses. */
export async function makeSubmission(
  context: Context,
  request: SubmitRequest,
): Promise<{ submission: Submission; problems: string[] }> {
  const { summary, agent, pullRequest, evidence } = request;
  const { baseCommit, headCommit, base, head, ownHead } = await openChange(context, request);
  const store = storeOf(context);
  const after = await loadCoverage({ tree: head, ownHead, store, manifests: evidence.map(({ manifest }) => manifest) });
  const problems: string[] = [];
  for (const claim of evidence) {
    const { checks } = await checkEvidence(store, claim, headCommit);
    problems.push(
      ...checks.flatMap(({ decision, detail }) => (decision === 'approve' ? [] : `${claim.command}: ${detail}`)),
    );
  }
  const submission: Submission = {
    schemaVersion: 1,
    base: baseCommit,
    head: headCommit,
    summary,
    agent,
    pullRequest,
    files: diffTrees(base, head).map(({ path }) => path),
    evidence,
    coverage: await coverageBlock({ base, head, after, sameTests: false }),
  };
  return { submission, problems };
}
