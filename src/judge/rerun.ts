import type { Environments } from '../runs/environments.ts';
import type { Suite } from '../config/project.ts';
import { UserError } from '../core/errors.ts';
import { type Logger, withProgress } from '../core/logger.ts';
import { imageNameOf } from '../environment/images.ts';
import { type RecordedCommand, StepFailed } from '../environment/sandbox.ts';
import type { Manifest } from '../evidence/manifest.ts';
import type { Tree } from '../git/tree.ts';
import type { Check } from './check.ts';
import { checkRerun } from './run-checks.ts';

export interface RerunOptions {
  environments: Environments;
  /** The base's. */
  suites: Suite[];
  head: Tree;
  log: Logger;
  signal: AbortSignal;
}

export interface Rerun {
  check: Check;
  recorded?: RecordedCommand;
}

/** Each command gets its own environment, so that an earlier one cannot prepare the ground for it. */
export async function rerun(submitted: Manifest, options: RerunOptions): Promise<Rerun> {
  const { environments, suites, head, log, signal } = options;
  const { command } = submitted;
  try {
    const suite = suiteFor(submitted, suites);
    const { spec } = await environments.warmRequest(suite, head);
    const sandbox = await environments.open(suite, head, { name: 'judge' });
    try {
      const recorded = await withProgress(log, `re-run: ${command}`, () =>
        sandbox.run({ command, cwd: spec.workdir, signal }),
      );
      return { check: checkRerun(submitted, recorded), recorded };
    } finally {
      await sandbox.close();
    }
  } catch (error) {
    if (signal.aborted) return notRepeated(`${command}: the budget ended.`);
    // Whether the change is to blame for a failed install is for the behavior diff to say: it tries the base too.
    if (error instanceof StepFailed) return notRepeated(`${command}: ${error.message}.`, error.recorded.id);
    if (error instanceof UserError) return notRepeated(error.message);
    throw error;
  }
}

export function notRepeated(reason: string, run?: string): Rerun {
  return { check: { name: 're-run', decision: 'escalate', detail: `Not repeated. ${reason}`, run } };
}

/** A manifest only picks among the base's suites: nothing in it shapes the environment. */
function suiteFor({ environment: ran }: Manifest, suites: Suite[]): Suite {
  const named = suites.find(({ name }) => name === ran.suite);
  if (named) return named;
  const alike = suites.filter(
    ({ environment }) => imageNameOf(environment.image) === ran.image && environment.setup === ran.setup,
  );
  const candidates = alike.length > 0 ? alike : suites;
  const suite = candidates.find(({ root }) => root === '') ?? candidates[0];
  if (suite) return suite;
  throw new UserError('The base declares no environment, and none was detected. Set environment.image in onus.yaml.');
}
