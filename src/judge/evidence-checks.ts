import { plural } from '../core/text.ts';
import type { RunFile } from '../evidence/run-file.ts';
import { EvidenceError, type EvidenceStore } from '../evidence/store.ts';
import type { Manifest } from '../model/manifest.ts';
import type { Check } from './check.ts';

/** Says what is wrong with a run, or nothing. */
type ManifestCheck = (manifest: Manifest, claim: RunFile, head: string) => string | undefined;

const MANIFEST_CHECKS: Record<string, ManifestCheck> = {
  commit: ({ commit }, claim, head) =>
    commit === head
      ? mismatch('commit', claim.commit, commit)
      : `The run was at another commit: ${commit.slice(0, 12)}, not the head ${head.slice(0, 12)}.`,
  overlay: ({ overlay }) =>
    overlay &&
    `The run had an overlay of ${plural(overlay.paths.length, 'file')} from ${overlay.fromCommit.slice(0, 12)}, so it is no evidence of the head.`,
  isolated: ({ environment }) =>
    environment.isolated ? undefined : 'The run was not isolated: it used the local sandbox. Run it in a container.',
  command: ({ command }, claim) => mismatch('command', claim.command, command),
  'exit-code': ({ exitCode }, claim) => mismatch('exit code', claim.exitCode, exitCode),
  image: ({ environment }, claim) => mismatch('image', claim.image, environment.image),
  setup: ({ environment }, claim) => mismatch('setup', claim.setup, environment.setup),
  passed: (manifest) => {
    const failure = failureOf(manifest);
    return failure && `The run ${failure}.`;
  },
};

/** Compares a claimed run with the store. Gives one check for each fault, or a single approving one. */
export async function checkEvidence(
  store: EvidenceStore,
  claim: RunFile,
  head: string,
): Promise<{ checks: Check[]; manifest?: Manifest }> {
  const run = claim.manifest;
  const reject = (name: string, detail: string): Check => ({ name, decision: 'reject', detail, run });
  const stored = await store.readRun(run).catch(evidenceProblem);
  if (stored instanceof EvidenceError) return { checks: [reject('manifest', stored.message)] };

  const { manifest } = stored;
  const checks: Check[] = [];
  for (const { path, sha256 } of manifest.artifacts) {
    const object = await store.readObject(sha256).catch(evidenceProblem);
    if (object instanceof EvidenceError)
      checks.push(reject('artifacts', `${object.message} It is the run's ${path === '-' ? 'log' : path}.`));
  }
  for (const [name, check] of Object.entries(MANIFEST_CHECKS)) {
    const fault = check(manifest, claim, head);
    if (fault) checks.push(reject(name, fault));
  }
  if (checks.length > 0) return { checks, manifest };
  const detail = `${claim.command}: intact, at the head, and as claimed.`;
  return { checks: [{ name: 'evidence', decision: 'approve', detail, run }], manifest };
}

/** How a run failed, if it did. Failing cases count whatever the exit code: `npm test || true` is no pass. */
export function failureOf({ exitCode, timedOut, tests }: Manifest): string | undefined {
  if (timedOut) return 'was stopped at its time limit';
  if (exitCode !== 0) return `failed with exit code ${exitCode}`;
  const failing = tests ? tests.failures + tests.errors : 0;
  return failing > 0 ? `reported ${plural(failing, 'failing test')}` : undefined;
}

function mismatch<T>(what: string, claimed: T, recorded: T): string | undefined {
  if (claimed === recorded) return undefined;
  const show = (value: T): string => (value === undefined ? 'none' : JSON.stringify(value));
  return `The submission claims another ${what}: ${show(claimed)}, where the manifest has ${show(recorded)}.`;
}

function evidenceProblem(error: unknown): EvidenceError {
  if (error instanceof EvidenceError) return error;
  throw error;
}
