import { Environments } from '../runs/environments.ts';
import { UserError } from '../core/errors.ts';
import { delayOf } from '../core/time.ts';
import { openSandboxes } from '../environment/open.ts';
import { StepFailed } from '../environment/sandbox.ts';
import { EvidenceStore } from '../evidence/store.ts';
import { cacheDirOf, projectOf, storeDirOf } from './change.ts';
import { warmMap } from './map.ts';
import type { Context } from './request.ts';
import { runWholeSuite, type SuiteRun } from './whole-suite.ts';

export interface WarmedCommit {
  /** Of the suites that have tests. */
  suites: string[];
  notes: string[];
  run?: SuiteRun;
  saveWarm(): Promise<void>;
}

/** The configured budget is meant for the few tests that reach a change. */
const DEFAULT_BUDGET_SECONDS = 3600;

/** Installs and maps a trusted commit, so that changes made from it start warm. With `runSuite`, runs all its tests. */
export async function warmCommit(
  context: Context,
  commit: string,
  options: { runSuite: boolean; budgetSeconds?: number },
): Promise<WarmedCommit> {
  const { sandbox: choice, log, warmCache } = context;
  const tree = await context.repository.tree(commit);
  const project = await projectOf(context, tree);
  const suites = project.suites.filter(({ invocations }) => invocations.length > 0);
  const budgetSeconds = options.budgetSeconds ?? Math.max(DEFAULT_BUDGET_SECONDS, project.behavior.budget);
  const signal = AbortSignal.any([context.signal, AbortSignal.timeout(delayOf(budgetSeconds))]);
  const store = new EvidenceStore(storeDirOf(context));
  const cacheDir = cacheDirOf(context);
  const notes = [...project.notes];
  const sandboxes = await openSandboxes({ choice, store, log, warmCache });
  try {
    const note = (text: string): void => void notes.push(text);
    const environments = new Environments({ sandboxes, base: tree, changeName: commit, signal, note });
    const install = async (): Promise<void> => {
      for (const suite of suites) {
        const request = await environments.warmRequest(suite, tree);
        // With nothing to run, it is enough that the cache has it.
        const isKept = !options.runSuite && (await warmCache?.has(await sandboxes.warmKey(request)));
        if (!isKept) await sandboxes.warm(request).catch(explain);
      }
    };
    await Promise.all([install(), warmMap(project, tree, cacheDir)]);
    const scheduling = { sandboxes, environments, suites, store, cacheDir, budgetSeconds, signal, log };
    const run = options.runSuite ? await runWholeSuite({ commit, tree, project }, scheduling) : undefined;
    context.signal.throwIfAborted();
    return {
      suites: suites.map(({ name }) => name),
      notes,
      run,
      saveWarm: () => sandboxes.saveWarm({ scoped: false }),
    };
  } finally {
    await sandboxes.close();
  }
}

function explain(error: unknown): never {
  throw error instanceof StepFailed ? new UserError(`${error.message}:\n${error.recorded.output.outputTail}`) : error;
}
